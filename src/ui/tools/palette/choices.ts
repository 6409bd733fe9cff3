import { useSnapshot } from "valtio";
import { PALETTE_CHOICES } from "#db/preferences/palette-choices.ts";
import type { Match } from "#engine/tools/colour/matching.ts";
import type { PaletteChoices } from "#engine/tools/colour/stored.ts";
import { loadPalettes } from "#ui/game/data/palettes.ts";
import { follow } from "#ui/shared/storage/following.ts";

export const choices = follow(PALETTE_CHOICES);

export const useChoices = (): PaletteChoices =>
  useSnapshot(choices.state, { sync: true }) as PaletteChoices;

/** Stores a colour or search option, without a message if storage fails. */
export const choose = (change: Partial<PaletteChoices>) => choices.change(change, true);

/** Whether a match passes the filter of owned palettes. */
export function useIsUsable(): (match: Match) => boolean {
  const { owned, isOwnedOnly } = useChoices();
  const ids = new Set(owned);
  return ({ palette }) => !isOwnedOnly || ids.has(palette.id);
}

export const loadPaletteTools = async () =>
  (await Promise.all([loadPalettes(), choices.loaded]))[0];

import { proxy, ref, useSnapshot } from "valtio";
import { readPaletteChoices, writePaletteChoices } from "#db/palette-choices.ts";
import type { Match } from "#engine/colour/matching.ts";
import { choicesFrom, type PaletteChoices } from "#engine/colour/stored.ts";
import { readOrSkip } from "../storage/reading.ts";
import { save } from "../storage/saving.ts";

const state = proxy({ choices: ref(choicesFrom({})) });

export async function loadChoices(): Promise<void> {
  const stored = await readOrSkip(readPaletteChoices);
  if (stored) state.choices = ref(stored);
}

export const useChoices = (): PaletteChoices => useSnapshot(state, { sync: true }).choices;

export function choose(change: Partial<PaletteChoices>): void {
  state.choices = ref({ ...state.choices, ...change });
  const write = () => writePaletteChoices(change);
  // Only what took the player some work is worth a warning.
  if (change.owned || change.scheme) void save(write);
  else write().catch(() => {});
}

/** Whether a match passes the filter of owned palettes. */
export function useIsUsable(): (match: Match) => boolean {
  const { owned, isOwnedOnly } = useChoices();
  const ids = new Set(owned);
  return ({ palette }) => !isOwnedOnly || ids.has(palette.id);
}

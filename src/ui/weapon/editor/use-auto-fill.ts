import { t } from "@lingui/core/macro";
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { ownedOf } from "#engine/inventory/inventory.ts";
import type { Build } from "#engine/loadout/build.ts";
import { freeSlots } from "#engine/loadout/loadout.ts";
import {
  type FillProblem,
  fillRequest,
  provenFill,
  whyNotFillable,
} from "#engine/optimiser/auto-fill.ts";
import { type WeaponBuild, withoutMods } from "#engine/weapon/build.ts";
import { solverFor, warmUpOptimiser } from "#workers/optimiser.ts";
import { type Filling, useFill } from "../../builds/use-fill.ts";
import { showToast } from "../../components/toasts.tsx";
import { useGame } from "../../game/use-game.ts";
import { loadInventory } from "../../inventory/use-inventory.ts";
import { useEditor } from "./editor.ts";

export function explainFillProblem(problem: FillProblem): void {
  const texts = {
    conflict: t`Remove the marked mods first: the game would not allow this build.`,
    unknownDamage: t`This mode's damage is unknown. Enter it under Base stats first.`,
    noFreeSlot: t`There is no free slot to fill.`,
  };
  showToast({ tone: "bad", text: texts[problem] });
}

export const isFull = ({ weapon, loadout }: WeaponBuild) =>
  freeSlots(weapon, loadout, "mod").length === 0;

/** `within` gives the build on screen, which may be a companion's that holds the weapon. */
export async function fillWeapon<Own extends Build>(
  catalogue: Catalogue,
  build: WeaponBuild,
  { signal, show, progressOf }: Filling<Own>,
  within: (weapon: WeaponBuild) => Own,
): Promise<void> {
  const from = isFull(build) ? withoutMods(build) : build;
  const refused = whyNotFillable(from);
  if (refused) return explainFillProblem(refused);

  const buildOf = ({ loadout }: WeaponBuild) => within({ ...from, loadout });
  const request = fillRequest(from, ownedOf(await loadInventory(), catalogue.mods));
  const standing = await solverFor(signal).solve(request, progressOf(buildOf));
  show(buildOf(standing.best?.build ?? from), provenFill(request, standing));
}

export function useAutoFill() {
  const { catalogue } = useGame();
  const { history, build } = useEditor();
  const fill = useFill(history, warmUpOptimiser);
  const start = () => fill.run((filling) => fillWeapon(catalogue, build, filling, (own) => own));
  return { ...fill, isFull: isFull(build), start };
}

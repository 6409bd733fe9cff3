/** The rivens' one door to the optimiser. */

import type { Catalogue } from "../catalogue/catalogue.ts";
import type { Mod } from "../catalogue/types.ts";
import { type Inventory, ownedRank } from "../inventory/inventory.ts";
import { isOfClass } from "../loadout/fit.ts";
import { atMaxRank, freeSlots, slotTakes } from "../loadout/loadout.ts";
import { autoFill } from "../optimiser/auto-fill.ts";
import type { WeaponBuild } from "../weapon/build.ts";
import { score } from "../weapon/damage.ts";
import { equip } from "../weapon/gains.ts";

/** Plain data, for a worker. */
export interface Bench {
  baseline: WeaponBuild;
  mods: readonly Mod[];
}

/** Everything sent to a worker is copied, so the mods of other classes stay behind. */
export const benchOf = (
  { mods }: Pick<Catalogue, "mods">,
  baseline: WeaponBuild,
  inventory: Inventory,
): Bench => ({
  baseline,
  mods: mods.filter(
    (mod) =>
      slotTakes("mod", mod) &&
      isOfClass(baseline.weapon, mod) &&
      ownedRank(inventory, mod) !== null,
  ),
});

export interface Best {
  build: WeaponBuild;
  /** More is better. */
  value: number;
  proven: boolean;
}

export const worthOf = (build: WeaponBuild) => score(build);

/** The best build without a riven, or with this one forced in. Undefined where the weapon's damage is unknown. */
export function bestBuild({ baseline, mods }: Bench, riven?: Mod): Best | undefined {
  const slot = freeSlots(baseline.weapon, baseline.loadout, "mod")[3];
  const start = riven ? equip(baseline, slot, atMaxRank(riven)) : baseline;
  const filled = autoFill(start, mods);
  if (!filled.ok) return undefined;
  return {
    build: { ...baseline, loadout: filled.value.loadout },
    value: filled.value.score,
    proven: true,
  };
}

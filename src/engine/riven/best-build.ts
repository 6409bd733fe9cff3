/** The rivens' one door to the optimiser. */

import type { Catalogue } from "../catalogue/catalogue.ts";
import { makeMod } from "../catalogue/defaults.ts";
import type { Mod } from "../catalogue/types.ts";
import type { Effect } from "../effects/effects.ts";
import { type Inventory, ownedRank } from "../inventory/inventory.ts";
import { isOfClass } from "../loadout/fit.ts";
import { atMaxRank, slotTakes } from "../loadout/loadout.ts";
import { autoFill } from "../optimiser/auto-fill.ts";
import type { Direction } from "../optimiser/problem.ts";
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

/** The best build without a riven, or with this one forced in. Undefined where the weapon's damage is unknown. */
export function bestBuild({ baseline, mods }: Bench, riven?: Mod): Best | undefined {
  const slot = RIVEN_SLOT;
  const start = riven ? equip(baseline, slot, atMaxRank(riven)) : baseline;
  const filled = autoFill(start, mods);
  if (!filled.ok) return undefined;
  return {
    build: { ...baseline, loadout: filled.value.loadout },
    value: filled.value.score,
    proven: true,
  };
}

const RIVEN_SLOT = 3;

/** How the goal moves with each group of effects. */
export const directionsOf = ({ baseline }: Bench, groups: Effect[][]): Direction[] =>
  groups.map((effects) => {
    const probe = atMaxRank(makeMod({ key: "", name: "", effects }));
    const matters = score(equip(baseline, RIVEN_SLOT, probe)) !== score(baseline);
    return matters ? "moreIsBetter" : "ignored";
  });

/** The best of many rivens, by turns with the build around it. */
export function bestAmong(bench: Bench, rivens: readonly Mod[], start: Best) {
  let [best, index] = [{ ...start, value: 0 }, 0];
  for (;;) {
    const values = rivens.map((mod) => score(equip(best.build, RIVEN_SLOT, atMaxRank(mod))));
    const next = values.indexOf(Math.max(...values));
    const built = bestBuild(bench, rivens[next]);
    if (!built || built.value <= best.value) return { best: { ...best, proven: false }, index };
    [best, index] = [built, next];
  }
}

/** The rivens' one door to the optimiser. */
import type { Catalogue } from "../catalogue/catalogue.ts";
import { makeMod } from "../catalogue/defaults.ts";
import type { Mod } from "../catalogue/types.ts";
import type { Effect } from "../effects/effects.ts";
import { type Inventory, ownedOf } from "../inventory/inventory.ts";
import { isOfClass } from "../loadout/fit.ts";
import { atMaxRank, equippedIn, slotTakes } from "../loadout/loadout.ts";
import type { Direction } from "../optimiser/problem.ts";
import type { Question } from "../optimiser/question.ts";
import { runTask } from "../optimiser/tasks.ts";
import { optimise, problemsOf } from "../optimiser/weapon/problems.ts";
import { type Scope, whyNotFillable } from "../optimiser/weapon/question.ts";
import { withStaples } from "../optimiser/weapon/staples.ts";
import type { WeaponBuild } from "../weapon/build.ts";
import { equip } from "../weapon/gains.ts";

/** Calls of the formula after which a search gives up its proof: a few seconds' worth. */
const BUDGET = 1_000_000;

/** Plain data, for a worker. */
export interface Bench {
  baseline: WeaponBuild;
  mods: readonly Mod[];
  inventory: Inventory;
}

/** Everything sent to a worker is copied, so the mods of other classes stay behind. */
export const benchOf = (
  { mods }: Pick<Catalogue, "mods">,
  baseline: WeaponBuild,
  inventory: Inventory,
): Bench => ({
  baseline,
  mods: mods.filter((mod) => slotTakes("mod", mod) && isOfClass(baseline.weapon, mod)),
  inventory,
});

export interface Best {
  build: WeaponBuild;
  /** The figure, or one over the time to kill. */
  value: number;
  proven: boolean;
}

/** With the melee mods for range and combo duration, unless the riven stands in for them. */
function startOf({ baseline, inventory, mods }: Bench, riven: Mod | undefined): WeaponBuild {
  const held = equip(baseline, 0, riven ? atMaxRank(riven) : null);
  return equip(withStaples(held, ownedOf(inventory, mods)), 0, null);
}

/** A riven joins the pool instead of a slot, because its place decides how its elements combine. */
function searchOf(bench: Bench, rivens: readonly Mod[]): [Question, Scope] {
  const owned = [...ownedOf(bench.inventory, bench.mods), ...rivens.map(atMaxRank)];
  return [
    { build: startOf(bench, rivens[0]), owned },
    { isModsOnly: true, mustUse: rivens[0]?.family, budget: BUDGET },
  ];
}

/** The best build without a riven, or with this one forced in. Undefined where the weapon's damage is unknown. */
export function bestBuild(bench: Bench, riven?: Mod): Best | undefined {
  const { baseline } = bench;
  if (whyNotFillable(baseline) || baseline.weapon.slots[0].kind !== "mod") return undefined;
  const { best, isProven } = optimise(...searchOf(bench, riven ? [riven] : []));
  return best && { build: best.build, value: best.score, proven: isProven };
}

/** `holder`, unless a build with one of these rivens beats it. They must stand in for the same melee mods. */
export function challenge(bench: Bench, holder: Best, rivens: readonly Mod[]): Best {
  const problems = problemsOf(...searchOf(bench, rivens));
  return problems.parts.reduce((best, _, part) => {
    const effort = { floor: best.value, slack: 0, budget: BUDGET };
    const { found, isComplete } = runTask(problems, { method: "search", part, ...effort });
    return {
      ...(found ? { build: found.build, value: found.score } : best),
      proven: best.proven && isComplete,
    };
  }, holder);
}

const probeOf = (effects: Effect[], index = 0) =>
  makeMod({ key: `probe ${index}`, name: "", rarity: "riven", effects });

/** Whether a riven with these effects frees the slot of a melee mod. */
export function savesSlot(bench: Bench, effects: Effect[]): boolean {
  const taken = (riven?: Mod) => equippedIn(startOf(bench, riven).loadout).length;
  return bench.baseline.weapon.melee !== undefined && taken(probeOf(effects)) < taken();
}

/** How the goal moves with each group of effects, in any build that may also have any of the others. */
export function directionsOf(bench: Bench, groups: readonly Effect[][]): Direction[] {
  const { baseline, inventory, mods } = bench;
  const probes = groups.map(probeOf).map(atMaxRank);
  const question = { build: baseline, owned: [...ownedOf(inventory, mods), ...probes] };
  const { choices, directions } = problemsOf(question, { isModsOnly: true }).outlines[0]();
  const options = choices.flatMap((choice) => choice.options);
  return probes.map((probe) => {
    const adds = options.find((option) => option.mods[0] === probe)?.adds ?? [];
    const moved = directions.filter((_, total) => adds[total]);
    if (moved.includes("eitherWay")) return "eitherWay";
    return moved.includes("moreIsBetter") ? "moreIsBetter" : "ignored";
  });
}

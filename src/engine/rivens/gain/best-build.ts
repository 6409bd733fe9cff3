/** The only file under rivens that calls the optimiser. */

import { equip } from "#engine/combat/measure/gains.ts";
import { ownedOf } from "#engine/model/arsenal/inventory.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import type { Effect } from "#engine/model/effects/effects.ts";
import { atMaxRank, equippedIn } from "#engine/model/slots/slots.ts";
import type { Direction } from "#engine/optimiser/search/problem.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import { runTask } from "#engine/optimiser/search/tasks.ts";
import { optimise, problemsOf } from "#engine/optimiser/weapon/problem/problems.ts";
import { type Scope, whyNotFillable } from "#engine/optimiser/weapon/problem/question.ts";
import { withStaples } from "#engine/optimiser/weapon/staples.ts";
import type { Riven } from "../card/riven.ts";
import { rivenAsMod } from "../card/riven-mod.ts";
import { probeRiven, strongestEffects } from "./probes.ts";
import type { RivenQuestion } from "./question.ts";

/** A search gives up its proof after this many calls of the formula, which take a few seconds. */
const BUDGET = 1_000_000;

export interface Best {
  build: WeaponBuild;
  /** Higher is better: the damage figure, or 1 / the time to kill. */
  value: number;
  proven: boolean;
}

/** The build that a search starts from. A melee build has a range mod and a combo mod, unless the riven gives those stats. */
function startOf(
  { baseline, inventory, mods }: RivenQuestion,
  riven: Mod | undefined,
): WeaponBuild {
  const held = equip(baseline, 0, riven ? atMaxRank(riven) : null);
  return equip(withStaples(held, ownedOf(inventory, mods)), 0, null);
}

/** A riven joins the pool instead of a slot, because its place decides how its elements combine. */
function searchOf(question: RivenQuestion, rivens: readonly Mod[]): [Question, Scope] {
  const owned = [...ownedOf(question.inventory, question.mods), ...rivens.map(atMaxRank)];
  return [
    { build: startOf(question, rivens[0]), owned },
    { isModsOnly: true, mustUse: rivens[0]?.family, budget: BUDGET },
  ];
}

/** The best build without a riven, or with this one forced in. Undefined where the weapon's damage is unknown. */
export function bestBuild(question: RivenQuestion, riven?: Mod): Best | undefined {
  const { baseline } = question;
  if (whyNotFillable(baseline) || baseline.weapon.slots[0].kind !== "mod") return undefined;
  const { best, isProven } = optimise(...searchOf(question, riven ? [riven] : []));
  return best && { build: best.build, value: best.score, proven: isProven };
}

export const bestBuildWith = (question: RivenQuestion, riven: Riven) =>
  bestBuild(question, rivenAsMod(question, riven, question.disposition));

/** Returns `toBeat` unless a build with one of these rivens is better. The rivens must all free the same melee slots. */
export function bestWithAnyOf(question: RivenQuestion, toBeat: Best, rivens: readonly Mod[]): Best {
  const problems = problemsOf(...searchOf(question, rivens));
  return problems.parts.reduce((best, _, part) => {
    const effort = { floor: best.value, slack: 0, budget: BUDGET };
    const { found, isComplete } = runTask(problems, { method: "search", part, ...effort });
    return {
      ...(found ? { build: found.build, value: found.score } : best),
      proven: best.proven && isComplete,
    };
  }, toBeat);
}

/** The stats that make a melee build's range mod or combo mod unnecessary, and so free its slot. */
export function slotSavers(question: RivenQuestion, stats: RivenStat[]): RivenStat[] {
  if (!question.baseline.weapon.melee) return [];
  const taken = (riven?: Mod) => equippedIn(startOf(question, riven).slots).length;
  return stats.filter(
    (stat) => taken(probeRiven(strongestEffects(question, stat, false))) < taken(),
  );
}

/** How the goal moves with each group of effects, in any build that may also have any of the others. */
export function directionsOf(question: RivenQuestion, groups: readonly Effect[][]): Direction[] {
  const { baseline, inventory, mods } = question;
  const probes = groups.map((effects, at) => atMaxRank(probeRiven(effects, `probe ${at}`)));
  const asked = { build: baseline, owned: [...ownedOf(inventory, mods), ...probes] };
  const { choices, directions } = problemsOf(asked, { isModsOnly: true }).outlines[0]();
  const options = choices.flatMap((choice) => choice.options);
  return probes.map((probe) => {
    const adds = options.find((option) => option.mods[0] === probe)?.adds ?? [];
    const moved = directions.filter((_, total) => adds[total]);
    if (moved.includes("eitherWay")) return "eitherWay";
    return moved.includes("moreIsBetter") ? "moreIsBetter" : "ignored";
  });
}

/** How good a weapon's build is: its own goal, in its own fight. Every gain on screen uses this. */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { type Goal, isDamageGoal, type StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero } from "#engine/shared/numbers.ts";
import { STAT_RULES } from "../figures/stat-figures.ts";
import { damageFigure } from "../hit/damage.ts";
import { prepare } from "../hit/prepare.ts";
import type { Setup } from "../hit/setup.ts";
import { timePerKill } from "../simulation/time-per-kill.ts";
import { expectedTimePerKill } from "../steady-state/whole-fight.ts";

export type Score = (build: WeaponBuild) => number;

const isLessBetter = (goal: Goal) =>
  goal === "kill" || (!isDamageGoal(goal) && STAT_RULES[goal].lessIsBetter === true);

/** Turns a figure into a score, where higher is always better, or a score back into its figure. */
export const flipped = (goal: Goal, value: number) =>
  isLessBetter(goal) ? 1 / value : atLeastZero(value);

/** 0 where the weapon has no such figure. */
export function statMerit(
  setup: Setup,
  weapon: Weapon,
  stat: StatFigureId,
  high: Totals,
  low = high,
) {
  const value = STAT_RULES[stat].read(setup, high, weapon, low);
  return value === undefined ? 0 : flipped(stat, value);
}

export function scoreOf(build: WeaponBuild): number {
  const { goal } = build.scenario;
  if (goal === "kill") return 1 / timePerKill(build);
  if (isDamageGoal(goal)) return damageFigure(build, goal);
  const { setup, totals } = prepare(build, "dealt");
  return statMerit(setup, build.weapon, goal, totals);
}

/** The score for a time per kill, by the steady-state model. It orders a list until the simulation is through. */
export const estimateOf = (build: WeaponBuild) => 1 / expectedTimePerKill(build);

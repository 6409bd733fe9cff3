/** The one measure of a weapon's build: its goal, in its fight. */
import type { Weapon } from "../catalogue/types.ts";
import type { Totals } from "../effects/stats.ts";
import { atLeastZero } from "../numbers.ts";
import type { WeaponBuild } from "../weapon/build.ts";
import { damageFigure } from "../weapon/damage.ts";
import { type Goal, isDamageGoal } from "../weapon/goals.ts";
import { prepare, type Setup } from "../weapon/setup.ts";
import { STAT_RULES, type StatFigureId } from "../weapon/stat-figures.ts";
import { timePerKill } from "./time-per-kill.ts";

export type Score = (build: WeaponBuild) => number;

const isLessBetter = (goal: Goal) =>
  goal === "kill" || (!isDamageGoal(goal) && STAT_RULES[goal].lessIsBetter === true);

/** Turns a figure into a score, of which more is always better. It turns a score back too. */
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

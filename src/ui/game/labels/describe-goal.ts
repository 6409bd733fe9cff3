import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { flipped } from "#engine/combat/measure/measure.ts";
import { type Goal, isDamageGoal } from "#engine/model/builds/weapon-goals.ts";
import { describeKillRate, describeKillTime } from "./describe-fight.ts";
import { formatDamage, formatFigure } from "./format-figure.ts";
import { FIGURE_LABELS, GOAL_LABELS } from "./weapons.ts";

export function describeGoal(goal: Goal): string {
  if (goal === "kill") return t`Time per kill`;
  return i18n._(isDamageGoal(goal) ? GOAL_LABELS[goal] : FIGURE_LABELS[goal]);
}

/** Formats a score as the figure that the player sees. */
export function describeGoalScore(goal: Goal, score: number): string {
  if (Number.isNaN(score)) return "…";
  const figure = flipped(goal, score);
  if (goal === "kill") return describeKillTime(figure);
  if (isDamageGoal(goal)) return formatDamage(figure);
  return Number.isFinite(figure) ? formatFigure(goal, figure) : "–";
}

/** The kills a minute that go with a time per kill. Empty for any other goal. */
export const describeGoalRate = (goal: Goal, score: number, isShort = false) =>
  goal === "kill" ? describeKillRate(flipped(goal, score), isShort) : "";

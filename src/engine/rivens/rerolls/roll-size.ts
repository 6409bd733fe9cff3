/** The size of one stat's roll: uniform within the game's limits, or under Classic a normal distribution with no limits. */
import type { RuleSetId } from "#engine/model/enemies/target.ts";
import { clamp } from "#engine/shared/numbers.ts";
import type { Random } from "#engine/shared/random.ts";
import { ROLL } from "../card/riven.ts";

const CLASSIC_DEVIATION = 0.05;

export function drawRoll(rules: RuleSetId, random: Random): number {
  if (rules === "current") return ROLL.min + (ROLL.max - ROLL.min) * random.next();
  // Box and Muller's transform.
  const radius = Math.sqrt(-2 * Math.log(1 - random.next()));
  return 1 + CLASSIC_DEVIATION * radius * Math.cos(2 * Math.PI * random.next());
}

/** Abramowitz and Stegun 26.2.17, within 1e-7. */
function normalTail(deviations: number): number {
  const step = 1 / (1 + 0.2316419 * Math.abs(deviations));
  const series = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153].reduce(
    (total, coefficient) => (total + coefficient) * step,
    0,
  );
  const tail = (Math.exp(-(deviations ** 2) / 2) / Math.sqrt(2 * Math.PI)) * series;
  return deviations < 0 ? 1 - tail : tail;
}

export const chanceOfRollAtLeast = (rules: RuleSetId, least: number) =>
  rules === "current"
    ? clamp((ROLL.max - least) / (ROLL.max - ROLL.min), 0, 1)
    : normalTail((least - 1) / CLASSIC_DEVIATION);

/** The mean stacks of a timed bonus, from how often its event happens. */

import type { Trigger } from "#engine/model/effects/triggers.ts";
import { lesser } from "#engine/shared/numbers.ts";

/** How an event comes. */
export interface Arrivals {
  perSecond: number;
  /** How many come at once, as the pellets of one shot do. */
  together: number;
  /** Evenly spaced, as a lone enemy's deaths are. Otherwise at random. */
  isRegular: boolean;
}

/** With this many events in a bonus's time, it never lapses. */
const SURE = 12;

/** 1 + ratio + ratio² + …, to so many terms. */
const series = (ratio: number, terms: number) =>
  Math.abs(ratio - 1) < 1e-6 ? terms : (1 - ratio ** terms) / (1 - ratio);

/** The smaller of two, with the corner rounded off as luck rounds it. */
export const aboutLesser = (a: number, b: number) =>
  a === 0 || b === 0 ? 0 : (a * b) / Math.sqrt(Math.sqrt(a * a * a * a + b * b * b * b));

/** The mean of 0 to `most`, where each value is `ratio` times as likely as the one before. */
function meanOfSeries(ratio: number, most: number): number {
  if (Math.abs(ratio - 1) < 1e-4) return most / 2;
  if (ratio > 1) return most - meanOfSeries(1 / ratio, most);
  const last = ratio ** (most + 1);
  return ratio / (1 - ratio) - ((most + 1) * last) / (1 - last);
}

/** Once the fight has gone on for long. */
export function settledStacks(
  { seconds, decay, refreshes }: Trigger,
  most: number,
  { perSecond, together, isRegular }: Arrivals,
): number {
  if (perSecond <= 0) return 0;
  if (seconds === undefined) return most;
  if (decay === "ownTimers") return aboutLesser(most, perSecond * seconds);
  const inTime = (perSecond / together) * seconds;
  if (refreshes === false) return inTime / (1 + inTime);

  if (inTime > SURE) return most;

  const lapses = Math.exp(isRegular ? -inTime * inTime * inTime : -inTime);
  const held = isRegular ? aboutLesser(1, inTime) : 1 - lapses;
  const steps = Math.max(1, most / together);
  if (decay !== "oneAtATime") return ((held * most) / steps) * series(1 - lapses, steps);

  // Stacks walk up with each event that comes in time, and down with each lapse.
  const ratio = lesser(1e6, 1 / lapses - 1);
  const stacked = (held / Math.max(1e-9, 1 - held)) * series(ratio, steps);
  return (most / steps) * (1 + meanOfSeries(ratio, steps - 1)) * (1 - 1 / (1 + stacked));
}

/** The mean of stacks that start from none and rise evenly to `settled`, if `earned` come in all. */
export const fromNone = (settled: number, earned: number) =>
  earned > settled ? settled - settled ** 2 / (2 * earned) : earned / 2;

/** The mean length of a run of successes, up to `most`. */
export const meanStreak = (chance: number, most: number) => chance * series(chance, most);

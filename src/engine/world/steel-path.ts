import { DAY, modulo } from "#engine/shared/time.ts";
import type { Offer } from "./world-state.ts";

/** Monday 16 November 2020, when the rotation began. */
const FIRST_WEEK = 1_605_484_800_000;
const WEEK = 7 * DAY;

/** Teshin's offer of this week, then those of the weeks to come. */
export function weeklyOffers(rotation: readonly Offer[], now: number) {
  const week = Math.floor((now - FIRST_WEEK) / WEEK);
  return rotation.map((_, ahead) => {
    const start = FIRST_WEEK + (week + ahead) * WEEK;
    return { ...rotation[modulo(week + ahead, rotation.length)], start, end: start + WEEK };
  });
}

/** When the game's days, weeks and visits begin and end. */
import { DAY, HOUR, MINUTE } from "#engine/shared/time.ts";
import { minuteOfDay } from "../wall-clock.ts";

export const WEEK = 7 * DAY;

const A_MONDAY = 1_766_361_600_000; // 2025-12-22
const A_VISIT_OF_BARO = 1_766_707_200_000; // 2025-12-26

/** The last time up to `now` in a series that has `first` in it. */
const latest = (first: number, step: number, now: number) =>
  first + Math.floor((now - first) / step) * step;

export const weekStart = (now: number) => latest(A_MONDAY, WEEK, now);
export const weekEnd = (now: number) => weekStart(now) + WEEK;
export const dayEnd = (now: number) => latest(0, DAY, now) + DAY;

/** How many weekly resets lie between two times. Negative if `now` is the earlier. */
export const weeksSince = (then: number, now: number) => (weekStart(now) - weekStart(then)) / WEEK;

/** The sortie and Baro keep the hours of Digital Extremes' office, with its summer time. */
function atOfficeHour(day: number, hour: number): number {
  const noon = day + 12 * HOUR;
  return noon + hour * HOUR - minuteOfDay(noon, "America/Toronto") * MINUTE;
}

export function sortieEnd(now: number): number {
  const today = atOfficeHour(dayEnd(now) - DAY, 12);
  return today > now ? today : atOfficeHour(dayEnd(now), 12);
}

/** Baro's present or next visit: 48 hours from every second Friday. */
export function baroVisit(now: number) {
  function visitOn(friday: number) {
    const activation = atOfficeHour(friday, 9);
    return { activation, expiry: activation + 2 * DAY };
  }
  const friday = latest(A_VISIT_OF_BARO, 2 * WEEK, now);
  const last = visitOn(friday);
  return last.expiry > now ? last : visitOn(friday + 2 * WEEK);
}

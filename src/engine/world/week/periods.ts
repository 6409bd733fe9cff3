/** When the game's days, weeks and visits begin and end. */
import { DAY, HOUR, modulo } from "#engine/shared/time.ts";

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

const A_FIRST_OF_MARCH = 1_709_251_200_000; // 2024-03-01, just after a leap day

/**
 * Ontario's: from the second Sunday of March to the first of November. Asking Intl for the zone
 * would delay Home by 80 ms on a phone, so a test compares the two.
 */
function isSummerTime(day: number): boolean {
  const sunday = latest(A_MONDAY - DAY, WEEK, day);
  const daysSinceMarch = modulo((sunday - A_FIRST_OF_MARCH) / DAY + 0.75, 365.25);
  return daysSinceMarch >= 7 && daysSinceMarch < 245;
}

/** The sortie and Baro keep the hours of Digital Extremes' office. */
const atOfficeHour = (day: number, hour: number) =>
  day + (hour + (isSummerTime(day) ? 4 : 5)) * HOUR;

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

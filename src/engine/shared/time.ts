/** Times are milliseconds since 1970, and lengths are milliseconds. */
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Never negative, unlike `%`. */
export const modulo = (value: number, period: number) => ((value % period) + period) % period;

/** The year 2200. A later time is a mistake, or a feed's way to say "never". */
export const LAST_TIME = 7_258_118_400_000;

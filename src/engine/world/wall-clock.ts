const formats = new Map<string, Intl.DateTimeFormat>();

/** What a clock on the wall shows in an IANA time zone, in padded digits. Throws for an unknown zone. */
export function wallClock(time: number, timeZone: string) {
  // Zones are read without regard to case, and the server must not keep a format for each spelling.
  const key = timeZone.toLowerCase();
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat("en", {
      timeZone,
      hourCycle: "h23",
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
      hour: "2-digit",
      minute: "2-digit",
      second: "2-digit",
    });
  formats.set(key, format);
  return Object.fromEntries(
    format.formatToParts(time).map(({ type, value }) => [type, value]),
  ) as Record<"year" | "month" | "day" | "hour" | "minute" | "second", string>;
}

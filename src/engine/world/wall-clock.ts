const formats = new Map<string, Intl.DateTimeFormat>();

/** Minutes after midnight in an IANA time zone. Throws for an unknown zone. */
export function minuteOfDay(time: number, timeZone: string): number {
  // Zone names ignore case, and the server must not keep a format for each spelling.
  const key = timeZone.toLowerCase();
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat("en", {
      timeZone,
      hourCycle: "h23",
      hour: "numeric",
      minute: "numeric",
    });
  formats.set(key, format);
  const [hour, minute] = format.format(time).split(":").map(Number);
  return hour * 60 + minute;
}

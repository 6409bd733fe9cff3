/** All four locales write numbers alike. Intl is avoided because its first use takes 70 ms on a phone. */
export const formatNumber = (value: number, digits = 2) =>
  String(Number((value * (1 + 1e-12)).toFixed(digits))).replace(/\d+/, (whole) =>
    whole.replace(/\B(?=(\d{3})+$)/g, ","),
  );

/** Three significant digits from 0.01 up, since a kill in a crowd can take 0.03 s. */
export const formatSeconds = (seconds: number) =>
  formatNumber(seconds, seconds < 0.1 ? 4 : seconds < 1 ? 3 : seconds < 10 ? 2 : 1);

export const formatRate = (rate: number) => formatNumber(rate, rate < 10 ? 2 : rate < 100 ? 1 : 0);

export const formatPercent = (fraction: number) => `${formatNumber(fraction * 100, 1)}%`;

export const withSign = (value: number, format: (value: number) => string) =>
  (value < 0 ? "−" : "+") + format(Math.abs(value));

/** Past ten times, a factor reads better than thousands of percent. */
export const formatChange = (fraction: number) =>
  fraction >= 9
    ? `×${formatNumber(1 + fraction, fraction < 99 ? 1 : 0)}`
    : withSign(fraction, (size) => `${formatNumber(size * 100, size < 1 ? 1 : 0)}%`);

export const formatFactor = (factor: number) => `×${formatNumber(factor, 3)}`;

/** `date` is YYYY-MM-DD. */
export const formatDate = (date: string) =>
  new Date(date).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "long",
    timeZone: "UTC",
  });

/** Sorts by the rules of the player's language. */
export const compareNames = (a: string, b: string) =>
  a.localeCompare(b, document.documentElement.lang);

/** For example 12.5k or 3M, where there is little room. */
export function formatCompact(value: number): string {
  const step = value < 10_000 ? 0 : Math.min(3, Math.floor(Math.log10(value) / 3));
  return formatNumber(value / 1000 ** step) + ["", "k", "M", "B"][step];
}

export const formatList = (items: readonly string[]) =>
  new Intl.ListFormat(document.documentElement.lang).format(items);

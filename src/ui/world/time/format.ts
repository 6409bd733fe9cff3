import { t } from "@lingui/core/macro";
import { DAY, HOUR, MINUTE, SECOND } from "#engine/shared/time.ts";

const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, "0");

/** Rounded up, so that it reads zero only when the time has come. */
function partsOf(milliseconds: number) {
  const left = Math.ceil(Math.max(0, milliseconds) / SECOND) * SECOND;
  return {
    days: Math.floor(left / DAY),
    hours: Math.floor((left % DAY) / HOUR),
    minutes: Math.floor((left % HOUR) / MINUTE),
    seconds: twoDigits((left % MINUTE) / SECOND),
  };
}

/** `1:05:09` or `5:09`, for a clock's face. No cycle lasts a day. */
export function formatDigits(milliseconds: number): string {
  const { hours, minutes, seconds } = partsOf(milliseconds);
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

/** With units, so that it is not taken for a time of day. */
export function formatTimeLeft(milliseconds: number): string {
  const { days, hours, minutes, seconds } = partsOf(milliseconds);
  if (days > 0) return t`${days}d ${hours}h ${minutes}m`;
  return hours > 0 ? t`${hours}h ${minutes}m ${seconds}s` : t`${minutes}m ${seconds}s`;
}

/** Its two largest units, for a row that has little room. */
export function formatRoughly(milliseconds: number): string {
  const { days, hours, minutes } = partsOf(Math.ceil(milliseconds / MINUTE) * MINUTE);
  if (days > 0) return t`${days}d ${hours}h`;
  return hours > 0 ? t`${hours}h ${minutes}m` : t`${minutes}m`;
}

/** The browser's regional English, if the app is in English. The region decides between 21:00 and 9 PM. */
function region(): string {
  const { lang } = document.documentElement;
  return lang === "en" && /^en-[A-Z]{2}$/.test(navigator.language) ? navigator.language : lang;
}

/** On the device's clock, with its weekday unless it is today, and its date unless it is this week. */
export function formatMoment(time: number, now: number): string {
  const date = new Date(time);
  const clock = date.toLocaleTimeString(region(), { timeStyle: "short" });
  if (date.toDateString() === new Date(now).toDateString()) return clock;
  const day = date.toLocaleDateString(region(), {
    weekday: "short",
    ...(Math.abs(time - now) > 6 * DAY && { month: "short", day: "numeric" }),
  });
  return `${day} ${clock}`;
}

/** `HH:MM`, as a time field holds it. */
export const formatMinuteOfDay = (minutes: number) =>
  `${twoDigits(minutes / 60)}:${twoDigits(minutes % 60)}`;

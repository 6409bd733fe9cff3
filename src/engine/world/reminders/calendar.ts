/** Writes an iCalendar file (RFC 5545). Events are single, since a repeat rule would drift from the game's cycle. */

import { HOUR, MINUTE } from "#engine/shared/time.ts";
import { stretchAt } from "../cycles.ts";
import { wallClock } from "../wall-clock.ts";
import { upcoming } from "./occurrences.ts";
import type { Rule, Timing } from "./reminder.ts";

interface CalendarEvent {
  /** The same in every export, so that importing again updates the event. */
  id: string;
  title: string;
  start: number;
  end: number;
  /** When its alarm rings. */
  due: number;
}

/** How far ahead the nights that recur are written. */
export const CALENDAR_DAYS = 14;
const LINE_BYTES = 75;

/** One for each thing that happens, though two reminders may name it. A watch has no time, and so no event. */
export function calendarEvents(
  rules: readonly Rule[],
  now: number,
  timing: Timing,
  titleOf: (rule: Rule) => string,
): CalendarEvent[] {
  const events = rules.flatMap((rule) =>
    upcoming(rule, now, timing, CALENDAR_DAYS).map(
      ({ event, at, due }): [string, CalendarEvent] => {
        const shared = { title: titleOf(rule), start: at, due };
        if (rule.kind === "trader")
          return [event, { ...shared, id: `trader-${at}`, end: at + HOUR }];
        const cycle = rule.kind === "change" ? rule.cycle : "cetus";
        const { number, end } = stretchAt(cycle, at, timing.dawn);
        return [event, { ...shared, id: `${cycle}-${number}`, end }];
      },
    ),
  );
  return [...new Map(events).values()].sort((a, b) => a.start - b.start);
}

/** What an event is known by in a file that was saved: it differs once its notice does. */
export const alarmOf = ({ id, start, due }: CalendarEvent) => `${id} ${start - due}`;

function utc(time: number): string {
  const { year, month, day, hour, minute, second } = wallClock(time, "UTC");
  return `${year}${month}${day}T${hour}${minute}${second}Z`;
}

const text = (value: string) =>
  value
    .replace(/[\\;,]/g, "\\$&")
    .replace(/\r\n?|\n/g, "\\n")
    .replace(/\p{Cc}/gu, " ");

const utf8Length = (character: string) =>
  1 + [0x80, 0x800, 0x10000].filter((limit) => (character.codePointAt(0) ?? 0) >= limit).length;

/** A long line goes on after a line break and a space, and never splits a character. */
function fold(line: string): string {
  let bytes = 0;
  return Array.from(line, (character) => {
    bytes += utf8Length(character);
    if (bytes <= LINE_BYTES) return character;
    bytes = 1 + utf8Length(character);
    return `\r\n ${character}`;
  }).join("");
}

export const writeCalendar = (events: readonly CalendarEvent[], now: number) =>
  [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Voidsmith//Reminders 1//EN",
    ...events.flatMap(({ id, title, start, end, due }) => [
      "BEGIN:VEVENT",
      `UID:${text(id)}@voidsmith`,
      `DTSTAMP:${utc(now)}`,
      `DTSTART:${utc(start)}`,
      `DTEND:${utc(end)}`,
      `SUMMARY:${text(title)}`,
      "TRANSP:TRANSPARENT",
      "BEGIN:VALARM",
      "ACTION:DISPLAY",
      `DESCRIPTION:${text(title)}`,
      `TRIGGER:-PT${Math.round((start - due) / MINUTE)}M`,
      "END:VALARM",
      "END:VEVENT",
    ]),
    "END:VCALENDAR",
  ]
    .map((line) => `${fold(line)}\r\n`)
    .join("");

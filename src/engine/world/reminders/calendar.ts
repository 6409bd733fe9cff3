/** The events that go into a calendar file. */

import { HOUR } from "#engine/shared/time.ts";
import { stretchAt } from "../cycles.ts";
import { upcoming } from "./occurrences.ts";
import type { Rule, Timing } from "./reminder.ts";

export interface CalendarEvent {
  /** The same in every export, so that importing again updates the event. */
  id: string;
  title: string;
  start: number;
  end: number;
  /** When its alarm rings. */
  due: number;
}

/** How far ahead recurring nights are written. */
export const CALENDAR_DAYS = 14;

/** Each event once, even if two reminders name it. A watch has no time, and so no event. */
export function calendarEvents(
  rules: readonly Rule[],
  now: number,
  timing: Timing,
  titleOf: (rule: Rule) => string,
): CalendarEvent[] {
  const events = new Map<string, CalendarEvent>();
  for (const rule of rules)
    for (const { event, at, due } of upcoming(rule, now, timing, CALENDAR_DAYS)) {
      const cycle = rule.kind === "change" ? rule.cycle : "cetus";
      const stretch = stretchAt(cycle, at, timing.dawn);
      const [id, end] =
        rule.kind === "trader"
          ? [`trader-${at}`, at + HOUR]
          : rule.kind === "adapter"
            ? [event.replaceAll(" ", "-"), at + HOUR]
            : [`${cycle}-${stretch.number}`, stretch.end];
      events.set(event, { id, title: titleOf(rule), start: at, end, due });
    }
  return [...events.values()].sort((a, b) => a.start - b.start);
}

/** Identifies an event in a saved file. It changes when the minutes of notice do. */
export const alarmOf = ({ id, start, due }: CalendarEvent) => `${id} ${start - due}`;

import ical, { ICalAlarmType, ICalEventTransparency } from "ical-generator";
import { newId } from "#db/ids.ts";
import { SECOND } from "#engine/shared/time.ts";
import type { CalendarEvent } from "#engine/world/reminders/calendar.ts";

/** An iCalendar file. Events are single, since a repeat rule would drift from the game's cycle. */
export function writeCalendar(events: readonly CalendarEvent[], now: number): string {
  // The library calls this for every event, and a page served over plain HTTP lacks it.
  crypto.randomUUID ??= newId as Crypto["randomUUID"];
  const calendar = ical({ prodId: { company: "Voidsmith", product: "Reminders 1" } });
  for (const { id, title, start, end, due } of events)
    calendar.createEvent({
      id: `${id}@voidsmith`,
      stamp: new Date(now),
      start: new Date(start),
      end: new Date(end),
      // The library escapes line breaks, but passes on other control characters.
      summary: title.replace(/[^\P{Cc}\r\n]/gu, " "),
      transparency: ICalEventTransparency.TRANSPARENT,
      alarms: [{ type: ICalAlarmType.display, trigger: (start - due) / SECOND }],
    });
  return `${calendar}\r\n`;
}

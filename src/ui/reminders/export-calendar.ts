import { t } from "@lingui/core/macro";
import { keepFeed } from "#db/feeds.ts";
import { alarmOf, calendarEvents, writeCalendar } from "#engine/reminders/calendar.ts";
import { showToast } from "../components/toasts.tsx";
import { download } from "../storage/download.ts";
import { currentTime } from "../world/device-clock.ts";
import { currentTiming, reminders } from "./store.ts";
import { titleOf } from "./wording.ts";

export function exportCalendar(): void {
  const now = currentTime();
  const rules = (reminders.list ?? []).map(({ rule }) => rule);
  const events = calendarEvents(rules, now, currentTiming(), (rule) => titleOf(rule, String));
  if (events.length === 0) {
    showToast({ text: t`There is nothing to export. First add a reminder that has a time.` });
    return;
  }
  download(
    "voidsmith-reminders.ics",
    new Blob([writeCalendar(events, now)], { type: "text/calendar" }),
  );
  keepFeed("calendar", events.map(alarmOf)).catch(() => {});
}

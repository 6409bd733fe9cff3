import { t } from "@lingui/core/macro";
import { calendarEvents, writeCalendar } from "#engine/reminders/calendar.ts";
import { showToast } from "../components/toasts.tsx";
import { download } from "../storage/download.ts";
import { currentTiming, reminders } from "./store.ts";
import { titleOf } from "./wording.ts";

export function exportCalendar(): void {
  const now = Date.now();
  const rules = (reminders.list ?? []).map(({ rule }) => rule);
  const events = calendarEvents(rules, now, currentTiming(), (rule) => titleOf(rule, String));
  if (events.length === 0)
    showToast({ text: t`There is nothing to export. First add a reminder that has a time.` });
  else
    download(
      "voidsmith-reminders.ics",
      new Blob([writeCalendar(events, now)], { type: "text/calendar" }),
    );
}

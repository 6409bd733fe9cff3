import { t } from "@lingui/core/macro";
import { keepFeed } from "#db/caches/feeds.ts";
import { alarmOf, calendarEvents } from "#engine/world/reminders/calendar.ts";
import type { WorldNames } from "#ui/game/data/world-names.ts";
import { titleOf } from "#ui/game/labels/reminders.ts";
import { currentTime } from "#ui/shared/device/device-clock.ts";
import { download } from "#ui/shared/files/download.ts";
import { showToast } from "#ui/shared/toasts.ts";
import { writeCalendar } from "./calendar-file.ts";
import { currentTiming, reminders } from "./store.ts";

export function exportCalendar(name: WorldNames["name"]): void {
  const now = currentTime();
  const rules = (reminders.list ?? []).map(({ rule }) => rule);
  const events = calendarEvents(rules, now, currentTiming(), (rule) => titleOf(rule, name));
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

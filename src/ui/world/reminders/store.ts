/** The reminders as every screen sees them, and the changes that a player makes. */
import { t } from "@lingui/core/macro";
import { proxy, ref, useSnapshot } from "valtio";
import { addReminder, deleteReminders, readReminders } from "#db/player/reminders.ts";
import { ruleKey } from "#engine/world/reminders/occurrences.ts";
import {
  MAX_REMINDERS,
  type Reminder,
  type Rule,
  type Timing,
} from "#engine/world/reminders/reminder.ts";
import { watchStored } from "#ui/shared/storage/following.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { save } from "#ui/shared/storage/saving.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import { showError } from "#ui/shared/toasts.ts";
import { currentDawn } from "../feed/feed.ts";
import { askPermission } from "./permission.ts";

/** Other tabs and the service worker change the list too. It is undefined until it has been read. */
export const reminders = proxy({
  list: undefined as ReturnType<typeof ref<Reminder[]>> | undefined,
});

watchStored(readReminders, (list) => {
  reminders.list = ref(list);
});
// Where storage fails there are none, and adding one says why.
void readOrSkip(readReminders).then((list = []) => {
  reminders.list ??= ref(list);
});

export const useReminders = (): readonly Reminder[] => useSnapshot(reminders).list ?? [];

export const currentTiming = (): Timing => ({
  leadMinutes: settings.reminderMinutes,
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  dawn: currentDawn(),
});

export function isSet(rule: Rule, list: readonly Reminder[]): boolean {
  const key = ruleKey(rule);
  return list.some((reminder) => ruleKey(reminder.rule) === key);
}

/** Changes wait their turn, so that a double tap cannot add a reminder twice. */
let lastChange: Promise<unknown> = Promise.resolve();

function change(write: (list: Reminder[]) => Promise<unknown>): void {
  lastChange = lastChange.then(() => save(async () => write(await readReminders())));
}

/** Call it from a tap: only then may a browser ask for permission. */
export function setReminder(rule: Rule, isOn: boolean): void {
  if (isOn) void askPermission();
  change(async (list) => {
    if (!isOn) return deleteReminders([rule]);
    if (isSet(rule, list)) return undefined;
    if (list.length >= MAX_REMINDERS)
      return showError(t`There can be at most ${MAX_REMINDERS} reminders. Remove one first.`);
    return addReminder(rule);
  });
}

/** Part of the first screen's script, so it loads the reminders' code only when that is needed. */

import { hasStoredAnything } from "#ui/shared/storage/has-stored.ts";
import { loadSettings } from "#ui/shared/storage/settings.ts";

/** Starts the reminders, once, if there are any or the page can add one. */
export async function wakeReminders(canAdd: boolean): Promise<void> {
  if (!canAdd && !(await hasStoredAnything())) return;
  const [{ startReminders }] = await Promise.all([import("./runner.ts"), loadSettings()]);
  await startReminders();
}

/** Part of the first screen, so it is small: a first visit has no reminders, and need not load their code. */

const hasStoredAnything = async () => (await indexedDB.databases()).length > 0;

/** Starts the reminders, once, if there are any or the page can add one. */
export async function wakeReminders(canAdd: boolean): Promise<void> {
  // Not every browser can list its databases.
  if (!canAdd && !(await hasStoredAnything().catch(() => true))) return;
  const { startReminders } = await import("./runner.ts");
  await startReminders();
}

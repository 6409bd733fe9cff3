import { t } from "@lingui/core/macro";
import { showToast } from "../components/toasts.tsx";

let hasAskedToPersist = false;

/** Browsers may evict a site's data unless it asks. Some then prompt, so we ask once there is something to keep. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Dexie wraps the browser's error. */
const isFull = (error: unknown): boolean =>
  error instanceof Error &&
  (error.name === "QuotaExceededError" || ("inner" in error && isFull(error.inner)));

export function reportSaveFailure(error?: unknown): void {
  showToast({
    tone: "bad",
    text: isFull(error)
      ? t`Saving failed: this device's storage is full.`
      : t`Saving failed: the browser's storage is unavailable.`,
  });
}

/** Runs a write, and tells the player if it fails. */
export async function save(write: () => Promise<unknown>): Promise<boolean> {
  try {
    await write();
    askToPersist();
    return true;
  } catch (error) {
    reportSaveFailure(error);
    return false;
  }
}

/** Deletes at once and offers to undo it, instead of asking first. */
export async function deleteWithUndo(
  name: string,
  remove: () => Promise<unknown>,
  restore: () => Promise<unknown>,
): Promise<boolean> {
  if (!(await save(remove))) return false;
  showToast({ text: t`Deleted “${name}”.`, action: { label: t`Undo`, run: () => save(restore) } });
  return true;
}

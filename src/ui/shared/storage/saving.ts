import { t } from "@lingui/core/macro";
import { isNamed, withReconnect } from "#db/reconnect.ts";
import { showError } from "../toasts.ts";
import { askToPersist } from "./persist.ts";

function reportSaveFailure(error: unknown): void {
  showError(
    isNamed(error, ["QuotaExceededError"])
      ? t`Saving failed: this device's storage is full.`
      : t`Saving failed: the browser's storage is unavailable.`,
  );
}

/** Runs a write, and tells the player if it fails. `isQuiet` skips the message, for writes that cost them no work. */
export async function save(write: () => Promise<unknown>, isQuiet = false): Promise<boolean> {
  // A write that reads first is lost if the page closes meanwhile, so the browser asks.
  const askFirst = (event: BeforeUnloadEvent) => event.preventDefault();
  if (!isQuiet) addEventListener("beforeunload", askFirst);
  try {
    await withReconnect(write);
    if (!isQuiet) askToPersist();
    return true;
  } catch (error) {
    if (!isQuiet) reportSaveFailure(error);
    return false;
  } finally {
    removeEventListener("beforeunload", askFirst);
  }
}

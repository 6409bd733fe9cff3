/** Part of the first screen, so it is small: a player with no account never loads the code of sync. */
import { isSyncing } from "#db/local/syncing.ts";

/** Starts sync now, or when another tab logs in. */
export function wakeSync(): void {
  function wake(): void {
    if (isSyncing())
      import("./runner.ts").then(({ startSync }) => startSync()).catch(console.error);
  }
  wake();
  addEventListener("storage", wake);
}

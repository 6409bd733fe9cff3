/** Part of the first screen's script, so it loads the sync code only for a player who is logged in. */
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

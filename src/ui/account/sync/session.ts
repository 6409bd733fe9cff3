import { markSyncing } from "#db/local/syncing.ts";
import { beginSession, clearDevice, endSession, readAccount } from "#db/sync/account.ts";
import { clearIfSynced, countWaiting } from "#db/sync/replica.ts";
import type { Session } from "#engine/sync/credentials.ts";
import { logOut } from "#net/account-api.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { save } from "#ui/shared/storage/saving.ts";
import { dismissToast } from "#ui/shared/toasts.ts";
import { forgetImports } from "#ui/shared/undo/last-imports.ts";
import { describeProblem } from "./problems.ts";
import { startSync, syncing, syncNow } from "./runner.ts";

/** Logs in on this device. Resolves to false if the session could not be stored. */
export const enter = (session: Session) =>
  save(async () => {
    await beginSession(session);
    markSyncing(true);
    startSync();
    void syncNow();
  });

/** Syncs, then resolves to undefined if the server has all of this device's data, or else to the reason. */
export async function checkCopy(): Promise<typeof syncing.problem | "waiting"> {
  await syncNow();
  if (!(await readOrSkip(readAccount))?.token) return "sessionEnded";
  return syncing.problem ?? ((await readOrSkip(countWaiting)) === 0 ? undefined : "waiting");
}

/** Logs out, and resolves to whether it did. `removeIfCopied` does nothing unless the server has all the data. */
export async function leave(data: "keep" | "remove" | "removeIfCopied"): Promise<boolean> {
  if (data === "removeIfCopied" && (await checkCopy())) return false;
  let hasLeft = false;
  await save(async () => {
    const token = (await readAccount())?.token;
    if (data !== "removeIfCopied") await (data === "keep" ? endSession() : clearDevice());
    else if (!(await clearIfSynced())) return;
    hasLeft = true;
    if (data !== "keep") forgetImports();
    markSyncing(false);
    if (syncing.problem) dismissToast(describeProblem(syncing.problem));
    syncing.problem = undefined;
    // Offline, the server is not told, and the session expires by itself.
    if (token) void logOut(token);
  });
  return hasLeft;
}

import { markSyncing } from "#db/local/syncing.ts";
import { beginSession, clearDevice, endSession, readAccount } from "#db/sync/account.ts";
import { clearIfSynced, countWaiting } from "#db/sync/replica.ts";
import type { Session } from "#engine/sync/credentials.ts";
import { logOut } from "#net/account-api.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { save } from "#ui/shared/storage/saving.ts";
import { dismissToast } from "#ui/shared/toasts.ts";
import { describeProblem } from "./problems.ts";
import { startSync, syncing, syncNow } from "./runner.ts";

/** Resolves to whether storage took it. */
export const enter = (session: Session) =>
  save(async () => {
    await beginSession(session);
    markSyncing(true);
    startSync();
    void syncNow();
  });

/** Syncs. Resolves to what keeps the server from confirming that it has all of this device's data, if anything. */
export async function checkCopy(): Promise<typeof syncing.problem | "waiting"> {
  await syncNow();
  if (!(await readOrSkip(readAccount))?.token) return "sessionEnded";
  return syncing.problem ?? ((await readOrSkip(countWaiting)) === 0 ? undefined : "waiting");
}

/** Resolves to whether it did. `removeIfCopied` does nothing unless the server confirms its copy now. */
export async function leave(data: "keep" | "remove" | "removeIfCopied"): Promise<boolean> {
  if (data === "removeIfCopied" && (await checkCopy())) return false;
  let hasLeft = false;
  await save(async () => {
    const token = (await readAccount())?.token;
    if (data !== "removeIfCopied") await (data === "keep" ? endSession() : clearDevice());
    else if (!(await clearIfSynced())) return;
    hasLeft = true;
    markSyncing(false);
    if (syncing.problem) dismissToast(describeProblem(syncing.problem));
    syncing.problem = undefined;
    // With no network the server is not told, and the session, now known to no one, expires.
    if (token) void logOut(token);
  });
  return hasLeft;
}

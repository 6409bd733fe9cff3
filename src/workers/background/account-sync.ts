/** Syncs the device with its account. A page and the service worker both run it. */
import { forgetProgress, inSyncTransaction, readAccount, updateAccount } from "#db/sync/account.ts";
import { planSync, prepareRequest, takeReply } from "#db/sync/replica.ts";
import { type AccountProblem, exchange } from "#net/account-api.ts";
import { keepChosenNames } from "./names-file.ts";

export const ACCOUNT_SYNC_TAG = "account-sync";

/** `unsendable`: everything synced except records that are too large, damaged or held back. */
export type SyncProblem = AccountProblem | "full" | "unsendable";

/** Whether another try may end differently. */
export const isPassing = (problem?: SyncProblem) =>
  problem === "unreachable" || problem === "serverFailed" || problem === "tooMany";

/** A late refusal of an old session must not end a new one. */
const dropToken = (token: string) =>
  inSyncTransaction("rw", async () => {
    if ((await readAccount())?.token === token) await updateAccount({ token: undefined });
  });

export async function syncAccount(): Promise<{ problem?: SyncProblem; keptBoth: number }> {
  let keptBoth = 0;
  let isUpToDate = false;
  let { batches, waiting } = await planSync();
  for (;;) {
    // Plan again, for records that were edited meanwhile or copied by a conflict.
    if (isUpToDate && batches.length === 0) ({ batches, waiting } = await planSync());
    const keys = batches.shift();
    const next = await prepareRequest(keys ?? []);
    if (!next) return { keptBoth };
    const { token, request } = next;
    if (isUpToDate && !keys) {
      await updateAccount({ syncedAt: Date.now() });
      // A page that shows names reports a failure, and the next sync tries again.
      await keepChosenNames().catch(() => {});
      return { keptBoth, problem: waiting > 0 ? "unsendable" : undefined };
    }
    if (isUpToDate && request.changes.length === 0) continue;
    const reply = await exchange(token, request);
    if (!reply.ok) {
      if (reply.problem === "sessionEnded") await dropToken(token);
      if (reply.problem !== "rolledBack" || request.cursor === 0)
        return { keptBoth, problem: reply.problem };
      await forgetProgress();
      continue;
    }
    keptBoth += await takeReply(token, reply.value);
    const { records, latest } = reply.value;
    // The server returns a record for each change that it accepts or overrules, so none means that it is full.
    if (records.length === 0 && request.changes.length > 0) return { keptBoth, problem: "full" };
    isUpToDate = (records.at(-1)?.revision ?? latest) === latest;
  }
}

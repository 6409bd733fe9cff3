import { beginSession, endSession } from "#db/account.ts";
import { markSyncing } from "#db/syncing.ts";
import type { Session } from "#engine/account/credentials.ts";
import { save } from "../storage/saving.ts";
import { startSync, syncNow } from "./runner.ts";

/** Each resolves to whether storage took it. */
export const enter = (session: Session) =>
  save(async () => {
    await beginSession(session);
    markSyncing(true);
    startSync();
    void syncNow();
  });

export const leave = (data: "keep" | "remove") =>
  save(async () => {
    await endSession(data);
    markSyncing(false);
  });

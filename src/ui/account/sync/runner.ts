/** Syncs an open page soon after an edit, when it comes back into view, and every minute while it is visible. */
import { t } from "@lingui/core/macro";
import { Dexie } from "dexie";
import { proxy } from "valtio";
import { isSyncing } from "#db/local/syncing.ts";
import { withReconnect } from "#db/reconnect.ts";
import { MINUTE, SECOND } from "#engine/shared/time.ts";
import { KINDS } from "#engine/sync/records.ts";
import { withWorker } from "#ui/shared/device/with-worker.ts";
import { showError, showToast } from "#ui/shared/toasts.ts";
import {
  ACCOUNT_SYNC_TAG,
  isPassing,
  type SyncProblem,
  syncAccount,
} from "#workers/background/account-sync.ts";
import { describeProblem } from "./problems.ts";

/** So that typing a note causes one sync, and not one for each key. */
const PAUSE = 2 * SECOND;

export const syncing = proxy<{ isBusy: boolean; problem?: SyncProblem | "storage" }>({
  isBusy: false,
});

let last: Promise<void> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;
let isStarted = false;

const leaveToWorker = () => withWorker(({ sync }) => sync?.register(ACCOUNT_SYNC_TAG));

async function run(): Promise<void> {
  syncing.isBusy = true;
  try {
    const { problem, keptBoth } = await withReconnect(syncAccount);
    if (isPassing(problem)) leaveToWorker();
    if (keptBoth > 0)
      showToast({ text: t`Something was changed on two devices. Both versions are kept.` });
    // The player must act on these, and may not be on the settings page.
    if ((problem === "full" || problem === "sessionEnded") && problem !== syncing.problem)
      showError(describeProblem(problem));
    syncing.problem = problem;
  } catch {
    syncing.problem = "storage";
  }
  syncing.isBusy = false;
}

/** Starts after any sync in progress. It never rejects. */
export function syncNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  last = last.then(run);
  return last;
}

function syncSoon(): void {
  if (!isSyncing()) return;
  clearTimeout(timer);
  timer = setTimeout(syncNow, PAUSE);
}

function syncIfShown(): void {
  if (isSyncing() && !document.hidden) void syncNow();
}

export function startSync(): void {
  if (isStarted) return;
  isStarted = true;
  // Fires for writes by other tabs and the service worker too. A part is named idb://database/table/index.
  Dexie.on("storagemutated", (parts) => {
    const tables = Object.keys(parts).map((part) => part.split("/")[3]);
    if (KINDS.some((kind) => tables.includes(kind))) syncSoon();
  });
  addEventListener("online", syncIfShown);
  setInterval(syncIfShown, MINUTE);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) syncIfShown();
    else if (timer) {
      // The page may be frozen or closed before this sync finishes.
      leaveToWorker();
      void syncNow();
    }
  });
  void syncNow();
}

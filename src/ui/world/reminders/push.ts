/** Tells our server what to push, whenever that changes. */
import { t } from "@lingui/core/macro";
import { proxy } from "valtio";
import { keepFeed, readFeed } from "#db/caches/feeds.ts";
import { MINUTE } from "#engine/shared/time.ts";
import { isPollDue } from "#engine/world/polling.ts";
import { MAX_REMINDERS } from "#engine/world/reminders/reminder.ts";
import { namesFileOf } from "#ui/game/data/world-names.ts";
import { wordingOf } from "#ui/game/labels/reminders.ts";
import { offline } from "#ui/shared/device/updates.ts";
import { withWorker } from "#ui/shared/device/with-worker.ts";
import { language } from "#ui/shared/i18n/language.ts";
import { showError } from "#ui/shared/toasts.ts";
import {
  isPassing,
  PUSH_SYNC_TAG,
  type PushState,
  syncPush,
} from "#workers/background/push-sync.ts";
import { activeWorker, permission } from "./permission.ts";
import { currentTiming, reminders } from "./store.ts";

/** `state` is undefined until checked. With no reminders, it is checked only once the panel `isShown`. */
export const push = proxy({ state: undefined as PushState | undefined, isShown: false });

/** The server may learn at any time that the subscription has ended, and a phone can go days without restarting the app. */
const RECHECK_AFTER = 5 * MINUTE;

/** True while the state is still unknown too, since the server probably has the last schedule. */
export const expectsPush = () =>
  permission() === "granted" && navigator.onLine && (push.state ?? "on") === "on";

const last = { facts: "", triedAt: 0, failures: 0 };
let isRunning = false;

async function send(): Promise<PushState | undefined> {
  const list = reminders.list ?? [];
  const worker = await activeWorker();
  // With a subscription, the server may still hold reminders that were removed offline.
  const isNeeded =
    list.length > 0 || push.isShown || (await worker?.pushManager?.getSubscription());
  if (!isNeeded) return undefined;
  const wordings = await Promise.all(list.map(async ({ id, rule }) => [id, await wordingOf(rule)]));
  const countBefore = Object.keys((await readFeed("pushPlan"))?.wordings ?? {}).length;
  await keepFeed("pushPlan", {
    timing: currentTiming(),
    wordings: Object.fromEntries(wordings),
    namesFile: namesFileOf(language.active),
  });
  const state = "serviceWorker" in navigator ? await syncPush(worker) : "unsupported";
  const count = list.length;
  // Only a sync or an import goes past the limit, and either may happen on any page.
  if (
    count > Math.max(MAX_REMINDERS, countBefore) &&
    state !== "noServer" &&
    state !== "unsupported"
  )
    showError(
      t`You now have ${count} reminders. Only the oldest ${MAX_REMINDERS} reach you with the app closed.`,
      true,
    );
  return state;
}

export function syncPushAgain(): void {
  last.facts = "";
}

/** Cheap when nothing has changed, so it can be called each second. A failure is tried again, with back-off. */
export async function keepPushInStep(): Promise<void> {
  const { list } = reminders;
  const timing = list?.length ? currentTiming() : undefined;
  const facts = JSON.stringify([
    list,
    timing,
    language.active,
    permission(),
    offline,
    push.isShown,
  ]);
  const isSubscribed = push.state === "on" || push.state === "pushRefused";
  const isRetryDue = isSubscribed
    ? !document.hidden && Math.abs(Date.now() - last.triedAt) > RECHECK_AFTER
    : last.failures > 0 && isPollDue(last, Date.now());
  if (!list || isRunning || (facts === last.facts && !isRetryDue)) return;
  isRunning = true;
  last.facts = facts;
  // Without storage there are no reminders to push.
  push.state = await send().catch(() => "unsupported" as const);
  const hasFailed = push.state !== undefined && isPassing(push.state);
  Object.assign(last, { triedAt: Date.now(), failures: hasFailed ? last.failures + 1 : 0 });
  // In case the app is closed before the network returns.
  if (hasFailed && permission() === "granted")
    withWorker(({ sync }) => sync?.register(PUSH_SYNC_TAG));
  isRunning = false;
}

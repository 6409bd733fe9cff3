/** Keeps our server's copy of the reminders in step. A page and the service worker both run it. */
import { toUint8Array } from "js-base64";
import { readFeed } from "#db/caches/feeds.ts";
import { readReminders } from "#db/player/reminders.ts";
import { SECOND } from "#engine/shared/time.ts";
import { isReady, MAX_REMINDERS } from "#engine/world/reminders/reminder.ts";
import { fetchPushKey, type PushAnswer, type Subscription, sendSchedule } from "#net/push-api.ts";

export const PUSH_SYNC_TAG = "push-schedule";

/** Where the vendor's service cannot be reached, subscribing neither succeeds nor fails. */
const SUBSCRIBE_TIMEOUT = 20 * SECOND;

export type PushState =
  PushAnswer | "unsupported" | "noServer" | "noWorker" | "needsPermission" | "noPushService";

/** Whether another try may end differently. */
export const isPassing = (state: PushState) =>
  ["unreachable", "serverFailed", "noPushService", "ended"].includes(state);

async function subscribe(manager: PushManager, key: string): Promise<PushSubscription> {
  const applicationServerKey = new Uint8Array(toUint8Array(key));
  const old = await manager.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  // A server that has lost its database has new keys.
  if (oldKey && new Uint8Array(oldKey).join() !== applicationServerKey.join())
    await old.unsubscribe();
  else if (old) return old;
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** This device's subscription, made if need be, or the reason why there can be none. */
async function pushSubscription(
  registration?: ServiceWorkerRegistration,
): Promise<Subscription | PushState> {
  const server = await fetchPushKey(import.meta.env.BASE_URL);
  if (server === "noServer") return server;
  if (!registration) return "noWorker";
  const { pushManager } = registration;
  if (!pushManager || typeof Notification === "undefined") return "unsupported";
  if (typeof server === "string") return server;
  if (Notification.permission !== "granted") return "needsPermission";
  const subscription = await Promise.race([
    subscribe(pushManager, server.key).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, SUBSCRIBE_TIMEOUT)),
  ]);
  return (subscription?.toJSON() as Subscription | undefined) ?? "noPushService";
}

/** Makes a request with the subscription. If it has ended, which a browser does not notice, subscribes again and retries. */
export async function withSubscription(
  registration: ServiceWorkerRegistration | undefined,
  request: (subscription: Subscription) => Promise<PushAnswer>,
): Promise<PushState> {
  async function ask(): Promise<PushState> {
    const subscription = await pushSubscription(registration);
    return typeof subscription === "string" ? subscription : request(subscription);
  }
  const state = await ask();
  if (state !== "ended") return state;
  await (await registration?.pushManager.getSubscription())?.unsubscribe().catch(() => {});
  return ask();
}

async function send(subscription: Subscription): Promise<PushAnswer> {
  const plan = await readFeed("pushPlan");
  if (!plan) return "on";
  const reminders = (await readReminders())
    .slice(0, MAX_REMINDERS)
    .filter((reminder) => plan.wordings[reminder.id] && isReady(reminder))
    .map((reminder) => ({ ...reminder, ...plan.wordings[reminder.id] }));
  const schedule = { format: 1, subscription, ...plan.timing, reminders } as const;
  return sendSchedule(import.meta.env.BASE_URL, schedule);
}

/** One at a time across tabs, so that an older schedule never overtakes a newer. */
export const syncPush = (registration?: ServiceWorkerRegistration): Promise<PushState> =>
  navigator.locks.request(PUSH_SYNC_TAG, () => withSubscription(registration, send));

import { claimAnnouncement, deleteReminders, readReminders } from "#db/reminders.ts";
import { parseJson } from "#engine/json.ts";
import { type Announcement, isSingle } from "#engine/reminders/reminder.ts";
import { showNotification } from "../notifications.ts";
import { isPassing, PUSH_SYNC_TAG, syncPush } from "../push-sync.ts";
import { onSync } from "./background-sync.ts";

declare const self: ServiceWorkerGlobalScope;

const EVENTS_PAGE = `${import.meta.env.BASE_URL}alerts`;

const isAnnouncement = (message: Partial<Announcement>): message is Announcement =>
  message.format === 1 &&
  [message.title, message.body, message.reminderId, message.key].every(
    (field) => typeof field === "string",
  );

/** Every push shows something, even a repeat or one that cannot be read: browsers end a subscription that stays silent. */
async function receive(text: string): Promise<void> {
  const message: Partial<Announcement> = Object(parseJson(text));
  if (!isAnnouncement(message)) return self.registration.showNotification("Voidsmith");
  const isFirst = await claimAnnouncement(message).catch(() => true);
  await showNotification(self.registration, message, !isFirst);
}

/** A reminder that recurs outlives the click. */
async function finish(reminderId?: string): Promise<void> {
  const reminder = (await readReminders()).find(({ id }) => id === reminderId);
  if (reminder && isSingle(reminder.rule)) await deleteReminders([reminder.id]);
}

/** An open page stays where it is, since the player may be in the middle of a build. */
async function openApp(): Promise<unknown> {
  const pages = await self.clients.matchAll({ type: "window" });
  const page = pages.find(({ url }) => new URL(url).pathname === EVENTS_PAGE) ?? pages.at(0);
  return page ? page.focus() : self.clients.openWindow(EVENTS_PAGE);
}

async function resend(): Promise<void> {
  const state = await syncPush(self.registration);
  if (isPassing(state)) throw new Error(`Push schedule: ${state}`);
}

export function deliverReminders(): void {
  self.addEventListener("push", (event) => event.waitUntil(receive(event.data?.text() ?? "")));
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(Promise.allSettled([finish(event.notification.data?.reminderId), openApp()]));
  });
  self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resend()));
  onSync("sync", PUSH_SYNC_TAG, resend);
}

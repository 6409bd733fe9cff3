import { deleteReminders, readReminders } from "#db/player/reminders.ts";
import { ruleKey } from "#engine/world/reminders/occurrences.ts";
import { type Announcement, isSingle } from "#engine/world/reminders/reminder.ts";
import { showPush } from "../background/notifications.ts";
import { isPassing, PUSH_SYNC_TAG, syncPush } from "../background/push-sync.ts";
import { onSync } from "./background-sync.ts";

declare const self: ServiceWorkerGlobalScope;

const EVENTS_PAGE = `${import.meta.env.BASE_URL}alerts`;

/** Deletes the clicked reminder, unless it recurs. */
async function finish({ reminderId, event }: Partial<Announcement>): Promise<void> {
  const done = (await readReminders()).filter(
    ({ id, rule }) => isSingle(rule) && (id === reminderId || ruleKey(rule) === event),
  );
  await deleteReminders(done.map(({ rule }) => rule));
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
  self.addEventListener("push", (event) =>
    event.waitUntil(showPush(self.registration, event.data?.text() ?? "")),
  );
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(Promise.allSettled([finish(event.notification.data ?? {}), openApp()]));
  });
  self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resend()));
  onSync("sync", PUSH_SYNC_TAG, resend);
}

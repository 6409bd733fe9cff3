/** How a page and the service worker both show a reminder. */
import { readFeed } from "#db/caches/feeds.ts";
import { readFile } from "#db/caches/files.ts";
import { claimAnnouncement } from "#db/player/reminders.ts";
import { parseJson } from "#engine/shared/json.ts";
import { translate } from "#engine/world/names.ts";
import { type Announcement, eventOf } from "#engine/world/reminders/reminder.ts";
import { decodeJson } from "#net/decode-json.ts";

const isAnnouncement = (message: Partial<Announcement>): message is Announcement =>
  message.format === 1 &&
  [message.title, message.body, message.reminderId, message.key].every(
    (field) => typeof field === "string",
  );

async function nameOfNode(node: string): Promise<string> {
  const plan = await readFeed("pushPlan");
  const file = plan && (await readFile(plan.namesFile));
  return file ? translate(decodeJson(file.bytes), node) : node;
}

/** The time is filled in at the last moment, so that it is in the device's present time zone. */
export async function bodyOf({ body, at, node = "" }: Announcement): Promise<string> {
  const fields = {
    time: new Date(at).toLocaleTimeString(undefined, { timeStyle: "short" }),
    node: node && (await nameOfNode(node).catch(() => node)),
  };
  return body.replace(/\{(time|node)\}/g, (_, name: keyof typeof fields) => fields[name]);
}

/**
 * A repeat takes the place of the first, without a sound. The first is closed here, since iOS does
 * not merge notifications by tag (WebKit bug 258922).
 */
export async function showNotification(
  registration: ServiceWorkerRegistration,
  announcement: Announcement,
  isRepeat = false,
): Promise<void> {
  const tag = eventOf(announcement);
  const body = await bodyOf(announcement);
  const earlier = isRepeat ? await registration.getNotifications({ tag }).catch(() => []) : [];
  for (const notification of earlier) notification.close();
  await registration.showNotification(announcement.title, {
    body,
    icon: `${import.meta.env.BASE_URL}icons/192.png`,
    tag,
    silent: isRepeat || undefined,
    data: announcement,
  });
}

/**
 * Every push shows something, even a repeat or one that cannot be read: browsers end a subscription
 * that stays silent. One at a time, so that a repeat finds the first.
 */
export async function showPush(registration: ServiceWorkerRegistration, text: string) {
  const message: Partial<Announcement> = Object(parseJson(text));
  return navigator.locks.request("show-push", async () => {
    if (!isAnnouncement(message)) return registration.showNotification("Voidsmith");
    const isFirst = await claimAnnouncement(message).catch(() => true);
    return showNotification(registration, message, !isFirst);
  });
}

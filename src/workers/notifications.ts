/** How a page and the service worker both show a reminder. */
import { readFeed } from "#db/feeds.ts";
import { readFile } from "#db/files.ts";
import type { Announcement } from "#engine/reminders/reminder.ts";
import { translate } from "#engine/world/names.ts";
import { decodeJson } from "#net/decode-json.ts";

async function nameOfNode(node: string): Promise<string> {
  const plan = await readFeed("pushPlan");
  const file = plan && (await readFile(plan.namesFile));
  return file ? translate(decodeJson(file.bytes), node) : node;
}

/** The time is filled in only now, so that it is right in whatever zone the device has come to. */
export async function bodyOf({ body, at, node = "" }: Announcement): Promise<string> {
  const fields = {
    time: new Date(at).toLocaleTimeString(undefined, { timeStyle: "short" }),
    node: node && (await nameOfNode(node).catch(() => node)),
  };
  return body.replace(/\{(time|node)\}/g, (_, name: keyof typeof fields) => fields[name]);
}

/** A repeat has the tag of the first, and so takes its place without a sound. */
export const showNotification = async (
  registration: ServiceWorkerRegistration,
  announcement: Announcement,
  isRepeat = false,
) =>
  registration.showNotification(announcement.title, {
    body: await bodyOf(announcement),
    icon: `${import.meta.env.BASE_URL}icons/192.png`,
    tag: `${announcement.reminderId} ${announcement.key}`,
    silent: isRepeat || undefined,
    data: announcement,
  });

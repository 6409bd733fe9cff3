import { claimAnnouncement } from "#db/player/reminders.ts";
import type { Announcement } from "#engine/world/reminders/reminder.ts";
import { isIos } from "#ui/shared/device/install.ts";
import { showToast } from "#ui/shared/toasts.ts";
import { bodyOf, showNotification } from "#workers/background/notifications.ts";
import { activeWorker, permission } from "./permission.ts";

/** Where storage fails, this alone keeps a reminder from sounding each second. */
const handled = new Set<string>();

async function showInPage(announcement: Announcement): Promise<void> {
  showToast({ text: `${announcement.title} · ${await bodyOf(announcement)}`, lasting: true });
}

/**
 * Once, however many tabs are open: as a notification, or else in a page that is in view. A late
 * push must still be shown, and iOS would put it beside the page's, so there it is left the only one.
 */
export async function announce(announcement: Announcement, mayBePushed = false): Promise<void> {
  const notifies = permission() === "granted" && !(mayBePushed && isIos());
  const worker = notifies ? await activeWorker() : undefined;
  const id = `${announcement.reminderId} ${announcement.key}`;
  if (handled.has(id) || (!worker && document.hidden)) return;
  handled.add(id);
  if (!(await claimAnnouncement(announcement).catch(() => true))) return;
  if (!worker) return showInPage(announcement);
  await showNotification(worker, announcement).catch(() => showInPage(announcement));
}

import { claimAnnouncement } from "#db/player/reminders.ts";
import type { Announcement } from "#engine/world/reminders/reminder.ts";
import { isIos } from "#ui/shared/device/install.ts";
import { showToast } from "#ui/shared/toasts.ts";
import { bodyOf, showNotification } from "#workers/background/notifications.ts";
import { activeWorker, permission } from "./permission.ts";

/** Keeps a reminder from sounding every second when storage fails. */
const handled = new Set<string>();

async function showInPage(announcement: Announcement): Promise<void> {
  showToast({ text: `${announcement.title} · ${await bodyOf(announcement)}`, lasting: true });
}

/**
 * Shows a reminder once across all tabs: as a notification, or else as a toast in a visible page.
 * On iOS, one that may also be pushed gets only the toast, since iOS would show both notifications.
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

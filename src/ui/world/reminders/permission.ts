import { t } from "@lingui/core/macro";
import { showError } from "#ui/shared/toasts.ts";

export type Permission = NotificationPermission | "unsupported";

/** An iPhone's browser tab and a page on plain HTTP have no notifications at all. */
export const permission = (): Permission =>
  typeof Notification === "undefined" || !("serviceWorker" in navigator)
    ? "unsupported"
    : Notification.permission;

/** Warns if permission is denied. The reminder is still kept, for toasts and the calendar. */
export async function askPermission(): Promise<void> {
  if (permission() === "default") await Notification.requestPermission();
  if (permission() === "denied")
    showError(t`Notification permission is denied, cannot be displayed properly`);
}

/** The service worker, once it is installed. */
export async function activeWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return registration?.active ? registration : undefined;
}

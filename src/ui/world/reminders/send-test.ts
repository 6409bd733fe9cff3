import { t } from "@lingui/core/macro";
import { announcementOf, TEST_ID } from "#engine/world/reminders/reminder.ts";
import { askForTestPush } from "#net/push-api.ts";
import { showError, showToast } from "#ui/shared/toasts.ts";
import { withSubscription } from "#workers/background/push-sync.ts";
import { announce } from "./announce.ts";
import { activeWorker, askPermission, permission } from "./permission.ts";
import { syncPushAgain } from "./push.ts";

/** Tests the whole path: our server, the browser vendor's push service, then the service worker. */
async function testPush(worker: ServiceWorkerRegistration): Promise<void> {
  const state = await withSubscription(worker, (subscription) =>
    askForTestPush(import.meta.env.BASE_URL, {
      format: 1,
      subscription,
      title: t`Test from the server`,
      body: t`Reminders reach you with the app closed.`,
    }),
  );
  if (state === "on")
    showToast({
      text: t`Two tests are on their way: one from this page, and one from the server.`,
    });
  else if (state !== "noServer" && state !== "unsupported")
    showError(t`The server's test could not be sent. Try again in a moment.`);
  // The test may have renewed the subscription or shown that it has ended.
  syncPushAgain();
}

export async function sendTest(): Promise<void> {
  await askPermission();
  const now = Date.now();
  const wording = {
    title: t`Test from this page`,
    body: t`Reminders reach you with the app open.`,
  };
  await announce(announcementOf(TEST_ID, wording, { key: `page ${now}`, at: now }));
  const worker = await activeWorker();
  if (worker && permission() === "granted") await testPush(worker);
}

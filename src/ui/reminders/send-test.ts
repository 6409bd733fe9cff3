import { t } from "@lingui/core/macro";
import { announcementOf, TEST_ID } from "#engine/reminders/reminder.ts";
import { askForTestPush } from "#net/push-api.ts";
import { pushSubscription } from "#workers/push-sync.ts";
import { showToast } from "../components/toasts.tsx";
import { announce } from "./announce.ts";
import { activeWorker, askPermission, permission } from "./permission.ts";
import { push, syncPushAgain } from "./push.ts";

const GONE = 410;

/** The whole way: from the server, through the browser vendor's service, to the service worker. */
async function testPush(worker: ServiceWorkerRegistration): Promise<void> {
  const subscription = await pushSubscription(worker);
  if (typeof subscription === "string") {
    push.state = subscription;
    return;
  }
  const problem = await askForTestPush(import.meta.env.BASE_URL, {
    format: 1,
    subscription,
    title: t`Test from the server`,
    body: t`Reminders reach you with the app closed.`,
  });
  if (!problem)
    return showToast({
      text: t`Two tests are on their way: one from this page, and one from the server.`,
    });
  showToast({ tone: "bad", text: t`The server's test could not be sent. Try again in a moment.` });
  // The browser may go on offering a subscription that its service has ended.
  if (problem.kind === "refused" && problem.status === GONE)
    await (await worker.pushManager.getSubscription())?.unsubscribe();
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

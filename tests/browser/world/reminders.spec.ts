import { DAY, HOUR, MINUTE } from "#engine/shared/time.ts";
import { stretchesAfter } from "#engine/world/cycles.ts";
import { startMocks } from "../../../scripts/mocks/companion.ts";
import { arbitrationSchedule, worldFeed } from "../../../scripts/mocks/world-feed.ts";
import { test as base, button, choose, dialog, expect, panel, toast } from "../fixtures.ts";

/** Stands in for the browser vendor's side. The nth subscription is the device `phone-n`. */
const mockSubscribing = (context, mocks) =>
  context.addInitScript(({ endpoint, keys }) => {
    const current = () => ({
      options: {},
      toJSON: () => ({ endpoint: endpoint + localStorage.made, keys }),
      unsubscribe: async () => localStorage.removeItem("subscribed"),
    });
    PushManager.prototype.getSubscription = async () =>
      localStorage.subscribed ? current() : null;
    PushManager.prototype.subscribe = async () => {
      Object.assign(localStorage, { subscribed: 1, made: Number(localStorage.made ?? 0) + 1 });
      return current();
    };
  }, mocks.push.subscribe("phone-"));

const test = base.extend({
  /** Our server with mock feeds and a mock push service, to which the browser subscribes. */
  server: async ({ context }, use) => {
    const mocks = await startMocks();
    mocks.replies.set("/arbitrations", arbitrationSchedule(Date.now()));
    mocks.replies.set("/parsed", JSON.stringify(worldFeed(Date.now())));
    const { url } = await mocks.startInstance({ SITE_DIRECTORY: "dist" });
    await mockSubscribing(context, mocks);
    await use({ url, push: mocks.push });
    await mocks.stop();
  },
});

test.use({ serviceWorkers: "allow", permissions: ["notifications", "screen-wake-lock"] });

/** Chromium may lose a notification from this list if it is read while that one is being shown. */
const notifications = (page) =>
  page.evaluate(async () => {
    const worker = await navigator.serviceWorker.ready;
    const shown = await navigator.locks.request("show-push", () => worker.getNotifications());
    return shown.map(({ title, body }) => `${title} | ${body}`).sort();
  });
const listed = (page) => button(panel(page, "Reminders"), /^Remove/);

/** Writes reminders as a sync does, and opens the page again. */
async function bring(page, rules) {
  await page.evaluate(async (rules) => {
    const opening = indexedDB.open("voidsmith");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("reminders", "readwrite");
    for (const [updatedAt, rule] of rules.entries())
      writing.objectStore("reminders").put({ id: crypto.randomUUID(), format: 1, rule, updatedAt });
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  }, rules);
  await page.reload();
}

test("with the app open in two tabs, a reminder sounds once, after a sleep and a change of time zone @whole-browser", async ({
  page,
  context,
}) => {
  const shown = [];
  await context.exposeFunction("report", (text) => shown.push(text));
  await context.addInitScript(() => {
    const { showNotification } = ServiceWorkerRegistration.prototype;
    ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
      await showNotification.call(this, title, options);
      window.report(`${title} | ${options.body}`);
    };
    const { request } = WakeLock.prototype;
    WakeLock.prototype.request = async function () {
      window.lock = await request.call(this);
      return window.lock;
    };
  });
  const devtools = await context.newCDPSession(page);
  const travelTo = (timezoneId) => devtools.send("Emulation.setTimezoneOverride", { timezoneId });
  await travelTo("UTC");
  // The nights on Cetus begin at 13:39, 16:09 and 18:39 UTC.
  await context.clock.install({ time: Date.UTC(2027, 0, 1, 12, 0) });
  await page.goto("/alerts");
  await expect(panel(page, "Reminders")).toContainText(/App open Works.*has no Voidsmith server/, {
    timeout: 60_000,
  });

  await page.getByRole("switch", { name: "Keep the screen awake" }).click();
  await expect.poll(() => page.evaluate(() => window.lock?.released)).toBe(false);
  await page.getByRole("switch", { name: "Keep the screen awake" }).click();
  await expect.poll(() => page.evaluate(() => window.lock.released)).toBe(true);

  await button(panel(page, "World clocks"), /^Cetus/).click();
  await button(dialog(page), /Night · 13:39/).click();
  await page.keyboard.press("Escape");
  await button(page, "Every night").click();
  await page.getByLabel("From").fill("00:00");
  await page.getByLabel("To", { exact: true }).fill("01:00");
  await button(page, "Add reminder").click();
  const other = await context.newPage();
  await other.goto("/alerts");
  await expect(listed(other)).toHaveCount(2);

  await context.clock.fastForward(96 * MINUTE);
  await expect.poll(() => shown).toHaveLength(1);
  await expect
    .poll(() => notifications(page))
    .toEqual([expect.stringMatching(/^Cetus: Night \| At \d\d:\d9$/)]);

  // No browser lets a test tap a notification, so the worker is handed the event.
  await context.serviceWorkers()[0].evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    self.dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  });
  await expect(listed(other)).toHaveCount(1);
  await expect.poll(() => notifications(page)).toEqual([]);
  expect(shown).toHaveLength(1);
  await other.close();

  // This page has no clock, and still reminds.
  await page.goto("/eula");

  await travelTo("Asia/Shanghai");
  await context.clock.fastForward(2.5 * HOUR);
  await expect.poll(() => shown.slice(1)).toEqual(["Cetus: Night | At 00:09"]);
});

test("with the app closed, the server's push wakes a stopped service worker @whole-browser", async ({
  page,
  context,
  server: { url, push },
}) => {
  // The page's clock stands before the reminder is due, and the server's after.
  const [change] = stretchesAfter({ cycle: "vallis" }, Date.now() + 5 * MINUTE, 1);
  await page.clock.setFixedTime(change.start - 31 * MINUTE);
  await context.route("**/api/time", (route) => route.abort());
  await page.goto(`${url}/setting`);
  await choose(page, "Minutes in advance", "30 min");
  await page.getByRole("link", { name: "World", exact: true }).click();
  await expect(panel(page, "Reminders")).toContainText("App closed Works, by push", {
    timeout: 60_000,
  });
  await expect(panel(page, "Sortie")).toContainText("Captain Vor");

  await button(page, "Send a test").click();
  await expect(page.getByText("Two tests are on their way")).toBeVisible();
  await button(panel(page, "World clocks"), /^Orb Vallis/).click();
  await dialog(page)
    .locator(`button:has([datetime="${new Date(change.start).toISOString()}"])`)
    .click();
  await expect.poll(() => push.received.length).toBe(2);

  // A page of the origin that runs none of the app.
  await page.goto(`${url}/manifest.webmanifest`);
  const devtools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.once("ServiceWorker.workerRegistrationUpdated", resolve),
  );
  await devtools.send("ServiceWorker.enable");
  const [{ registrationId }] = (await registered).registrations;
  await devtools.send("ServiceWorker.stopAllWorkers");
  const [testPush, reminder] = push.received.map(({ read }) => read());
  for (const data of [reminder, reminder, testPush, "not a message"])
    await devtools.send("ServiceWorker.deliverPushMessage", { origin: url, registrationId, data });

  await expect
    .poll(() => notifications(page))
    .toEqual([
      expect.stringMatching(new RegExp(`^Orb Vallis: ${change.state} \\| At \\d+:\\d\\d`, "i")),
      "Test from the server | Reminders reach you with the app closed.",
      "Test from this page | Reminders reach you with the app open.",
      "Voidsmith | ",
    ]);
});

test("an iPhone renews an ended subscription, leaves the notifying to the push, and is told of the limit @whole-browser", async ({
  page,
  context,
  server: { url, push },
}) => {
  push.answers.set("phone-1", () => new Response(null, { status: 410 }));
  await context.addInitScript(() =>
    Object.defineProperty(navigator, "userAgent", { value: "iPhone" }),
  );
  await page.goto(`${url}/alerts`);
  await expect(panel(page, "Reminders")).toContainText(/Works, by push.*Calendar Nothing to add/, {
    timeout: 60_000,
  });

  // The push never comes, so the page shows the reminder itself and then sends its schedule again.
  const trader = (after) => ({ kind: "trader", at: Date.now() + after });
  await bring(page, [
    trader(4 * MINUTE),
    { kind: "fissure", tier: "Axi" },
    { kind: "fissure", tier: "Axi" },
  ]);
  await expect(listed(page)).toHaveCount(2);
  await expect(toast(page, "Baro Ki'Teer arrives")).toBeVisible({ timeout: 30_000 });
  await expect.poll(() => page.evaluate(() => localStorage.made)).toBe("2");
  expect(await notifications(page)).toEqual([]);
  await button(page, "Send a test").click();
  await expect
    .poll(() => push.received.map(({ device }) => device))
    .toEqual(["phone-1", "phone-2"]);

  await bring(
    page,
    Array.from({ length: 100 }, (_, day) => trader((day + 1) * DAY)),
  );
  await expect(toast(page, "You now have 102 reminders")).toBeVisible();
  await expect(panel(page, "Reminders")).toContainText("Only the oldest 100 of your 102");
  await expect(page.getByText("Only with the app open")).toHaveCount(2);
});

import { stretchesAfter } from "#engine/world/cycles.ts";
import { HOUR, MINUTE } from "#engine/world/time.ts";
import { startMocks } from "../../scripts/mocks/companion.ts";
import { arbitrationSchedule, worldFeed } from "../../scripts/mocks/world-feed.ts";
import { test as base, button, choose, dialog, expect, panel } from "./fixtures.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies
  mocks: async ({}, use) => {
    const mocks = await startMocks();
    await use(mocks);
    await mocks.stop();
  },
});

test.use({ serviceWorkers: "allow", permissions: ["notifications", "screen-wake-lock"] });

const notifications = (page) =>
  page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body }) => `${title} | ${body}`).sort();
  });
const listed = (page) => button(panel(page, "Reminders"), /^Remove/);

test("with the app open in two tabs, a reminder sounds once, after a sleep and a journey", async ({
  page,
  context,
}) => {
  const shown = [];
  await context.exposeFunction("report", (text) => shown.push(text));
  await context.addInitScript(() => {
    const { showNotification } = ServiceWorkerRegistration.prototype;
    ServiceWorkerRegistration.prototype.showNotification = function (title, options) {
      window.report(`${title} | ${options.body}`);
      return showNotification.call(this, title, options);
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

  // The intro page has no clock, and still reminds.
  await page.goto("/");

  await travelTo("Asia/Shanghai");
  await context.clock.fastForward(2.5 * HOUR);
  await expect.poll(() => shown.slice(1)).toEqual(["Cetus: Night | At 00:09"]);
});

test("with the app closed, the server's push wakes a stopped service worker", async ({
  page,
  context,
  mocks,
}) => {
  mocks.replies.set("/arbitrations", arbitrationSchedule(Date.now()));
  mocks.replies.set("/parsed", JSON.stringify(worldFeed(Date.now())));
  const { url } = await mocks.startInstance({ SITE_DIRECTORY: "dist" });
  // Subscribing needs the browser vendor's service.
  await context.addInitScript((json) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => json });
  }, mocks.push.subscribe("phone"));

  // The page's clock stands before the reminder is due, and the server's after.
  const [change] = stretchesAfter({ cycle: "vallis" }, Date.now() + 5 * MINUTE, 1);
  await page.clock.setFixedTime(change.start - 31 * MINUTE);
  await page.goto(`${url}/setting`);
  await choose(page, "Minutes in advance", "30 min");
  await page.getByRole("link", { name: /Events$/ }).click();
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
  await expect.poll(() => mocks.push.received.length).toBe(2);

  // A page of the origin that runs none of the app.
  await page.goto(`${url}/manifest.webmanifest`);
  const devtools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.once("ServiceWorker.workerRegistrationUpdated", resolve),
  );
  await devtools.send("ServiceWorker.enable");
  const [{ registrationId }] = (await registered).registrations;
  await devtools.send("ServiceWorker.stopAllWorkers");
  const [trial, reminder] = mocks.push.received.map(({ read }) => read());
  for (const data of [reminder, reminder, trial, "not a message"])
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

import { startMocks } from "../../../scripts/mocks/companion.ts";
import { startMailServer } from "../../../scripts/mocks/mail-server.ts";
import { clientOf, hashOf } from "../../unit/helpers/accounts.ts";
import {
  test as base,
  button,
  choose,
  DESKTOP,
  dialog,
  equip,
  expect,
  expectSoundScreen,
  panel,
  saveAs,
  waitForOfflineCopy,
} from "../fixtures.ts";

const USER = "lotus@example.com";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies
  mail: async ({}, use) => {
    const mail = await startMailServer();
    await use(mail);
    await mail.stop();
  },
  site: async ({ mail }, use) => {
    const mocks = await startMocks();
    const variables = { ...mail.variables, SITE_DIRECTORY: "dist", LOGINS_PER_MINUTE: "100" };
    await use(await mocks.startInstance(variables));
    await mocks.stop();
  },
});

const account = (page) => panel(page, "Account and sync");
const builds = (page) => page.getByRole("list", { name: "Saved builds" }).locator("strong");
const synced = (page) => expect(account(page)).toContainText("Synced", { timeout: 30_000 });

async function saveAll(page, names) {
  for (const name of names) {
    await saveAs(page, name);
    await expect(dialog(page)).toBeHidden();
  }
}

async function submit(page, action, password = "hunter22", user = USER) {
  await page.getByLabel("Email").fill(user);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, action).click();
}

base("on a static host, the form checks its fields and points to backup", async ({ page }) => {
  await page.goto("/login");
  await expect(page.getByText("This site has no Voidsmith server")).toBeVisible();
  await expect(button(page, "Log in")).toBeDisabled();
  await page.getByPlaceholder("Your email").fill("lotus@");
  await page.getByPlaceholder("Your password").fill("12345");
  await page.keyboard.press("Tab");
  await expect(page.locator("form")).toContainText(/Invalid email.*Invalid password/);
  await expectSoundScreen(page);
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await expect(button(page, "Send reset link")).toBeDisabled();
  await page.getByRole("link", { name: /backup file/ }).click();
  await expect(button(page, "Export backup")).toBeInViewport();
});

test.use({ reducedMotion: "no-preference" });

test("an account is made, its password reset and changed, and then deleted", async ({
  page,
  mail,
}) => {
  await page.goto("/login");
  await page.evaluate(() =>
    addEventListener("animationstart", ({ animationName }) => {
      window.shook ||= animationName === "shake";
    }),
  );
  await button(page, "Log in").click();
  await expect(page.locator("form")).toContainText(/Invalid email.*Password required/);
  await page.waitForFunction(() => window.shook);
  await page.getByRole("radio", { name: "Register" }).check();
  await submit(page, "Register");
  await expect(page.getByRole("alert")).toHaveText("Please agree to the terms first.");
  await expectSoundScreen(page);
  await page.getByRole("checkbox").check();
  await button(page, "Register").click();
  await synced(page);

  await page.goto("/forgetpass");
  await page.getByLabel("Email").fill(USER);
  await button(page, "Send reset link").click();
  await expect.poll(() => mail.inbox).toHaveLength(1);
  await expectSoundScreen(page);
  await page.goto(/\/forgetpass#\S+/.exec(mail.inbox[0].body)[0]);
  await page.getByLabel("New password").fill("ｓｅｃｏｎｄ");
  await button(page, "Change password").click();
  await expect(page).toHaveURL(/login$/);
  await submit(page, "Log in");
  await expect(page.getByRole("alert")).toHaveText("The email or the password is wrong.");
  await submit(page, "Log in", "second");
  await synced(page);

  await button(page, "Change password").click();
  await page.getByLabel("Current password").fill("second");
  await page.getByLabel("New password").fill("the third");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toBeHidden();
  await button(page, "Delete account").click();
  await dialog(page).getByLabel("Password").fill("the third");
  await page.keyboard.press("Enter");
  await expect(account(page)).toContainText("Log in or register");
});

test("two devices edit offline and converge with nothing lost", async ({
  page: phone,
  browser,
  site,
}) => {
  test.setTimeout(150_000);
  await clientOf(site.url).join(USER);
  const pc = await (await browser.newContext(DESKTOP)).newPage();
  await phone.clock.setSystemTime(Date.UTC(2001, 0, 1));
  const setOffline = (isOffline) =>
    Promise.all([phone, pc].map((page) => page.context().setOffline(isOffline)));

  await pc.goto("/weapon/Braton/11");
  await saveAll(pc, ["Shared", "Doomed"]);
  for (const [page, code] of [
    [pc, "18"],
    [phone, "1A"],
  ]) {
    await page.goto("/login");
    await submit(page, "Log in");
    await synced(page);
    await expect(builds(page)).toHaveText(["Doomed", "Shared"]);
    // This tab stays on the settings, and another opens the builder.
    await (await page.context().newPage()).goto(`/weapon/Braton/${code}`);
  }
  const [pcBuilder, phoneBuilder] = [pc, phone].map((page) => page.context().pages()[1]);
  // With no service worker, the builder must have all its code before the network goes.
  for (const page of [pcBuilder, phoneBuilder])
    await expect(button(page, "This build")).toBeVisible({ timeout: 60_000 });

  await setOffline(true);
  await saveAll(pcBuilder, ["Shared", "From the PC"]);
  await saveAll(phoneBuilder, ["Shared", "From the phone"]);
  await button(pc, "Delete “Doomed”").click();
  await choose(phone, "Theme", "Light");
  await expect(account(phone)).toContainText(/Changes waiting: 3.*cannot be reached/);
  await setOffline(false);

  await expect(async () => {
    for (const page of [pc, phone]) await button(page, "Sync now").click();
    for (const page of [pc, phone])
      expect((await builds(page).allTextContents()).sort()).toEqual([
        "From the PC",
        "From the phone",
        "Shared",
        "Shared (2)",
      ]);
  }).toPass();
  await expect(pc.locator("html")).toHaveAttribute("data-theme", "light");
  const api = clientOf(site.url);
  const stored = await api.textsOf(api.sessionOf(await api.logIn(USER)).token);
  const shared = stored.filter((text) => text?.includes("Shared")).map((text) => JSON.parse(text));
  expect(shared.map(({ address }) => address.split("/").at(-1).slice(0, 2)).sort()).toEqual([
    "18",
    "1A",
  ]);

  for (const [page, choice, left] of [
    [pc, "Remove it from this device", 0],
    [phone, "Keep it here", 4],
  ]) {
    await button(page, /^Log out$/).click();
    await button(page, choice).click();
    await expect(account(page)).toContainText("Log in or register");
    await expect(builds(page)).toHaveCount(left);
  }
  await pc.context().close();
});

async function startWithBuild(page, api) {
  const session = await api.join(USER);
  await page.goto("/weapon/Braton/11");
  await saveAll(page, ["Lotus's own"]);
  await page.goto("/login");
  await submit(page, "Log in");
  await synced(page);
  return session;
}

test("logging out says that the data is safe only if the server confirms it", async ({
  page,
  site,
}) => {
  const api = clientOf(site.url);
  const { token } = await startWithBuild(page, api);
  await button(page, /^Log out$/).click();
  await expect(dialog(page)).toContainText(`just confirmed that ${USER} has a copy`);
  await api.call("DELETE", "/api/account", { hash: hashOf("hunter22") }, token);
  await button(page, "Remove it from this device").click();
  await expect(dialog(page)).toContainText("This may be the only copy");
  await expect(button(dialog(page), "Export backup")).toBeVisible();
  await expectSoundScreen(page);
  await button(page, "Keep it here").click();
  await expect(builds(page)).toHaveText(["Lotus's own"]);
});

test("another login names whose data the device holds, and asks before copying it", async ({
  page,
  site,
}) => {
  const api = clientOf(site.url);
  const [lotus, ordis] = [await startWithBuild(page, api), await api.join("ordis@example.com")];
  const builder = await page.context().newPage();
  await builder.goto("/weapon/Braton");
  await equip(builder, "Slot 1", "Serration");
  await page.goto("/login");
  await submit(page, "Log in", "hunter22", ordis.user);
  await expect(dialog(page)).toContainText(`belongs to ${USER}`);
  await expectSoundScreen(page);
  await button(page, "Remove it here and switch").click();
  await synced(page);
  await expect(account(page)).toContainText(ordis.user);
  await expect(builds(page)).toHaveCount(0);
  await expect(builder.locator(".visit-banner")).toBeVisible();
  expect(await api.textsOf(ordis.token)).toEqual([]);
  expect(await api.textsOf(lotus.token)).toContainEqual(expect.stringContaining("Lotus's own"));
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a change made offline goes out by background sync, with the app closed @whole-browser", async ({
    page,
    context,
    browser,
    site,
  }) => {
    const api = clientOf(site.url);
    const { token } = await api.join(USER);
    const devtools = await context.newCDPSession(page);
    const { targetInfo } = await devtools.send("Target.getTargetInfo");
    // The permission lasts as long as this session.
    const permitting = await browser.newBrowserCDPSession();
    await permitting.send("Browser.grantPermissions", {
      browserContextId: targetInfo.browserContextId,
      permissions: ["backgroundSync"],
    });
    const registered = new Promise((resolve) =>
      devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        ({ registrations: [own] }) => own && resolve(own.registrationId),
      ),
    );
    await devtools.send("ServiceWorker.enable");
    await page.goto("/");
    await waitForOfflineCopy(page);
    await page.goto("/login");
    await submit(page, "Log in");
    await synced(page);

    await context.setOffline(true);
    await choose(page, "Theme", "Light");
    await expect(account(page)).toContainText("Changes waiting: 1");
    const tags = () =>
      page.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags());
    await expect.poll(tags).toContain("account-sync");
    await page.goto("about:blank");
    expect(await api.textsOf(token)).toEqual([]);
    await context.setOffline(false);
    const event = { origin: site.url, registrationId: await registered, tag: "account-sync" };
    // As a browser does, until the worker's network is back.
    await expect(async () => {
      await devtools.send("ServiceWorker.dispatchSyncEvent", { ...event, lastChance: false });
      expect(await api.textsOf(token)).toEqual(['{"id":"theme","value":"light"}']);
    }).toPass({ timeout: 30_000 });
    await permitting.detach();
  });
});

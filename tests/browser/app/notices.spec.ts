import manifest from "../../../package.json" with { type: "json" };
import {
  button,
  dialog,
  expect,
  expectSoundScreen,
  panel,
  saveAs,
  test,
  toast,
} from "../fixtures.ts";

const DAY = 86_400_000;

const haveSeen = (page, seen) =>
  page.evaluate((change) => {
    localStorage.setItem(
      "seen",
      JSON.stringify({ ...JSON.parse(localStorage.getItem("seen")), ...change }),
    );
  }, seen);

test("a first visit has no release notes or analytics; after an update the notes stay until confirmed", async ({
  page,
}) => {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(page.getByRole("heading", { name: "This week" })).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
  await expect(page.locator("a[target=_blank]")).toHaveCount(0);

  await haveSeen(page, { version: "1.16.0" });
  await page.reload();
  await expect(dialog(page).getByRole("heading", { level: 3 }).first()).toContainText(
    manifest.version,
  );
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeVisible();
  await page.reload();
  await button(dialog(page), "Got it").click();
  await page.reload({ waitUntil: "networkidle" });
  await expect(dialog(page)).toHaveCount(0);

  await page.getByRole("link", { name: "About" }).click();
  await expect(page.getByRole("link", { name: /^Warframe Wiki CC BY-NC-SA/ })).toBeVisible();
  await expectSoundScreen(page);
  const licences = await (await page.request.get("/licences.txt")).text();
  // One each of a page, a worker, the service worker, a copied file and the data.
  for (const name of [
    "react-dom",
    "onnxruntime-web",
    "workbox-precaching",
    "tesseract.js-core",
    "@wfcd/items",
  ])
    expect(licences).toContain(`## ${name} - `);
  expect(licences).toContain("creativecommons.org/licenses/by-nc-sa/3.0");
  await page.getByRole("link", { name: "Terms and privacy" }).click();
  await expect(page.getByText("This site collects none")).toBeVisible();
  expect(posts).toEqual([]);
});

test.describe("on a configured site, in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("notices come once, links follow the language, and analytics hold no build", async ({
    page,
    context,
    site,
  }) => {
    const [donate, chinese] = ["en", "zh"].map((name) => `${site.url}/icons/logo.svg?${name}`);
    await context.route("**/site.json", (route) =>
      route.fulfill({
        json: { links: { donate }, chineseLinks: { donate: chinese }, analytics: "/count" },
      }),
    );
    const events = [];
    await context.route("**/count", (route) => {
      const { name, url } = route.request().postDataJSON();
      events.push(`${name} ${url.replace(site.url, "")}`);
      return route.fulfill({ status: 202 });
    });
    const banners = page.getByRole("complementary");

    await page.goto("/");
    await expect(page.getByRole("link", { name: "捐助" }).first()).toHaveAttribute("href", chinese);
    await expect(banners).toHaveText([/国服/]);
    await haveSeen(page, { firstVisitAt: Date.now() - 7 * DAY });
    await page.goto("/riven");
    await expect(banners).toHaveText([/捐助/]);
    await expectSoundScreen(page);
    await banners.getByRole("link").click();
    await page.bringToFront();
    await page.locator("button:has(.lucide-pencil-line)").click();
    await expect.poll(() => events).toContain("mod new /riven");

    await page.goto("/weapon/Hek/50");
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(banners).toHaveCount(0);
    await page.goto("/setting");
    await page.getByRole("main").getByRole("combobox").first().selectOption({ label: "English" });
    await expect(page.getByRole("link", { name: "Donate" })).toHaveAttribute("href", donate);
    await expect
      .poll(() => events)
      .toEqual([
        "pageview /",
        "pageview /riven",
        "link click /riven",
        "mod new /riven",
        "pageview /weapon",
        "pageview /setting",
        "language select /setting",
      ]);
  });
});

test("a browser that is too old is told so, in English and Chinese", async ({ page }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto("/weapon/Hek", { waitUntil: "networkidle" });
  await expect(page.getByRole("heading")).toHaveText([/too old/, /版本过旧/]);
  await expectSoundScreen(page);
});

test.describe("on an iPhone", () => {
  test.use({
    userAgent:
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 CriOS/130.0 Mobile/15E148 Safari/604.1",
  });
  const banner = (page) => page.getByRole("complementary", { name: "Keep your data" });

  test("the browser warns before there is data, and the empty app takes its backup", async ({
    page,
    browser,
    site,
  }) => {
    await page.goto("/");
    await expect(banner(page)).toContainText("7 days");
    await button(banner(page), "What to do").click();
    await expect(dialog(page).getByRole("listitem")).toHaveText([
      /Add to Home/,
      /make your builds/,
    ]);
    await expectSoundScreen(page);

    await page.goto("/weapon/Hek/50");
    await button(banner(page), "Dismiss").click();
    await saveAs(page, "Mine");
    await expect(toast(page, "Mine")).toBeVisible();
    await page.goto("/setting");
    await button(panel(page, "Use it offline"), "What to do").click();
    await expect(page.locator(".banner")).toHaveCount(0);
    const downloading = page.waitForEvent("download");
    await button(dialog(page), "Export backup").click();
    const backup = await (await downloading).path();
    // A static host has no accounts.
    await expect(dialog(page).getByRole("link")).toHaveCount(0);

    const app = await (await browser.newContext()).newPage();
    await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await app.goto(site.url);
    await button(banner(app), "Bring it over").click();
    await dialog(app).getByRole("link", { name: "Import backup" }).click();
    await app.locator("#backup input[type=file]").setInputFiles(backup);
    await button(dialog(app), /^(Import|Merge)/).click();
    await expect(app.getByRole("list", { name: "Saved builds" })).toContainText("Mine");
    await app.reload({ waitUntil: "networkidle" });
    await expect(banner(app)).toHaveCount(0);
    await app.context().close();
  });
});

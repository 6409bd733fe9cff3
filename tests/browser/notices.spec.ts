import manifest from "../../package.json" with { type: "json" };
import { button, dialog, expect, expectSoundScreen, test } from "./fixtures.ts";

const DAY = 86_400_000;

const haveSeen = (page, seen) =>
  page.evaluate((change) => {
    localStorage.setItem(
      "seen",
      JSON.stringify({ ...JSON.parse(localStorage.getItem("seen")), ...change }),
    );
  }, seen);

test("a first visit is not greeted or counted; after an update the notes stay until confirmed", async ({
  page,
}) => {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(page.locator(".tile")).toHaveCount(6);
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
  expect(await (await page.request.get("/licences.txt")).text()).toContain("react-dom");
  await page.getByRole("link", { name: "Terms and privacy" }).click();
  await expect(page.getByText("This site collects none")).toBeVisible();
  expect(posts).toEqual([]);
});

test.describe("on a configured site, in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("notices come once, links follow the language, and events hold no build", async ({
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

import { button, choose, dialog, expect, fromMenu, modsIn, test } from "../fixtures.ts";

const storedLanguage = (page) => page.evaluate(() => localStorage.getItem("lang"));

test("the menu, page titles and the not-found page", async ({ page }) => {
  await page.goto("/index.html");
  await expect(page).toHaveTitle(/^Voidsmith/);
  await button(page, /^More$/).click();
  await dialog(page).getByRole("link", { name: "Settings" }).click();
  await expect(page).toHaveTitle("Settings · Voidsmith");

  await page.goto("/no/such/page");
  await expect(page).toHaveTitle("Page not found · Voidsmith");
  await page.getByRole("link", { name: "Back to home" }).click();
  await expect(page.getByRole("heading", { name: "This week" })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL("/setting");
});

test("view=iframe shows the page alone, also after an edit", async ({ page }) => {
  await page.goto("/weapon/Hek/50?view=iframe");
  await fromMenu(page, "Clear the mod slots");
  await expect(page).toHaveURL("/weapon/Hek/0000000000000000?view=iframe");
  await expect(page.getByRole("banner")).toHaveCount(0);
  await expect(page.getByRole("navigation")).toHaveCount(0);
});

test("the server has a policy, lasting caches, and a 404 for a missing file", async ({
  request,
}) => {
  const page = await request.get("/weapon/Hek");
  expect(page.headers()).toMatchObject({
    "content-security-policy": expect.stringContaining("default-src 'self'"),
    "cache-control": "no-cache",
  });
  const script = await request.get(/src="(\/assets[^"]+)"/.exec(await page.text())[1]);
  expect(script.headers()["cache-control"]).toContain("immutable");
  for (const path of ["/assets/gone.js", "/data/gone.bin", "/package.json"])
    expect((await request.get(path)).status()).toBe(404);
});

test("the theme is kept", async ({ page }) => {
  await page.goto("/setting");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(9, 13, 22)");
  await choose(page, "Theme", "Light");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(242, 240, 234)");
});

test("the install button uses the browser's prompt, and storage is asked to persist", async ({
  page,
}) => {
  await page.goto("/");
  await expect(page.getByText("in your browser's menu")).toBeVisible();
  await page.evaluate(() => {
    window.calls = [];
    navigator.storage.persist = async () => window.calls.push("persist");
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), {
        prompt: async () => window.calls.push("prompt"),
      }),
    );
  });
  await button(page, "Install Voidsmith").click();
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  expect(await page.evaluate(() => window.calls)).toEqual(["prompt", "persist"]);
});

test.describe("on an iPhone", () => {
  test.use({
    userAgent:
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1",
  });

  test("installing has written steps", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByText("tap Share, then Add to Home Screen")).toBeVisible();
  });
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the first screen is Chinese, only that language loads, and pinyin initials find a weapon", async ({
    page,
  }) => {
    const languages = [];
    page.on("request", (request) =>
      languages.push(
        ...(/\b(en|zh-\w\w)(?=-[\w-]{8}\.js|\.\w+\.bin)/.exec(request.url())?.slice(1) ?? []),
      ),
    );
    await page.goto("/");
    await expect(page.getByRole("heading", { name: "虚空裂缝" })).toBeVisible();
    await page.getByRole("combobox").fill("ysp");
    await page.getByRole("option", { name: /月神 Prime Soma Prime/ }).click();
    await expect(page).toHaveTitle(/^月神 Prime /);
    expect([...new Set(languages)]).toEqual(["zh-CN"]);
  });

  test("a chosen language is stored under `lang`, and the default removes it", async ({ page }) => {
    await page.goto("/setting");
    const language = page.getByRole("main").getByRole("combobox").first();
    for (const [label, key, name] of [
      ["繁體中文", "zh-TW", "激昂膛室"],
      ["简体中文（国服）", "zh-CY", "镀层 分裂膛室"],
      ["English", "en", "Galvanized Chamber"],
    ]) {
      await language.selectOption({ label });
      await expect.poll(() => storedLanguage(page)).toBe(key);
      await page.goto("/weapon/Braton/30");
      await expect(page.locator(".slot .card-name")).toHaveText(name);
      await page.goto("/setting");
    }
    await language.selectOption({ index: 0 });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("设置");
    expect(await storedLanguage(page)).toBeNull();
  });

  test("a link's language wins for the visit", async ({ page }) => {
    await page.goto("/weapon/Braton/10?lang=en");
    await expect(modsIn(page)).toHaveText(["Serration"]);
    await page.goto("/weapon/Akbolto_Prime?lang=zh-CY");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("圣装双持角犀");
    expect(await storedLanguage(page)).toBeNull();
  });
});

import {
  button,
  choose,
  DESKTOP,
  equip,
  expect,
  expectSoundScreen,
  goOffline,
  panel,
  saveAs,
  test,
  toast,
  waitForOfflineCopy,
} from "../fixtures.ts";

const box = (page) => page.getByRole("search").getByRole("combobox");
const options = (page) => page.getByRole("listbox").getByRole("option");
const namesField = (page) => page.getByLabel(/^Item names/);
const GERMAN = "**/language-de.*";

async function open(page, text) {
  await box(page).fill(text);
  await options(page).first().click();
}

/** Changes the database behind the app's back, as a sync in the service worker or an earlier version would. */
const store = (page, table, record) =>
  page.evaluate(
    ([table, record]) =>
      new Promise((resolve) => {
        indexedDB.open("voidsmith").onsuccess = ({ target: { result } }) => {
          const rows = result.transaction(table, "readwrite").objectStore(table);
          rows.get(record.id ?? record.name).onsuccess = ({ target }) =>
            rows.put({ ...target.result, ...record });
          rows.transaction.oncomplete = () => resolve(result.close());
        };
      }),
    [table, record],
  );

test("results have types, tags and marks, fill a phone's width, and mods can be left out", async ({
  page,
}) => {
  await page.goto("/setting");
  await box(page).fill("rubico");
  await expect(options(page).first()).toHaveText(/^Rubico Rifle · SniperWeapon$/);
  await expect(options(page).first().locator("mark")).toHaveText("Rubico");
  expect((await page.getByRole("listbox").boundingBox()).width).toBeGreaterThan(370);
  await expectSoundScreen(page, "search");
  await box(page).fill("vital sens");
  await expect(options(page).first()).toContainText("Vital Sense");

  await box(page).blur();
  await page.getByRole("switch", { name: "Show mods in search" }).uncheck();
  await box(page).fill("vital sense");
  await expect(page.getByRole("search")).toContainText("Mods are switched off in Settings");
});

test("Enter before the search has loaded opens the first result", async ({ page }) => {
  const held = [];
  await page.route("**/catalogue.*", (route) => held.push(route));
  await page.goto("/about");
  await box(page).fill("torid incarnon");
  await box(page).press("Enter");
  await expect(page.getByRole("search")).toContainText("Loading");
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page).toHaveTitle("Torid Build · Voidsmith");
  await expect(box(page)).toHaveValue("");
  await page.getByRole("link", { name: /Weapon info/ }).click();
  await expect(page).toHaveURL(/info\/Torid/);
});

test.describe("with a keyboard", () => {
  test.use(DESKTOP);

  test("arrows choose, an IME keeps its own Enter, and what was opened wins a tie", async ({
    page,
  }) => {
    await page.goto("/about");
    await box(page).focus();
    const session = await page.context().newCDPSession(page);
    await session.send("Input.imeSetComposition", {
      text: "kuva",
      selectionStart: 4,
      selectionEnd: 4,
    });
    await expect(options(page).first()).toContainText("Kuva Nukor");
    await box(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await session.send("Input.insertText", { text: "kuva" });
    await expect(box(page)).toHaveValue("kuva");

    await page.keyboard.press("ArrowDown");
    const second = options(page).nth(1);
    await expect(box(page)).toHaveAttribute(
      "aria-activedescendant",
      await second.getAttribute("id"),
    );
    const name = await second.locator("strong").textContent();
    await page.keyboard.press("Enter");
    await expect(page).toHaveTitle(`${name} Build · Voidsmith`);
    await box(page).fill("kuva");
    await expect(options(page).first()).toContainText(name);
    await page.keyboard.press("Escape");
    await expect(options(page)).toHaveCount(0);
  });
});

test("a setting, an event and a clock are landed on", async ({ page }) => {
  await page.goto("/about");
  await open(page, "backup");
  await expect(panel(page, "Backup").getByRole("heading")).toBeInViewport();
  await open(page, "dark mode");
  await expect(page.getByLabel("Theme")).toBeInViewport();
  await open(page, "teshin");
  await expect(page.locator("#steelPath")).toBeInViewport();
  await open(page, "fortuna");
  await expect(page.locator("#clock-vallis")).toBeInViewport();
  await open(page, "axi survival");
  const tier = page.getByLabel("Relic tier").locator(":checked");
  await expect(tier).toHaveText("Axi");
  await button(page, "Use my own filter").click();
  await expect(tier).toHaveText("Any tier");
});

test("the player's own build and song are found by name", async ({ page }) => {
  await page.goto("/weapon/Hek/50");
  await saveAs(page, "<b>Door</b> opener");
  await page.goto("/music/5BAAZAICAQEPA");
  await button(page, "Keep song").click();
  await page.waitForURL(/music$/);
  const song = { format: 1, updatedAt: 1, scale: "major", tempo: 120, strums: [] };
  await store(page, "songs", { ...song, id: "old", name: "Sleeping in the Cold" });
  await page.goto("/about");
  await open(page, "cold sleeping");
  await expect(page.getByRole("main").getByRole("textbox").first()).toHaveValue(
    "Sleeping in the Cold",
  );
  await box(page).fill("door");
  await expect(options(page).first()).toHaveText("<b>Door</b> opener HekBuild");
  await options(page).first().click();
  await expect(page).toHaveURL(/weapon\/Hek\/50/);
});

test("a mod's page has its ranks, its source, the copy owned and the builds that it improves", async ({
  page,
}) => {
  await page.goto("/about");
  await open(page, "serration");
  const builds = panel(page, "Builds it would improve");
  await expect(builds).toContainText("None of your builds takes this.");
  await expect(page.getByRole("row", { name: "10 +165% Damage 14 20,460" })).toBeVisible();
  await expect(panel(page, "Where to get it")).toContainText("%");

  await open(page, "torid");
  await equip(page, "Slot 1", "Split Chamber");
  await open(page, "split chamber");
  await expect(builds).toContainText("Already inTorid");
  await open(page, "torid");
  await equip(page, "Slot 2", "Hellfire");
  await equip(page, "Slot 3", "Speed Trigger");
  await equip(page, "Slot 4", "Rifle Aptitude");
  await open(page, "serration");
  await expect(builds.getByRole("link")).toContainText(/^ToridIn an empty slot.*faster$/);
  await expectSoundScreen(page);
  const atMaxRank = await builds.getByRole("link").textContent();
  await choose(page, "Rank of Serration", "3/10");
  await expect(builds).toContainText("At rank 3");
  await expect(builds.getByRole("link")).not.toHaveText(atMaxRank);
  await builds.getByRole("link").click();
  await expect(page.getByRole("list", { name: "Mod slots" })).toContainText("Serration");

  await page.goto("/mod/arcane_energize");
  await expect(page.getByRole("row", { name: /^5 .* 21$/ })).toBeVisible();
  await page.goto("/mod/Nothing");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "No mod or arcane has this name",
  );
});

test("a failed download of names says so and changes nothing", async ({ page }) => {
  await page.goto("/setting");
  await namesField(page).selectOption({ label: "Русский" });
  await expect(page.getByText("The language that your game is in.")).toBeVisible();
  await page.route(GERMAN, (route) => route.fulfill({ body: "<html>Log in to this Wi-Fi" }));
  await namesField(page).selectOption({ label: "Deutsch" });
  await expect(page.getByText("The names in Deutsch could not be downloaded.")).toBeVisible();
  await expect(namesField(page).locator(":checked")).toHaveText("Русский");
  await box(page).fill("torid");
  await expect(options(page).first()).toContainText("Торид Torid");

  await box(page).blur();
  await page.unroute(GERMAN);
  await button(page, "Retry").click();
  await expect(page.getByText("The language that your game is in.")).toBeVisible();
  await page.goto("/weapon/Braton");
  await button(page, /^Slot 1/).click();
  await page.getByRole("searchbox").fill("kammer galv");
  await expect(page.getByRole("dialog")).toContainText("Galvanisierte Kammer");
});

test("names that were chosen on another device come when the network does", async ({ page }) => {
  await page.goto("/setting");
  await expect(namesField(page)).toBeVisible();
  await store(page, "settings", { id: "names", value: "de" });
  await page.route(GERMAN, (route) => route.abort());
  await page.goto("/mod/Vitality");
  await expect(toast(page, "The names in Deutsch could not be downloaded.")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Vitality");
  await page.unroute(GERMAN);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Vitalität");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("only the chosen language is downloaded, and it outlasts an update", async ({
    page,
    site,
    context,
  }) => {
    const files = new Set();
    context.on("request", (request) => files.add(/language-\w+/.exec(request.url())?.[0]));
    await page.goto("/setting");
    await waitForOfflineCopy(page);
    await namesField(page).selectOption({ label: "한국어" });
    await expect(page.getByText("The language that your game is in.")).toBeVisible();
    await goOffline(page, site);
    await store(page, "files", { name: "ko", path: "data/language-ko.earlier.bin" });
    await page.reload();
    await open(page, "톨");
    await expect(page).toHaveTitle("토리드 Build · Voidsmith");
    expect([...files].filter(Boolean)).toEqual(["language-ko"]);
  });
});

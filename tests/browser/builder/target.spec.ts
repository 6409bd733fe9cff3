import { readFileSync } from "node:fs";
import {
  button,
  chip,
  choose,
  chooseFight,
  closeSheet,
  dialog,
  equip,
  expect,
  expectSoundScreen,
  goOffline,
  headline,
  inSheet,
  openTab,
  panel,
  test,
} from "../fixtures.ts";

const SOMA = "/weapon/Soma_Prime/m/Fully_Spooled/1930101316121Q14";
const GUNNER = `${SOMA}~1~theavy-gunner:100:s:0`;

const tile = (scope, name) => scope.locator(`.tiles dt:text-is("${name}") + dd`);
const expected = (page) => page.locator(".expected-time strong");
const secondsIn = async (locator) =>
  Number.parseFloat(await locator.filter({ hasText: /\d/ }).textContent());
const inFight = (page, act) => inSheet(chip(page, "Fight"), act);

/** In the Fight sheet. */
async function pickTarget(page, text, name) {
  await chooseFight(page, "Custom");
  await page.locator(".target-name").click();
  await dialog(page).getByRole("searchbox").fill(text);
  await dialog(page).last().getByText(name, { exact: true }).first().click();
  await expect(page.locator(".sheet")).toHaveCount(1);
}

test.describe("with the server stopped", () => {
  test.use({ serviceWorkers: "allow" });

  test("a timeline runs, shows every view and exports its table", async ({ page, site }) => {
    await goOffline(page, site);
    await page.goto(SOMA);

    await inFight(page, async (sheet) => {
      await pickTarget(page, "heavy gun", "Heavy Gunner");
      await sheet.getByLabel("Level", { exact: true }).fill("100");
      await sheet.getByRole("switch", { name: "Steel Path" }).check();
    });
    await openTab(page, "Fight");
    await expect(tile(page, "Health")).toHaveText("209,544");
    await expect(tile(page, "Armour")).toHaveText("2,700");
    await expect(page.getByRole("list", { name: "Its health takes" })).toContainText(
      "Corrosive ×1.5",
    );
    await expect(panel(page, "The whole fight")).toContainText(await headline(page).textContent());

    await button(page, "Simulate").click();
    const ratio = (await secondsIn(tile(page, "Median"))) / (await secondsIn(expected(page)));
    expect(ratio).toBeCloseTo(1, 1);
    await expect(page.locator(".chart canvas")).toHaveCount(2);
    await expectSoundScreen(page, ".simulation");
    for (const [view, legend] of [
      ["Statuses", "Slash"],
      ["Spread", "Runs (%)"],
      ["By level", "Expected"],
    ]) {
      await openTab(page, view);
      await expect(page.locator(".chart")).toContainText(legend);
    }
    await openTab(page, "Sources");
    await expect(page.getByRole("list", { name: "Damage by source" })).toContainText(
      "Slash status",
    );

    await openTab(page, "Table");
    const table = panel(page, "Table");
    const rowCount = Number(await table.getByRole("table").getAttribute("aria-rowcount"));
    expect(rowCount).toBeGreaterThan(200);
    await expectSoundScreen(page, ".simulation");
    await table.evaluate((box) => box.scrollTo(0, box.scrollHeight));
    await expect(table.locator(`[aria-rowindex="${rowCount}"] [data-column=dead]`)).toHaveText("✓");
    expect(await table.getByRole("row").count()).toBeLessThan(40);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export CSV").click(),
    ]);
    const rows = readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n");
    expect(download.suggestedFilename()).toBe("Soma Prime.csv");
    expect(rows[0]).toMatch(/^"Time \(s\)","Damage","Ammo","Reload","DoT"/);
    expect(rows).toHaveLength(rowCount);
  });
});

test("a change takes the old result away at once, and a pinned build is overlaid", async ({
  page,
}) => {
  await page.goto(GUNNER);
  await openTab(page, "Fight");
  await button(page, "Simulate").click();
  const before = await secondsIn(tile(page, "Median"));
  await button(page, "Pin this build").click();
  await expect(tile(page, "Median")).toHaveCount(2);

  await chip(page, "Fight").click();
  const isResultShown = await page.getByRole("switch", { name: "Eximus" }).evaluate(async (box) => {
    box.click();
    await Promise.resolve();
    return Boolean(document.querySelector(".simulation .tiles"));
  });
  expect(isResultShown).toBe(false);

  await page.getByRole("switch", { name: "Eximus" }).uncheck();
  await closeSheet(page);
  await openTab(page, "Mods");
  await equip(page, "Primary arcane", "Primary Merciless");
  await openTab(page, "Fight");
  await expect(tile(page, "Median")).toHaveCount(2);
  expect(await secondsIn(tile(page, "Median").first())).toBeLessThan(before);
  expect(await secondsIn(tile(page, "Median").last())).toBe(before);
  await expect(page.locator(".chart").first()).toContainText("B · Health");
});

test("a melee weapon can be overlaid on a gun", async ({ page }) => {
  await page.goto(`${SOMA}~1~tbutcher:30::0`);
  await openTab(page, "Fight");
  await button(page, "Simulate").click();
  await button(page, "Overlay a build").click();
  await dialog(page).getByRole("searchbox").fill("Skana");
  await dialog(page).getByText("Skana", { exact: true }).first().click();
  await expect(page.getByRole("heading", { name: "B · Skana" })).toBeVisible();
  await expect(tile(page, "Hits to kill")).toHaveText(/^\d+$/);
});

test("a level out of range is refused, and an unkillable target is called so", async ({ page }) => {
  await page.goto("/weapon/Lato");
  await chip(page, "Fight").click();
  await chooseFight(page, "Custom");
  const level = page.getByLabel("Level", { exact: true });
  const health = await tile(page, "Health").textContent();
  await level.fill("10000");
  await expect(page.getByRole("alert")).toHaveText("Enter a number from 1 to 9999.");
  await expect(tile(page, "Health")).toHaveText(health);

  await level.fill("９９９９");
  await closeSheet(page);
  await expect(headline(page)).toHaveText("Over 600 s");
  await openTab(page, "Fight");
  await expect(expected(page)).toHaveText("Over 600 s");
  await button(page, "Simulate").click();
  await expect(page.getByText("This build does not kill the target within 600 s.")).toBeVisible();
});

test("a custom enemy travels in the link, and a boss carries a warning", async ({ page }) => {
  await page.goto(SOMA);
  await chip(page, "Fight").click();
  await pickTarget(page, "tenno", "Tenno");
  await page.getByRole("switch", { name: "Steel Path" }).uncheck();
  await page.getByLabel("Base level").fill("150");
  await page.getByLabel("Health", { exact: true }).fill("4321");
  await expect(page).toHaveURL(/4321/);
  await page.reload();
  await chip(page, "Fight").click();
  await expect(tile(page, "Health")).toHaveText("4,321");

  await pickTarget(page, "teralyst", "Eidolon Teralyst");
  await expect(panel(page, "Target")).toContainText("attenuation");
});

test("the Classic setting changes the enemy, and a link keeps its own rules", async ({ page }) => {
  await page.goto("/setting");
  await choose(page, /^Rule set/, "Classic");
  await page.goto("/weapon/Braton");
  await chip(page, "Fight").click();
  await pickTarget(page, "heavy gun", "Heavy Gunner");
  await page.getByLabel("Level", { exact: true }).fill("100");
  await expect(tile(page, "Health")).toHaveText("31,233");
  await expect(page.getByRole("switch", { name: "Steel Path" })).toHaveCount(0);
  await page.getByLabel("Level", { exact: true }).fill("20");
  await closeSheet(page);
  await openTab(page, "Fight");
  await button(page, "Simulate").click();
  const ratio = (await secondsIn(tile(page, "Median"))) / (await secondsIn(expected(page)));
  expect(Math.abs(ratio - 1)).toBeLessThan(0.1);

  await page.goto(GUNNER);
  await openTab(page, "Fight");
  await expect(tile(page, "Health")).toHaveText("209,544");
});

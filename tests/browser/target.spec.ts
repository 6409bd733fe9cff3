import { readFileSync } from "node:fs";
import {
  button,
  choose,
  dialog,
  equip,
  expect,
  expectSoundScreen,
  goOffline,
  panel,
  test,
} from "./fixtures.ts";

const SOMA = "/weapon/Soma_Prime/m/Fully_Spooled/193010cI16121Q14";
const GUNNER = `${SOMA}~1~theavy-gunner:100:s:0`;

const tile = (page, name) => page.locator(`.tiles dt:text-is("${name}") + dd`);
const expected = (page) => page.locator(".expected-time strong");
const secondsIn = async (locator) => Number.parseFloat(await locator.textContent());
const openView = (page, name) => page.getByRole("tab", { name, exact: true }).click();

async function pickTarget(page, text, name) {
  await page
    .getByRole("button", { name: "Choose a target" })
    .or(page.locator(".target-name"))
    .click();
  await dialog(page).getByRole("searchbox").fill(text);
  await dialog(page).getByText(name, { exact: true }).first().click();
}

test.describe("with the server stopped", () => {
  test.use({ serviceWorkers: "allow" });

  test("a timeline runs, shows every view and exports its table", async ({ page, site }) => {
    await goOffline(page, site);
    await page.goto(SOMA);

    await pickTarget(page, "heavy gun", "Heavy Gunner");
    await page.getByRole("switch", { name: "Steel Path" }).check();
    await expect(tile(page, "Health")).toHaveText("209,544");
    await expect(tile(page, "Armour")).toHaveText("2,700");
    await expect(page.getByRole("list", { name: "Its health takes" })).toContainText(
      "Corrosive ×1.5",
    );
    await expect(panel(page, "Result")).toContainText(await expected(page).textContent());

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
      await openView(page, view);
      await expect(page.locator(".chart")).toContainText(legend);
    }
    await openView(page, "Sources");
    await expect(page.getByRole("list", { name: "Damage by source" })).toContainText(
      "Slash status",
    );

    await openView(page, "Table");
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
  await button(page, "Simulate").click();
  const before = await secondsIn(tile(page, "Median"));
  await button(page, "Pin this build").click();
  await expect(tile(page, "Median")).toHaveCount(2);

  const isResultShown = await page.getByRole("switch", { name: "Eximus" }).evaluate(async (box) => {
    box.click();
    await Promise.resolve();
    return Boolean(document.querySelector(".simulation .tiles"));
  });
  expect(isResultShown).toBe(false);

  await page.getByRole("switch", { name: "Eximus" }).uncheck();
  await equip(page, "Primary arcane", "Primary Merciless");
  expect(await secondsIn(tile(page, "Median").first())).toBeLessThan(before);
  expect(await secondsIn(tile(page, "Median").last())).toBe(before);
  await expect(page.locator(".chart").first()).toContainText("B · Health");
});

test("a melee weapon can be overlaid on a gun", async ({ page }) => {
  await page.goto(`${SOMA}~1~tbutcher:30::0`);
  await button(page, "Simulate").click();
  await button(page, "Overlay a build").click();
  await dialog(page).getByRole("searchbox").fill("Skana");
  await dialog(page).getByText("Skana", { exact: true }).first().click();
  await expect(page.getByRole("heading", { name: "B · Skana" })).toBeVisible();
  await expect(tile(page, "Hits to kill")).toHaveText(/^\d+$/);
});

test("a level out of range is refused, and an unkillable target is called so", async ({ page }) => {
  await page.goto("/weapon/Lato");
  await button(page, "Grineer").click();
  const level = page.getByLabel("Level", { exact: true });
  const health = await tile(page, "Health").textContent();
  await level.fill("10000");
  await expect(page.getByRole("alert")).toHaveText("Enter a number from 1 to 9999.");
  await expect(tile(page, "Health")).toHaveText(health);

  await level.fill("９９９９");
  await expect(expected(page)).toHaveText("Over 600 s");
  await button(page, "Simulate").click();
  await expect(page.getByText("This build does not kill the target within 600 s.")).toBeVisible();
});

test("a custom enemy travels in the link, and a boss carries a warning", async ({ page }) => {
  await page.goto(SOMA);
  await button(page, "Tenno").click();
  await page.getByLabel("Base level").fill("100");
  await page.getByLabel("Health", { exact: true }).fill("4321");
  await expect(page).toHaveURL(/4321/);
  await page.reload();
  await expect(tile(page, "Health")).toHaveText("4,321");

  await pickTarget(page, "teralyst", "Eidolon Teralyst");
  await expect(panel(page, "Target")).toContainText("attenuation");
});

test("the Classic setting changes the enemy, and a link keeps its own rules", async ({ page }) => {
  await page.goto("/setting");
  await choose(page, /^Rule set/, "Classic");
  await page.goto("/weapon/Braton");
  await button(page, "Grineer").click();
  await expect(tile(page, "Health")).toHaveText("31,233");
  await expect(page.getByRole("switch", { name: "Steel Path" })).toHaveCount(0);
  await page.getByLabel("Level", { exact: true }).fill("20");
  await button(page, "Simulate").click();
  const ratio = (await secondsIn(tile(page, "Median"))) / (await secondsIn(expected(page)));
  expect(Math.abs(ratio - 1)).toBeLessThan(0.1);

  await page.goto(GUNNER);
  await expect(tile(page, "Health")).toHaveText("209,544");
});

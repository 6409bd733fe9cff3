import {
  button,
  dialog,
  expect,
  expectSoundScreen,
  fromMenu,
  goOffline,
  headline,
  modsIn,
  panel,
  SEARCH,
  saveAs,
  test,
} from "../fixtures.ts";

test.use({
  viewport: { width: 360, height: 740 },
  serviceWorkers: "allow",
});

test("offline, search leads to a weapon's five tabs, its builder, the tour, and home", async ({
  page,
  site,
}) => {
  test.slow();
  const link = (name) => page.getByRole("main").getByRole("link", { name });
  const tab = (name) => page.getByRole("tab", { name }).click();
  await goOffline(page, site);
  await page.reload();
  await page.getByRole("combobox", { name: "Search" }).fill("braton prime");
  await page.getByRole("option").first().click();
  await link(/Weapon info/).click();
  await expect(page).toHaveTitle("Braton Prime Info · Voidsmith");
  await expect(link("Wiki")).toHaveAttribute("href", "https://wiki.warframe.com/w/Braton_Prime");
  await expect(link("Player market")).toHaveAttribute("href", /market\/items\/braton_prime_set$/);

  await tab("Stats");
  await expect(page.getByRole("row", { name: /^Status chance 26%/ })).toBeVisible();
  await expect(panel(page, "Incarnon Form")).toContainText("Critical chance");
  await expectSoundScreen(page);

  await tab("Farming");
  await page.reload();
  await expect(panel(page, "How to get it")).toContainText("Not vaulted");
  await expect(panel(page, "Foundry")).toContainText("Orokin Cell10");
  await expect(panel(page, "Barrel").getByRole("row").nth(2)).toContainText(/Rotation.*%/);
  await expectSoundScreen(page);

  await tab("Riven");
  // 16.5% a rank, over 9 ranks, at disposition 1.2, with three buffs and a curse, ±10%.
  await expect(page.getByRole("row", { name: /^Damage \+/ })).toContainText(
    /\+167\.1%\s… \+204\.2%/,
  );
  await expect(panel(page, "Best stats")).toContainText("Multishot", { timeout: 60_000 });
  await expect(panel(page, "Prices")).toBeVisible();
  await expectSoundScreen(page);

  await tab("Builds");
  await expect(page.getByRole("img", { name: "Proven best" })).toHaveCount(4, SEARCH);
  await expect(link(/^Time per kill · Steel Path/)).toContainText(/[\d.]+ s/);
  await expect(link(/^Sustained DPS/)).toContainText("Galvanized");
  await page.getByRole("radio", { name: "No Primed or Galvanized" }).check();
  await expect(link(/^Sustained DPS/)).not.toContainText(/Primed|Galvanized/, SEARCH);
  const figure = await link(/^Sustained DPS/)
    .locator("strong")
    .textContent();
  await link(/^Sustained DPS/).click();
  await expect(headline(page)).toHaveText(figure);
  await expect(modsIn(page)).toHaveCount(8);
  await saveAs(page, "Starter");

  await expect(dialog(page)).toBeHidden();
  await button(page, "Guided tour").click();
  const step = page.locator(".tour");
  for (let place = 1; place < 6; place++) {
    await expect(step).toContainText(`${place} / 6`);
    await button(step, "Next step").click();
  }
  await expectSoundScreen(page);
  await button(step, "Got it").click();
  await expect(step).toHaveCount(0);

  await fromMenu(page, "Clear the mod slots");
  await expect(page).toHaveURL(/\/0{16}/);
  await link("Weapon info").click();
  await tab("Builds");
  await expect(panel(page, "Saved builds")).toContainText("Starter");
  await page.goto("/");
  await expect(link(/^Braton Prime/)).toBeVisible();

  await link("Diagnostics").click();
  await expect(panel(page, "Service worker")).toContainText("Serving this pageYes");
  await button(page, "Copy report").click();
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(report).storage.records.savedBuilds).toBe(1);
  expect(report).not.toMatch(/Starter|Braton/);
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("an amp gets arcanes but has no riven or recipe, and an unknown weapon is named", async ({
    page,
  }) => {
    await page.goto("/info/AMP-111?tab=build");
    await expect(page.getByRole("link", { name: /^Time per kill/ })).toContainText("Virtuos");
    for (const [name, text] of [
      ["Riven", "takes no riven"],
      ["Farming", "no recipe or drops"],
      ["Stats", "Critical chance"],
    ]) {
      await page.getByRole("tab", { name }).click();
      await expect(page.getByRole("tabpanel")).toContainText(text);
    }
    await page.goto("/info/Somma");
    await expect(page.getByText("No weapon is called “Somma”.")).toBeVisible();
  });
});

test("a trait that is not counted is named on the weapon's page", async ({ page }) => {
  await page.goto("/info/Dual_Ichor");
  await expect(page.getByRole("tabpanel")).toContainText("no source says how often they hit");
  await page.goto("/info/Steflos_Prime");
  await expect(page.getByRole("tabpanel")).toContainText("do not give its width");
  await page.goto("/info/Torid");
  await expect(page.getByRole("tabpanel")).toContainText("At a glance");
  await expect(page.getByRole("tabpanel")).not.toContainText("Not counted");
});

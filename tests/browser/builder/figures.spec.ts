import {
  autoFill,
  button,
  choiceRow,
  choose,
  closeSheet,
  dialog,
  equip,
  expect,
  expectStats,
  figure,
  fromMenu,
  headline,
  inSheet,
  modsIn,
  openTab,
  panel,
  standing,
  test,
} from "../fixtures.ts";

const numberIn = async (locator) => Number((await locator.textContent()).replace(/[^\d.]/g, ""));
const editedMark = (scope) => scope.getByText("edited stats");

test("mods that a new grip refuses are not counted, and Auto-fill replaces them", async ({
  page,
}) => {
  const chooseGrip = (name) =>
    inSheet(choiceRow(page, "Parts"), (sheet) => choose(sheet, "Grip", name));
  const cards = page.getByRole("list", { name: "Mod slots" });
  await page.goto("/weapon/KITGUN-Catchmoon-Tremor-Splat");
  await choose(page, "Goal", "Sustained DPS");
  await chooseGrip("Haymaker (secondary)");
  await autoFill(page, "Proven best");

  await chooseGrip("Tremor (primary)");
  await expect(cards.getByText("Only for Pistol")).toHaveCount(8);
  await expect(cards.getByText("not counted", { exact: true })).toHaveCount(8);
  // Auto-fill's arcanes stay and still count, so the figure to match is the one with only the mods gone.
  const refused = await headline(page).textContent();
  await fromMenu(page, "Clear the mod slots");
  await expect(modsIn(page)).toHaveCount(0);
  await expect(headline(page)).toHaveText(refused);
  await button(page, "Undo").click();
  await expect(standing(page)).toHaveText("Out of date");
  await autoFill(page, "Proven best");
  await expect(modsIn(page)).toHaveCount(8);
  await expect(cards).not.toContainText("Only for");
});

test("a link shows the same Burst DPS to players with different burst settings", async ({
  page,
  browser,
  site,
}) => {
  const friend = await (await browser.newContext({ baseURL: site.url })).newPage();
  async function burstAt(player, address) {
    await player.goto(address);
    await openTab(player, "Stats");
    return numberIn(figure(player, "Burst DPS"));
  }
  await page.goto("/setting");
  await page.getByLabel("Burst sample size").selectOption({ label: "2 s" });

  const windowed = await burstAt(page, "/weapon/Tigris");
  await fromMenu(page, "Share");
  const link = await dialog(page).getByLabel("Link", { exact: true }).inputValue();
  expect(await burstAt(friend, link)).toBe(windowed);
  await expect(panel(friend, "Damage dealt")).toContainText("measured over 2 s");

  expect(await burstAt(page, "/weapon/Tigris/50")).toBe(await burstAt(friend, "/weapon/Tigris/50"));
  await expect(panel(page, "Damage dealt")).not.toContainText("measured over");
  await friend.context().close();
});

test("edited base stats are marked wherever their figures appear", async ({ page }) => {
  const row = (name) => page.locator(".figure", { hasText: name });
  await page.goto("/weapon/Hek");
  await expect(headline(page)).toBeVisible();
  await expect(editedMark(page)).toHaveCount(0);
  await fromMenu(page, "Base stats");
  await dialog(page).getByLabel("Critical chance").fill("40");
  await closeSheet(page);
  await expect(editedMark(panel(page, "Result"))).toBeVisible();
  await openTab(page, "Stats");
  await expect(row("Critical chance")).toContainText(/edited stats.*40%/);
  await expect(editedMark(row("Status chance"))).toHaveCount(0);
  await expect(editedMark(panel(page, "Damage dealt"))).toBeVisible();
  await openTab(page, "Fight");
  await expect(editedMark(panel(page, "The whole fight"))).toBeVisible();
  await fromMenu(page, "Compare");
  await expect(page.getByRole("columnheader")).toContainText("edited stats");

  await page.goBack();
  await fromMenu(page, "Base stats");
  await button(page, "Reset to our data").click();
  await closeSheet(page);
  await expect(editedMark(page)).toHaveCount(0);
});

test("the critical chance of headshots is shown where it differs", async ({ page }) => {
  await page.goto("/weapon/Braton");
  await openTab(page, "Stats");
  await page.getByRole("radio", { name: "Dealt" }).check();
  await expect(figure(page, "Critical chance")).toHaveText("12%");
  await expect(figure(page, "Critical chance, headshots")).toHaveCount(0);
  await openTab(page, "Mods");
  await equip(page, "Slot 1", "Primary Acuity");
  // 12% × (1 + 3.498)
  await expectStats(
    page,
    { "Critical chance": "12%", "Critical chance, headshots": "54%" },
    "Dealt",
  );
});

test("capacity shows the game's figure beside the Forma plan", async ({ page }) => {
  const capacity = button(page, /^Capacity/);
  await page.goto("/weapon/Braton/10");
  await expect(capacity).toHaveText("Capacity 14 / 60No Forma needed");
  // 14 + 16 + 11 + 11 + 11, and a Forma halves the 16.
  await page.goto("/weapon/Braton/1030181A1C");
  await expect(capacity).toHaveText("Capacity 63 / 60Needs 1 Forma → 55 / 60");
  await expect(panel(page, "Result")).toContainText("1 Forma");
  await inSheet(capacity, async (sheet) => {
    await expect(sheet.getByRole("list", { name: "Forma plan" })).toHaveText(
      /Slot 2\s*MaduraiForma/,
    );
    await sheet.getByRole("switch", { name: /^Use the polarities/ }).check();
    await choose(sheet, "Slot 1", "Madurai");
  });
  await expect(capacity).toHaveText("Capacity 56 / 60No Forma needed");
});

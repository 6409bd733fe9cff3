import {
  chip,
  choiceRow,
  chooseFight,
  equip,
  expect,
  headline,
  inSheet,
  modsIn,
  openTab,
  test,
} from "../fixtures.ts";

const goal = (page) => page.getByLabel("Goal").locator(":checked");

test("the fight, the crowd and the aim hold across weapons and a reload", async ({ page }) => {
  async function expectChoice() {
    await expect(chip(page, "Fight")).toHaveText("Fight: Star chart · Horde");
    await inSheet(chip(page, "Fight"), (sheet) =>
      expect(sheet.getByRole("radio", { name: "Heads" })).toBeChecked(),
    );
  }
  await page.goto("/weapon/Lex");
  await equip(page, "Slot 1", "Hornet Strike");
  await page.goto("/weapon/Hek");
  const onSteelPath = await headline(page).textContent();
  await inSheet(chip(page, "Fight"), async (sheet) => {
    await expect(sheet.getByRole("radio", { name: "Mixed" })).toBeChecked();
    await expect(sheet.getByRole("radio", { name: /^Pack/ })).toBeChecked();
    await sheet.getByRole("radio", { name: /^Horde/ }).check();
    await chooseFight(page, "Star chart");
    await sheet.getByRole("radio", { name: "Heads" }).check();
  });
  await expect(headline(page)).not.toHaveText(onSteelPath);
  await page.reload();
  await expectChoice();

  await page.goto("/weapon/Paris");
  await expectChoice();
  await page.goto("/weapon/Lex");
  await expect(modsIn(page)).toHaveText(["Hornet Strike"]);
  await expectChoice();
});

test("a released link has no enemy, perks or kill time until a fight is chosen", async ({
  page,
}) => {
  await page.goto("/weapon/Torid/10");
  await expect(goal(page)).toHaveText("Sustained DPS");
  await expect(chip(page, "Fight")).toHaveText("Fight: No enemy");
  await expect(choiceRow(page, "Incarnon perks")).toContainText("Not chosen");
  await openTab(page, "Fight");
  await expect(page.getByRole("tabpanel")).toContainText("This build has no enemy.");

  await inSheet(chip(page, "Fight"), () => chooseFight(page, "Steel Path"));
  await expect(goal(page)).toHaveText("Time per kill");
  await expect(page.getByRole("radiogroup", { name: "Enemies" }).getByRole("radio")).toHaveCount(5);
});

import { autoFill, chip, expect, expectSoundScreen, headline, inSheet, test } from "../fixtures.ts";

test("Auto-fill picks a melee weapon's style, until the player does", async ({ page }) => {
  await page.goto("/weapon/Glaive_Prime");
  const style = chip(page, "Play style");
  await expect(style).toContainText("Light attacks");
  await autoFill(page);
  await expect(style).toContainText("Heavy throws");
  const thrown = await headline(page).innerText();

  await inSheet(style, async (sheet) => {
    const isFree = sheet.getByRole("switch", { name: "Let Auto-fill choose the style" });
    await expect(isFree).toBeChecked();
    await expect(sheet).toContainText(/One every [\d.]+ s, at combo ×\d/);
    await expect(sheet).toContainText("our convention");
    await expectSoundScreen(page);
    await sheet.getByRole("radio", { name: "Light attacks" }).check();
    await expect(isFree).not.toBeChecked();
  });
  await expect(headline(page)).not.toHaveText(thrown);
  await expect(page).toHaveURL(/~Scombo/);

  await page.reload();
  await autoFill(page);
  await expect(style).toContainText("Light attacks");
});

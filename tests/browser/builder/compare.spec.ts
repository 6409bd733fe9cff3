import {
  button,
  chip,
  chooseFight,
  dialog,
  equip,
  expect,
  fromMenu,
  headline,
  inSheet,
  saveAs,
  test,
} from "../fixtures.ts";

test("four builds side by side, with the differences marked", async ({ page }) => {
  await page.goto("/weapon/Braton/10");
  await fromMenu(page, "Compare");
  await page.getByRole("link", { name: /^Braton/ }).click();
  await equip(page, "Slot 2", "Split Chamber");
  await fromMenu(page, "Compare");

  await button(page, "Add a build").click();
  await page.getByRole("tab", { name: "Link" }).click();
  await page.getByLabel("Paste a link").fill("riven.im/weapon/Silva_&_Aegis/C0@2");
  await button(dialog(page), /^Add$/).click();
  await button(page, "Add a build").click();
  await page.getByLabel("Filter weapons").fill("mk1 braton");
  await button(dialog(page), /^MK1-Braton/).click();
  await expect(page).toHaveURL(/MK1-Braton/i);

  await page.reload();
  await expect(page.getByRole("columnheader")).toHaveCount(4);
  await expect(button(page, "Add a build")).toBeDisabled();
  const best = page
    .getByRole("row", { name: /^Sustained DPS/ })
    .getByRole("cell", { name: /Best/ });
  await expect(best).toContainText("+90%");
  await expect(
    page.getByRole("row", { name: /^Mods/ }).locator("mark").filter({ hasText: "Split Chamber" }),
  ).toHaveCount(1);
  await button(page, "Remove Silva & Aegis").click();
  await expect(page.getByRole("columnheader")).toHaveCount(3);
});

test("columns take their saved names, and are timed in one fight", async ({ page }) => {
  await page.goto("/weapon/Hek");
  await equip(page, "Slot 1", "Point Blank");
  const seconds = await headline(page).textContent();
  await inSheet(chip(page, "Fight"), () => chooseFight(page, "Level cap"));
  await saveAs(page, "Plain");
  await fromMenu(page, "Compare");
  await page.goBack();
  await equip(page, "Slot 2", "Hell's Chamber");
  await inSheet(chip(page, "Fight"), () => chooseFight(page, "Steel Path"));
  const faster = await headline(page).textContent();
  await saveAs(page, "Multishot");
  await fromMenu(page, "Compare");

  await expect(page.getByRole("columnheader").locator("strong")).toHaveText(["Plain", "Multishot"]);
  const kill = page.getByRole("row", { name: /^Time per kill/ });
  await expect(kill.getByRole("rowheader")).toContainText("Steel Path · Pack · 30% headshots");
  await expect(kill.getByRole("cell")).toContainText([seconds, faster]);
  await expect(kill.getByRole("cell", { name: /Best/ })).toContainText(faster);
});

test("a fifth build waits for room, and no column is dropped", async ({ page }) => {
  const names = page.getByRole("columnheader").locator("strong");
  await page.goto("/compare?builds=Braton/10;Hek/50;Lex;Skana;Lato");
  await button(page, "Remove Skana").click();
  await expect(names).toHaveText(["Braton", "Hek", "Lex", "Lato"]);
  await page.goto("/weapon/Paris");
  await fromMenu(page, "Compare");
  await expect(page.getByText("Remove one to make room for Paris.")).toBeVisible();
  await expect(names).toHaveText(["Braton", "Hek", "Lex", "Lato"]);
  await button(page, "Remove Hek").click();
  await expect(names).toHaveText(["Braton", "Lex", "Lato", "Paris"]);
});

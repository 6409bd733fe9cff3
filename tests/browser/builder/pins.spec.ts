import {
  autoFill,
  button,
  chip,
  choiceRow,
  choose,
  dialog,
  equip,
  expect,
  figure,
  inSheet,
  modsIn,
  openTab,
  pin,
  SEARCH,
  slot,
  standing,
  test,
  toast,
} from "../fixtures.ts";

const pins = (page) => button(page, /^Pinned:/);

async function reload(page) {
  await page.reload();
  await expect(modsIn(page)).toHaveCount(8);
}

test("a weapon's hand-placed mod outlasts a refill and a reload, until one tap frees it", async ({
  page,
}) => {
  await page.goto("/weapon/Karak");
  await choose(page, "Goal", "Sustained DPS");
  await equip(page, "Slot 2", "Ammo Drum");
  await autoFill(page, "Proven best");
  await expect(pins(page)).toHaveCount(1);
  await reload(page);
  await expect(pins(page)).toHaveCount(1);

  const filled = await modsIn(page).allTextContents();
  await choose(page, "Goal", "Single shot");
  await autoFill(page, "Proven best");
  await expect(modsIn(page)).not.toHaveText(filled);
  await expect(slot(page, "Slot 2")).toContainText("Ammo Drum");

  await pin(page, "Ammo Drum").tap();
  await expect(pins(page)).toHaveCount(0);
  await expect(slot(page, "Slot 2")).toContainText("Ammo Drum");
  await expect(standing(page)).toHaveText("Out of date");
  await autoFill(page, "Proven best");
  expect(await modsIn(page).allTextContents()).not.toContain("Ammo Drum");
});

test("a chosen form and perk are pinned, and one tap frees each", async ({ page }) => {
  await page.goto("/weapon/Torid");
  await choose(page, "Goal", "Sustained DPS");
  await choose(page, "Fire mode", "Incarnon Form");
  await inSheet(choiceRow(page, "Incarnon perks"), (sheet) =>
    button(sheet, /^Final Fusillade/).click(),
  );
  await autoFill(page, "Proven best");
  await reload(page);
  await expect(choiceRow(page, "Incarnon perks")).toContainText(/Final Fusillade · .+ · .+/);
  await expect(pins(page)).toHaveCount(2);
  await pin(page, "Incarnon perks").tap();
  await pin(page, "Incarnon Form").tap();
  await expect(pins(page)).toHaveCount(0);
  await expect(standing(page)).toHaveText("Out of date");
});

test("the mods of a link are pinned, and Auto-fill offers to free a full set", async ({ page }) => {
  await page.goto("/weapon/Soma_Prime/m/Fully_Spooled/193010cI16121Q14");
  await expect(modsIn(page)).toHaveCount(8);
  const mods = await modsIn(page).allTextContents();
  const modPins = pins(page.getByRole("list", { name: "Mod slots" }));
  await expect(modPins).toHaveCount(8);
  await autoFill(page, "Proven best");
  await expect(modsIn(page)).toHaveText(mods);
  await button(toast(page, "Your mods are all pinned"), "Free them").click();
  await expect(modPins).toHaveCount(0);
  await expect(modsIn(page)).not.toHaveText(mods);
});

test("a frame keeps its aura and arcanes through a shard change and a reload, and refills the rest", async ({
  page,
}) => {
  const own = { "Slot 1": "Vitality", Aura: "Rejuvenation", "(Warframe a|A)rcane": "Arcane Grace" };
  async function expectOwnKept() {
    for (const [name, mod] of Object.entries(own)) {
      await expect(slot(page, name)).toContainText(mod);
      await expect(pin(page, mod)).toBeVisible();
    }
    // The shard is the fourth.
    await expect(pins(page)).toHaveCount(4);
  }
  await page.goto("/warframe/Rhino");
  for (const [name, mod] of Object.entries(own)) await equip(page, name, mod);
  await autoFill(page, "Proven best");

  await slot(page, "Archon shard").click();
  await button(dialog(page), /\+15% Ability Strength/).click();
  await expect(standing(page)).toHaveText("Out of date");
  await autoFill(page, "Proven best");
  await expectOwnKept();

  // The filled mods are still Auto-fill's own, so a minimum that they miss is within reach.
  await reload(page);
  await chip(page, "Purpose").click();
  await dialog(page)
    .getByRole("textbox", { name: /^Ability range/ })
    .fill("250");
  await button(dialog(page), "Auto-fill").click();
  await expect(standing(page)).toHaveText("Proven best", SEARCH);
  await expectOwnKept();
  await expect(slot(page, "Archon shard")).toContainText("+15% Ability Strength");
  await openTab(page, "Stats");
  expect(Number.parseFloat(await figure(page, "Ability range").innerText())).toBeGreaterThanOrEqual(
    250,
  );
});

test("a perk's limit ends its sentence", async ({ page }) => {
  await page.goto("/weapon/Braton_Prime");
  await choiceRow(page, "Incarnon perks").click();
  await expect(button(page, /^Prelude of Might/)).toContainText("must stay under 50%");
});

import {
  autoFill,
  button,
  chip,
  choiceRow,
  closeSheet,
  DESKTOP,
  dialog,
  equip,
  expect,
  expectNoOverflow,
  expectSoundScreen,
  figure,
  fromMenu,
  inSheet,
  openTab,
  standing,
  test,
} from "../fixtures.ts";

test.use({ viewport: { width: 320, height: 640 } });

const expectSoundSheet = (page) => expectSoundScreen(page, "[role=dialog]");

async function expectSoundTabs(page, names) {
  await expect(page.getByRole("tab")).toHaveText(names);
  for (const name of names.toReversed())
    await test.step(name, async () => {
      await openTab(page, name);
      await expect(page.getByRole("tabpanel")).not.toBeEmpty();
      await expectSoundScreen(page, name === "Mods" ? "html" : "[role=tabpanel]");
    });
}

async function expectSoundSheets(page, openers) {
  for (const opener of openers)
    await test.step(await opener.textContent(), () =>
      inSheet(opener, () => expectSoundSheet(page)),
    );
}

async function expectSoundMenu(page, names) {
  await inSheet(button(page, "This build"), () => expectSoundSheet(page));
  for (const name of names) {
    await fromMenu(page, name);
    await expect(dialog(page)).not.toHaveAccessibleName("This build");
    await expectSoundSheet(page);
    await closeSheet(page);
  }
}

const chips = (page, names) => names.map((name) => chip(page, name));

test("a weapon's tabs and sheets are sound at 320 px", async ({ page }) => {
  await page.goto("/weapon/Torid");
  await equip(page, "Slot 1", "Galvanized Aptitude");
  await autoFill(page);
  await expectSoundTabs(page, ["Mods", "Stats", "Fight", "Upgrades"]);
  await inSheet(standing(page), async (sheet) => {
    await expect(sheet.getByRole("article").first()).toContainText("comes from");
    await expectSoundSheet(page);
  });
  await expectSoundSheets(page, [
    ...chips(page, ["Fight", "Play style", "Constraints", "Loadout"]),
    choiceRow(page, "Incarnon perks"),
  ]);
  await expectSoundMenu(page, ["Save", "Share", "Base stats"]);
  await openTab(page, "Stats");
  await expectSoundSheets(page, [page.locator(".figure").first()]);
});

test("a custom fight, a bonus element and parts are sound at 320 px", async ({ page }) => {
  await page.goto("/weapon/Kuva_Hek/50~1~etoxin:0p5~tcorpus-tech:40:e:0");
  await inSheet(chip(page, "Fight"), async () => {
    await expectSoundSheet(page);
    await inSheet(page.locator(".target-name"), () => expectSoundSheet(page));
  });
  await expectSoundSheets(page, [choiceRow(page, "Bonus element")]);
  await page.goto("/weapon/KITGUN-Catchmoon-Tremor-Splat");
  await expectSoundSheets(page, [choiceRow(page, "Parts")]);
  await expectNoOverflow(page);
});

test("a frame's and a companion's tabs and sheets are sound at 320 px", async ({ page }) => {
  await page.goto("/warframe/Rhino");
  await autoFill(page, "Proven best");
  await expectSoundTabs(page, ["Mods", "Stats", "Abilities"]);
  await expectSoundSheets(page, [
    ...chips(page, ["Purpose", "Play style", "Constraints", "Loadout"]),
    standing(page),
  ]);
  await expectSoundMenu(page, ["Base stats"]);

  await page.goto("/companion/Carrier");
  await expectSoundTabs(page, ["Mods", "Stats", "Weapon"]);
  await expectSoundSheets(page, [chip(page, "Loadout")]);
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("the stats stay in view beside every tab", async ({ page }) => {
    await page.goto("/weapon/Torid");
    await expect(page.getByRole("tab")).toHaveText(["Mods", "Fight", "Upgrades"]);
    for (const name of ["Fight", "Upgrades", "Mods"]) {
      await openTab(page, name);
      await expect(figure(page, "Critical chance")).toBeInViewport();
      await expect(button(page, "Auto-fill")).toBeInViewport();
    }
  });
});

import {
  autoFill,
  button,
  chip,
  choiceRow,
  choose,
  closeSheet,
  dialog,
  equip,
  expect,
  expectStats,
  fromMenu,
  headline,
  inSheet,
  modsIn,
  openTab,
  panel,
  slot,
  test,
} from "../fixtures.ts";

const expectDealt = (page, figures) => expectStats(page, figures, "Dealt");
const inPlayStyle = (page, act) => inSheet(chip(page, "Play style"), act);

const chooseParts = (page, parts) =>
  inSheet(choiceRow(page, "Parts"), async (sheet) => {
    for (const [label, part] of Object.entries(parts)) await choose(sheet, label, part);
  });

/** The address holds the whole build: another tab shows the same figure. It is written a moment after the last edit. */
async function expectLinkToHoldBuild(page, address) {
  const before = await headline(page).textContent();
  const other = await page.context().newPage();
  await expect(async () => {
    await other.goto(page.url());
    expect(await headline(other).textContent()).toBe(before);
  }).toPass();
  await expect(page).toHaveURL(address);
  await other.close();
}

test("a Galvanized Incarnon rifle, with an arcane and a buff", async ({ page }) => {
  await page.goto("/weapon/Torid");
  await choose(page, "Fire mode", "Incarnon Form");
  await choose(page, "Goal", "Sustained DPS");
  await inSheet(choiceRow(page, "Incarnon perks"), (sheet) =>
    button(sheet, /^Final Fusillade/).click(),
  );
  await inSheet(chip(page, "Fight"), (sheet) => sheet.getByRole("radio", { name: "Body" }).check());
  await inPlayStyle(page, (sheet) =>
    expect(sheet.getByRole("slider", { name: /On kill/ })).toHaveCount(0),
  );
  await equip(page, "Slot 1", "Galvanized Aptitude");

  // Read in the Simulacrum as a critical of 380: a hit of 122.4, times 3.1.
  await inPlayStyle(page, async (sheet) => {
    await expect(sheet.getByText("Galvanized Aptitude · for 20 s")).toBeVisible();
    await sheet.getByRole("slider", { name: /On kill/ }).fill("1");
    await sheet.getByLabel("Status types on the target").fill("1");
  });
  await expectDealt(page, { Toxin: "122.4" });
  await inPlayStyle(page, (sheet) => sheet.getByRole("radio", { name: "None" }).check());
  await expectDealt(page, { Toxin: "102" });

  await inPlayStyle(page, (sheet) => sheet.getByRole("radio", { name: "Full" }).check());
  await equip(page, "Primary arcane", "Primary Merciless");
  await chip(page, "Loadout").click();
  await button(page, "Add a buff").click();
  await button(dialog(page), /^Roar/).click();
  await page.getByLabel("Ability Strength (%)").fill("200");
  await closeSheet(page);
  // (102 × (1 + 12 × 0.3) + 51 × 0.8 × 5) × 2
  await expectDealt(page, { Toxin: "1,346.4" });

  await autoFill(page, "Proven best");
  await openTab(page, "Stats");
  await expect(
    panel(page, "Status and criticals").getByRole("row", { name: /Damage over time/ }),
  ).toBeVisible();
  await expect(panel(page, "Status and criticals").getByRole("listitem").first()).toContainText(
    "%",
  );
  await expectLinkToHoldBuild(page, /Incarnon_Form\/32.*_R:WG~1~x.*~p0\d\d~.*~sfull$/);
});

test("a combo melee", async ({ page }) => {
  await page.goto("/weapon/Nikana_Prime");
  await equip(page, "Stance", "Blind Justice");
  await equip(page, "Slot 1", "Blood Rush");
  await equip(page, "Slot 2", "Weeping Wounds");
  await inPlayStyle(page, (sheet) => sheet.getByLabel("Combo multiplier").fill("6"));
  await expectDealt(page, { "Critical chance": "84%", "Status chance": "84%" });
  await expect(button(page, /^Capacity/)).toContainText("/ 70");

  const standingStill = await headline(page).textContent();
  await inPlayStyle(page, (sheet) =>
    sheet.getByLabel("Stance combo").selectOption({ label: "Moving forward" }),
  );
  await expect(headline(page)).not.toHaveText(standingStill);

  await expect(page.getByLabel("Goal").locator("option", { hasText: /damage per/i })).toHaveCount(
    5,
  );
  await choose(page, "Goal", "Heavy damage per hit");
  await inSheet(chip(page, "Constraints"), (sheet) =>
    sheet.getByRole("switch", { name: /^Require range/ }).check(),
  );
  await autoFill(page, "Proven best");
  expect(await modsIn(page).allTextContents()).toContain("Primed Reach");
  expect(await modsIn(page).allTextContents()).not.toContain("Drifting Contact");
  await choose(page, "Fire mode", "Heavy Slam Attack");
  await expectLinkToHoldBuild(page, /Heavy_Slam_Attack/);
});

test("a kitgun, whose grip decides which mods it takes", async ({ page }) => {
  await page.goto("/weapon");
  await page.getByRole("tab", { name: "Kitgun" }).click();
  await page.getByRole("link", { name: /^Catchmoon/ }).click();
  await inSheet(choiceRow(page, "Parts"), async (sheet) => {
    await choose(sheet, "Loader", "Splat");
    await expect(sheet).toContainText("Damage460Critical chance35%");
  });
  await equip(page, "Slot 1", "Hornet Strike");
  await equip(page, "Kitgun arcane", "Pax Seeker");
  await expect(slot(page, "Kitgun arcane")).toContainText("not counted");

  await chooseParts(page, { Grip: "Tremor (primary)" });
  await expect(slot(page, "Slot 1")).toContainText("Only for Pistol");
  await fromMenu(page, "Clear the mod slots");
  await autoFill(page);
  await expectLinkToHoldBuild(page, /KITGUN-Catchmoon-Tremor-Splat\/(?!0000)/);
});

test("a zaw", async ({ page }) => {
  await page.goto("/weapon/ZAW-3--");
  await chooseParts(page, {
    Strike: "Sepfahn",
    Grip: "Korb (one-handed)",
    Link: "Vargeet II Ruhang",
  });
  await expectStats(page, { Slash: "174.2" });
  await equip(page, "Stance", "Blind Justice");
  await equip(page, "Zaw arcane", "Exodia Triumph");
  await autoFill(page);
  await expectLinkToHoldBuild(page, /ZAW-5-0-B\/(?!0000)/);
});

test("an amp", async ({ page }) => {
  await page.goto("/weapon/AMP-1x0");
  await chooseParts(page, { Scaffold: "7 · Propa Scaffold", Brace: "7 · Certus Brace" });
  await expectStats(page, { "Critical chance": "58%" });
  await expect(page.getByText("These figures are approximate")).toBeVisible();
  await choose(page, "Fire mode", "Propa Scaffold");
  await equip(page, "Amp arcane", "Virtuos Trojan");
  await expectStats(page, { Viral: "8,820" });
  await expectLinkToHoldBuild(page, /AMP-177\/m\/Propa_Scaffold\/.*~x/);
});

test("when the game is newer than our data: own base stats, a custom mod and a custom buff", async ({
  page,
}) => {
  await page.goto("/weapon/Haalvu/m/Alt-Fire");
  await expectStats(page, { Tau: "34" });
  await fromMenu(page, "Base stats");
  await page.getByLabel("Tau").fill("40");
  await button(page, "Close").click();

  await slot(page, "Slot 1").click();
  await button(page, "Not listed? Enter a custom mod").click();
  await dialog(page).getByRole("textbox", { name: "Damage" }).fill("150");
  await button(page, "Close").click();
  await expectStats(page, { Tau: "100" });

  await chip(page, "Loadout").click();
  await button(page, "Add a buff").click();
  await button(page, "Not listed? Enter a custom buff").click();
  await closeSheet(page);
  await expectDealt(page, { Tau: "140" });
  await expectLinkToHoldBuild(page, /_own:~1~cdamage:1p5~bdamage:1~otau:40(~|$)/);
});

test("an old link pasted whole into search opens with its riven and its mode", async ({ page }) => {
  await page.goto("/");
  await page
    .getByRole("combobox")
    .fill(
      "https://riven.im/weapon/Tiberon_Prime/m/2/021Q1a1L1X301901VGliZXJvbnwxQ0d8RTEwfDFJSi5DQlAuR0g3Lk1FTA==",
    );
  await page.getByRole("option", { name: /Open this build/ }).click();
  await expect(page.getByLabel("Fire mode").locator(":checked")).toHaveText("Burst");
  await expect(slot(page, "Slot 8")).toContainText("Acri-manticon");
});

test("a riven code is equipped from the picker, and on another weapon after a warning", async ({
  page,
}) => {
  for (const name of ["Soma_Prime", "Braton"]) {
    await page.goto(`/weapon/${name}`);
    await slot(page, "Slot 1").click();
    await page.getByRole("tab", { name: "Riven mod" }).click();
    await page
      .getByLabel("Riven link or code")
      .fill("https://riven.im/riven/U29tYXwwU3xDM3wwSEwuU0YyLlpHMA==");
    await button(page, /^Equip$/).click();
    if (name === "Braton") {
      await expect(page.getByText("Chosen riven is not available for this weapon")).toBeVisible();
      await button(page, "Equip it anyway").click();
    }
    await expect(slot(page, "Slot 1")).toContainText(
      name === "Braton" ? /Critacan.*Only for Soma/ : /Critacan.*Multishot/,
    );
  }
});

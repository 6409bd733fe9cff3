import {
  autoFill,
  button,
  choose,
  dialog,
  equip,
  expect,
  figure,
  headline,
  modsIn,
  panel,
  slot,
  test,
} from "./fixtures.ts";

const dealt = (page) => page.getByRole("radio", { name: "Dealt" }).check();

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
  await button(page, /^Final Fusillade/).click();
  await expect(page.getByRole("slider", { name: /On kill/ })).toHaveCount(0);
  await equip(page, "Slot 1", "Galvanized Aptitude");
  await dealt(page);

  // Read in the Simulacrum as a critical of 380: a hit of 122.4, times 3.1.
  await page.getByRole("slider", { name: /On kill/ }).fill("1");
  await page.getByLabel("Status types on the target").fill("1");
  await expect(figure(page, "Toxin")).toHaveText("122.4");
  await page.getByRole("radio", { name: "None" }).check();
  await expect(figure(page, "Toxin")).toHaveText("102");

  await page.getByRole("radio", { name: "Full" }).check();
  await equip(page, "Primary arcane", "Primary Merciless");
  await button(page, "Add a buff").click();
  await button(dialog(page), /^Roar/).click();
  await page.getByLabel("Ability Strength (%)").fill("200");
  // (102 × (1 + 12 × 0.3) + 51 × 0.8 × 5) × 2
  await expect(figure(page, "Toxin")).toHaveText("1,346.4");

  await autoFill(page);
  await expect(
    panel(page, "Status and criticals").getByRole("row", { name: /Damage over time/ }),
  ).toBeVisible();
  await expect(panel(page, "Status and criticals").getByRole("listitem").first()).toContainText(
    "%",
  );
  await expectLinkToHoldBuild(page, /Incarnon_Form\/32.*_R:WG~1~x.*~p0xx~sfull$/);
});

test("a combo melee", async ({ page }) => {
  await page.goto("/weapon/Nikana_Prime");
  await equip(page, "Stance", "Blind Justice");
  await equip(page, "Slot 1", "Blood Rush");
  await equip(page, "Slot 2", "Weeping Wounds");
  await dealt(page);
  await page.getByLabel("Combo multiplier").fill("6");
  await expect(figure(page, "Critical chance")).toHaveText("84%");
  await expect(figure(page, "Status chance")).toHaveText("84%");
  await expect(button(page, /^Capacity/)).toContainText("/ 70");

  const standing = await headline(page).textContent();
  await page.getByLabel("Stance combo").selectOption({ label: "Moving forward" });
  await expect(headline(page)).not.toHaveText(standing);

  await expect(page.getByLabel("Figure to maximise").locator("option")).toHaveCount(5);
  await choose(page, "Figure to maximise", "Heavy damage per hit");
  await page.getByRole("switch", { name: /^Require combo/ }).uncheck();
  await autoFill(page);
  expect(await modsIn(page).allTextContents()).toContain("Primed Reach");
  expect(await modsIn(page).allTextContents()).not.toContain("Drifting Contact");
  await choose(page, "Fire mode", "Heavy Slam Attack");
  await expectLinkToHoldBuild(page, /Heavy_Slam_Attack/);
});

test("a kitgun, whose grip decides which mods it takes", async ({ page }) => {
  await page.goto("/weapon");
  await page.getByRole("tab", { name: "Kitgun" }).click();
  await page.getByRole("link", { name: /^Catchmoon/ }).click();
  await choose(page, "Loader", "Splat");
  await expect(panel(page, "Parts")).toContainText("Damage460Critical chance35%");
  await equip(page, "Slot 1", "Hornet Strike");
  await equip(page, "Kitgun arcane", "Pax Seeker");
  await expect(slot(page, "Kitgun arcane")).toContainText("not counted");

  await choose(page, "Grip", "Tremor (primary)");
  await expect(slot(page, "Slot 1")).toContainText("Only for Pistol");
  await button(page, "Clear the mod slots").click();
  await autoFill(page);
  await expectLinkToHoldBuild(page, /KITGUN-Catchmoon-Tremor-Splat\/(?!0000)/);
});

test("a zaw", async ({ page }) => {
  await page.goto("/weapon/ZAW-3--");
  await choose(page, "Strike", "Sepfahn");
  await choose(page, "Grip", "Korb (one-handed)");
  await choose(page, "Link", "Vargeet II Ruhang");
  await expect(figure(page, "Slash")).toHaveText("174.2");
  await equip(page, "Stance", "Blind Justice");
  await equip(page, "Zaw arcane", "Exodia Triumph");
  await autoFill(page);
  await expectLinkToHoldBuild(page, /ZAW-5-0-B\/(?!0000)/);
});

test("an amp", async ({ page }) => {
  await page.goto("/weapon/AMP-1x0");
  await choose(page, "Scaffold", "7 · Propa Scaffold");
  await choose(page, "Brace", "7 · Certus Brace");
  await expect(figure(page, "Critical chance")).toHaveText("58%");
  await expect(page.getByText("These figures are approximate")).toBeVisible();
  await choose(page, "Fire mode", "Propa Scaffold");
  await equip(page, "Amp arcane", "Virtuos Trojan");
  await expect(figure(page, "Viral")).toHaveText("8,820");
  await expectLinkToHoldBuild(page, /AMP-177\/m\/Propa_Scaffold\/.*~x/);
});

test("when the game is newer than our data: own base stats, a custom mod and a custom buff", async ({
  page,
}) => {
  await page.goto("/weapon/Haalvu/m/Alt-Fire");
  await expect(headline(page)).toHaveText("Unknown");
  await button(page, "Base stats").click();
  await page.getByLabel("Tau").fill("40");
  await button(page, "Close").click();

  await slot(page, "Slot 1").click();
  await button(page, "Not listed? Enter a custom mod").click();
  await dialog(page).getByRole("textbox", { name: "Damage" }).fill("150");
  await button(page, "Close").click();
  await expect(figure(page, "Tau")).toHaveText("100");

  await button(page, "Add a buff").click();
  await button(page, "Not listed? Enter a custom buff").click();
  await dealt(page);
  await expect(figure(page, "Tau")).toHaveText("140");
  await expectLinkToHoldBuild(page, /_own:~1~cdamage:1p5~bdamage:1~otau:40$/);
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

test("four builds side by side, with the differences marked", async ({ page }) => {
  await page.goto("/weapon/Braton/10");
  await button(page, "Compare").click();
  await page.getByRole("link", { name: /^Braton/ }).click();
  await equip(page, "Slot 2", "Split Chamber");
  await button(page, "Compare").click();

  await button(page, "Add a build").click();
  await page.getByRole("tab", { name: "Link" }).click();
  await page.getByLabel("Paste a link").fill("riven.im/weapon/Silva_&_Aegis/C0@2");
  await button(dialog(page), /^Add$/).click();
  await button(page, "Add a build").click();
  await page.getByLabel("Filter weapons").fill("mk1 braton");
  await button(dialog(page), /^MK1-Braton/).click();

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

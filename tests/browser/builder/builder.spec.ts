import {
  autoFill,
  button,
  chip,
  choiceRow,
  choose,
  clipboard,
  closeSheet,
  DESKTOP,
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
  saveAs,
  slot,
  test,
} from "../fixtures.ts";

test.use({ reducedMotion: "no-preference" });

/** Cryo Rounds, Infected Clip, Hellfire. */
const THREE_ELEMENTS = "/weapon/Braton/181A1C";

test("pick a weapon by category, add and rank a mod, undo and redo", async ({ page }) => {
  await page.goto("/weapon");
  await page.getByRole("tab", { name: "Shotgun" }).click();
  await page.getByRole("link", { name: /^Hek / }).click();
  await choose(page, "Goal", "Sustained DPS");
  await equip(page, "Slot 1", "Point Blank");
  await expectStats(page, { Puncture: "92.6" });
  await expect(slot(page, "Slot 1")).toContainText("+90%");

  await slot(page, "Slot 1").click();
  await page.getByRole("slider", { name: "Rank" }).fill("0");
  await button(page, "Close").click();
  await expect(page).toHaveURL(/Hek\/50@0/);
  await button(page, "Undo").click();
  await expectStats(page, { Puncture: "92.6" });
  await button(page, "Redo").click();
  await expectStats(page, { Puncture: "56.1" });
});

test("the picker sorts by gain, has its tabs, and says why a mod is refused", async ({ page }) => {
  await page.goto("/weapon/Braton/11");
  await slot(page, "Slot 2").click();
  const offers = dialog(page).getByRole("listitem");
  // 80% for each of the three status types that the Braton causes.
  await expect(offers.first()).toHaveText(/^Galvanized Aptitude.*\+240%$/s);
  await expect(offers.nth(1)).toContainText("+165%");
  await page.getByRole("tab", { name: "Speed" }).click();
  await expect(button(dialog(page), /^Speed Trigger/)).toBeVisible();
  await expect(button(dialog(page), /^Heavy Caliber/)).toHaveCount(0);
  await page.getByRole("tab", { name: "All" }).click();
  await expect(button(dialog(page), /^Galvanized Chamber/)).toBeDisabled();
  await expect(button(dialog(page), /^Galvanized Chamber/)).toContainText(
    "Cannot be used with Split Chamber",
  );
  await expect(button(dialog(page), /^Semi-Rifle Cannonade/)).toContainText(
    "Only for weapons that are semi-automatic",
  );
  await expect(button(dialog(page), /^Amalgam Serration/)).toContainText(
    "+25% Sprint Speed not counted",
  );

  await page.getByRole("tab", { name: "Fast select" }).click();
  await button(dialog(page), /^Viral/).click();
  await expectStats(page, { Viral: "61.2" });
});

test("a tap moves a mod, and order decides the elements", async ({ page }) => {
  await page.goto(THREE_ELEMENTS);
  await expectStats(page, { Viral: "43.2" });
  await slot(page, "Slot 3").click();
  await button(dialog(page), /^Slot 1/).click();
  await expect(modsIn(page)).toHaveText(["Hellfire", "Infected Clip", "Cryo Rounds"]);
  await expectStats(page, { Gas: "43.2" });
});

test("a finger drags a mod after a short hold", async ({ page, context }) => {
  await page.goto(THREE_ELEMENTS);
  const session = await context.newCDPSession(page);
  const touch = async (type, name) => {
    const box = name && (await slot(page, name).boundingBox());
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: box ? [{ x: box.x + 40, y: box.y + 40 }] : [],
    });
  };
  const target = await slot(page, "Slot 3").boundingBox();
  await touch("touchStart", "Slot 1");
  await expect(slot(page, "Slot 1")).toHaveAttribute("data-dragging", "true");
  for (const y of [10, 40])
    await session.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: target.x + 40, y: target.y + y }],
    });
  await expect(page.locator("[data-over=true]")).toContainText("Slot 3");
  await touch("touchEnd");
  await expect(modsIn(page)).toHaveText(["Hellfire", "Infected Clip", "Cryo Rounds"]);
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("a mouse drags a mod, and the keyboard undoes it", async ({ page }) => {
    await page.goto(THREE_ELEMENTS);
    const target = await slot(page, "Slot 2").boundingBox();
    await slot(page, "Slot 3").hover();
    await page.mouse.down();
    await page.mouse.move(target.x + 30, target.y + 30, { steps: 8 });
    await page.mouse.up();
    await expect(figure(page, "Blast")).toHaveText("43.2");
    await page.keyboard.press("Control+z");
    await expect(figure(page, "Viral")).toHaveText("43.2");
  });

  test("a build can be made with the keyboard alone", async ({ page }) => {
    await page.goto("/");
    await page.getByRole("combobox").focus();
    await page.keyboard.type("braton prime");
    await expect(page.getByRole("option").first()).toContainText("Braton Prime");
    await page.keyboard.press("Enter");
    await slot(page, "Slot 1").press("Enter");
    await page.keyboard.type("split cham");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(slot(page, "Slot 1")).toContainText("Split Chamber");
    await expect(slot(page, "Slot 1")).toBeFocused();
  });
});

test("Arsenal and dealt figures differ, and each opens to its breakdown", async ({ page }) => {
  await page.goto("/weapon/Braton/10301C");
  await openTab(page, "Stats");
  await expect(figure(page, "Heat")).toHaveText("57.2");
  await expect(figure(page, "Multishot")).toHaveText("1.8");
  await page.getByRole("radio", { name: "Dealt" }).check();
  // 90% is dealt as 29/32.
  await expect(figure(page, "Heat")).toHaveText("57.6");
  await expect(figure(page, "Multishot")).toHaveText("3.3");

  await figure(page, "Sustained DPS").click();
  await expect(dialog(page)).toContainText(/Damage bonuses ×2\.65Serration\+165% Damage/);
  await expect(dialog(page)).toContainText("Shots a second, with reloads ×6.3");
});

test("bonus element, faction, headshots, capacity and Forma", async ({ page }) => {
  await page.goto("/weapon/Kuva_Karak");
  await choose(page, "Goal", "Sustained DPS");
  await choiceRow(page, "Bonus element").click();
  await choose(dialog(page), "Bonus element", "Toxin");
  await page.getByLabel("Bonus", { exact: true }).fill("５０,０");
  await closeSheet(page);
  await expectStats(page, { Toxin: "11.5" });
  await choiceRow(page, "Bonus element").click();
  await page.getByLabel("Bonus", { exact: true }).clear();
  // It passes through 30, which is valid and must not stay.
  await page.getByLabel("Bonus", { exact: true }).pressSequentially("300");
  await expect(page.getByRole("alert")).toHaveText("Enter a number from 25 to 60.");
  await closeSheet(page);
  await expectStats(page, { Toxin: "11.5" });

  await inSheet(chip(page, "Fight"), async (sheet) => {
    await sheet.getByLabel(/^Faction/).selectOption({ label: "Grineer" });
    await sheet.getByLabel("Headshot chance").fill("1");
  });
  await autoFill(page, "Proven best");
  await expect(modsIn(page).filter({ hasText: "Primary Acuity" })).toHaveCount(1);
  await expect(button(page, /^Capacity/)).toContainText(/Needs \d Forma/);
  await expect(page).toHaveURL(/~etoxin:0p5~nsteelPath~Cpack~fgrineer~h1~/);
});

test("saved builds: several for a weapon, deletion with undo, and the last one reopens", async ({
  page,
}) => {
  await page.goto("/weapon/Braton/10");
  await saveAs(page, "<b>Plain</b>");
  await equip(page, "Slot 2", "Split Chamber");
  await saveAs(page, "Multishot");

  await fromMenu(page, "Save");
  await button(page, "Delete “<b>Plain</b>”").click();
  await expect(dialog(page).getByRole("listitem")).toHaveCount(1);
  await page.locator(".toast").getByText("Undo").click();
  await button(dialog(page), /^<b>Plain/).click();
  await expect(modsIn(page)).toHaveText(["Serration"]);
  await equip(page, "Slot 3", "Hellfire");
  await expect(page).toHaveURL(/10001C/);

  // Someone else's link does not replace it.
  await page.goto("/weapon/Braton/11");
  await expect(modsIn(page)).toHaveText(["Split Chamber"]);
  await page.goto("/weapon/braton");
  await expect(modsIn(page)).toHaveText(["Serration", "Hellfire"]);
});

test("a weapon's own polarities reach all its saved builds", async ({ page }) => {
  await page.goto("/weapon/Skana/C1");
  await saveAs(page, "Before");
  await button(page, /^Capacity/).click();
  await page.getByRole("switch", { name: /^Use the polarities/ }).check();
  await choose(page, "Slot 1", "Omni");
  await choose(page, "Slot 2", "Umbra");
  await button(page, "Close").click();
  await equip(page, "Slot 2", "Sacrificial Steel");
  await expect(button(page, /^Capacity/)).toContainText("15 / 60");

  await page.goto("/setting");
  await button(page, /^Before/).click();
  await expect(button(page, /^Capacity/)).toContainText("7 / 60");
});

test("Web Share gets the link, and the text copy names the mods", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });
  await page.goto("/weapon/Hek/5052@2_R:G8");
  await fromMenu(page, "Share");
  await button(page, "Send to an app").click();
  const { url } = await page.evaluate(() => window.shared);
  expect(url).toMatch(/\/weapon\/Hek\/5052@2000000000000_R:G8$/);
  await button(page, "Copy as text").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const value = await page.locator("output").first().textContent();
  expect((await clipboard(page)).split("\n")).toEqual([
    "Hek",
    "[Point Blank] [Hell's Chamber] rank 2",
    "Buffs: Roar (Rhino)",
    `Sustained DPS ${value}`,
    url,
  ]);
});

test("the burst sample size reaches the builder", async ({ page }) => {
  await page.goto("/weapon/Tigris");
  await openTab(page, "Stats");
  const unwindowed = Number((await figure(page, "Burst DPS").textContent()).replace(",", ""));
  await button(page, /^More$/).click();
  await dialog(page).getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Burst sample size").selectOption({ label: "2 s" });
  await page.goBack();
  await openTab(page, "Stats");
  await expect(panel(page, "Damage dealt")).toContainText("measured over 2 s");
  expect(Number((await figure(page, "Burst DPS").textContent()).replace(",", ""))).toBeCloseTo(
    unwindowed / 2,
    0,
  );
  await expect(headline(page)).not.toBeEmpty();
});

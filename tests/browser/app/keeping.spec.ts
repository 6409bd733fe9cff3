/** Nothing that a player made is lost to a link, another tab, an Undo or a dropped connection. */
import { readFileSync } from "node:fs";
import {
  button,
  choiceRow,
  choose,
  closeSheet,
  dialog,
  equip,
  expect,
  expectSoundScreen,
  fromMenu,
  inSheet,
  modsIn,
  openTab,
  panel,
  saveAs,
  slot,
  test,
  toast,
} from "../fixtures.ts";

test.use({ reducedMotion: "no-preference" });

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));
const savedBuilds = (page) => page.getByRole("list", { name: "Saved builds" }).locator("strong");
const banner = (page) => page.locator(".visit-banner");

async function merge(page, backup) {
  const buffer = Buffer.from(JSON.stringify(backup));
  await panel(page, "Backup")
    .locator("input[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await button(page, "Merge into my data").click();
  await expect(dialog(page)).toBeHidden();
}

test("a friend's link leaves my polarities alone, and Undo still works after a look at weapon info", async ({
  page,
}) => {
  const openPolarities = () => page.locator("button.capacity").click();
  const mine = page.getByRole("switch", { name: "Use the polarities on my copy" });
  await page.goto("/weapon/Braton");
  await equip(page, "Slot 1", "Serration");
  await openPolarities();
  await mine.check();
  await closeSheet(page);
  await equip(page, "Slot 2", "Hellfire");
  await expect(page).toHaveURL(/\/101C0/);
  await page.getByRole("link", { name: "Weapon info" }).click();
  await expect(page).toHaveURL(/\/info\//);
  await page.goBack();
  await button(page, /^Undo/).click();
  await expect(modsIn(page)).toHaveText(["Serration"]);
  await expect(page).toHaveURL(/\/10{15}/);

  await page.goto("/weapon/Braton/11");
  await openPolarities();
  await mine.uncheck();
  await closeSheet(page);
  await page.goto("/weapon/Braton");
  await expect(modsIn(page)).toHaveText(["Serration"]);
  await openPolarities();
  await expect(mine).toBeChecked();
});

test("polarities set in one tab reach the other", async ({ page, context }) => {
  const other = await context.newPage();
  const mine = (tab) => tab.getByRole("switch", { name: "Use the polarities on my copy" });
  for (const tab of [page, other]) {
    await tab.goto("/weapon/Braton");
    await tab.locator("button.capacity").click();
  }
  await mine(page).check();
  await expect(mine(other)).toBeChecked();
  await mine(other).uncheck();
  await expect(mine(page)).not.toBeChecked();
});

test("a scheme's link changes nothing stored, and saving a scheme again replaces it", async ({
  page,
}) => {
  const name = page.getByLabel("Scheme name");
  const saved = panel(page, "Saved schemes").locator("strong");
  await page.goto("/palette");
  await button(page, "Primary").click();
  await openTab(page, "Scheme");
  await name.fill("Gold");
  await button(page, /^Save$/).click();
  await openTab(page, "Match a colour");
  await button(page, "Energy").click();
  await openTab(page, "Scheme");
  await button(page, /^Save$/).click();
  await expect(toast(page, "Replaced “Gold”.")).toBeVisible();
  await expect(saved).toHaveText(["Gold"]);

  await page.goto("/palette?scheme=1-102040-e0b040-----Go");
  await expect(page.getByText("The link holds colours.")).toBeVisible();
  await name.fill("Gold");
  await button(page, "Clear Secondary").click();
  await expect(page).toHaveURL(/scheme=1-102040------Gold/);
  await page.reload();
  await expectSoundScreen(page);
  await button(page, /^Save$/).click();
  await expect(saved).toHaveText(["Gold (2)", "Gold"]);
  await button(banner(page), "Back to mine").click();
  await expect(button(page, "Clear Energy")).toBeVisible();

  await page.goBack();
  await button(banner(page), "Make it mine").click();
  await expect(banner(page)).toBeHidden();
  await expect(button(page, "Clear Energy")).toBeHidden();
  await expect(toast(page, "It replaced the scheme")).toBeVisible();
  await name.fill("Navy");
  await expect(toast(page, "It replaced the scheme")).toBeHidden({ timeout: 3000 });
});

test("a mod that is placed as the page reloads is kept", async ({ page }) => {
  await page.goto("/weapon/Braton");
  await equip(page, "Slot 1", "Serration");
  await slot(page, "Slot 2").click();
  await dialog(page).getByRole("searchbox").fill("Split Chamber");
  page.on("dialog", (asked) => asked.accept());
  const reloaded = page.waitForEvent("load");
  await button(dialog(page), /^Split Chamber/).evaluate((row) => {
    row.click();
    setTimeout(() => location.reload());
  });
  await reloaded;
  await expect(modsIn(page)).toHaveText(["Serration", "Split Chamber"]);
});

test("a friend's comparison replaces mine only when I say so", async ({ page }) => {
  const columns = page.getByRole("columnheader");
  await page.goto("/weapon/Braton/10");
  await fromMenu(page, "Compare");
  await expect(columns).toHaveText([/Braton/]);
  await page.goto("/compare?builds=Lex;Hek");
  await button(page, "Remove Hek").click();
  await expect(columns).toHaveText([/Lex/]);
  await page.goto("/compare");
  await expect(columns).toHaveText([/Braton/]);
  await page.goto("/compare?builds=Lex");
  await button(banner(page), "Make it mine").click();
  await expect(banner(page)).toBeHidden();
});

test("two tabs of the skill editor keep each other's edits, and Undo takes back only its own edit", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  const edits = (tab) => panel(tab, "Your edits").getByRole("listitem");
  async function correct(tab, label, value) {
    await button(panel(tab, "Figures"), label).first().click();
    await dialog(tab)
      .getByLabel(/^Base value(?! when)/)
      .fill(value);
    await button(dialog(tab), "Done").click();
  }
  for (const tab of [page, other]) {
    await tab.goto("/vse?frame=Rhino&ability=Roar");
    await expect(tab.getByText("None yet")).toBeVisible();
  }
  await correct(page, /^Damage buff/, "61");
  await expect(panel(other, "Figures")).toContainText("61%");
  await correct(other, /^Duration/, "47");
  await expect(panel(page, "Figures")).toContainText("47");
  await expect(panel(page, "Figures")).toContainText("61%");

  await openTab(page, "Iron Skin");
  await correct(page, /overguard/i, "1234");
  await expect(edits(other)).toHaveCount(2);
  await button(other, /^Reset$/).click();
  await expect(edits(page)).toHaveText(["Iron Skin"]);
  await button(page, /^Undo/).click();
  await expect(edits(other)).toHaveCount(0);
});

test("a double tap on a row's icon removes one row", async ({ page }) => {
  const removers = button(page, /^Remove /);
  await page.goto("/vse?frame=Ash&ability=Shuriken");
  await expect(removers.first()).toBeVisible();
  const count = await removers.count();
  await removers.first().dblclick();
  await expect(removers).toHaveCount(count - 1);
  await expect(button(page, /^Undo/)).toBeEnabled();
  await button(page, /^Undo/).click();
  await expect(removers).toHaveCount(count);
});

test("an import's Undo stays on its own page", async ({ page }) => {
  await page.goto("/setting");
  await merge(page, fixture("backup-1"));
  await expect(toast(page, "Backup imported.")).toBeVisible();
  await button(page, /^Starter/).click();
  await expect(modsIn(page)).toHaveCount(3);
  await expect(toast(page, "Backup imported.")).toBeHidden();
  await page.goBack();
  await expect(button(page, /^Starter/)).toBeVisible();
  await button(page, "Undo the import").click();
  await expect(button(page, /^Starter/)).toBeHidden();
});

test("other versions are described with the app's labels", async ({ page }) => {
  const backupOf = (choice) => {
    const backup = fixture("backup-1");
    const values = {
      lastSong: [backup.tables.songs[0].id, "gone"],
      eventsPage: [[], ["news"]].map((hidden) => ({
        format: 1,
        order: [],
        hidden,
        fissures: {},
        keepsAwake: false,
      })),
      fight: ["steelPath", "levelCap"].map((kind) => ({ format: 1, kind, enemy: "" })),
      "palette.1.isOwnedOnly": [true, false],
    };
    backup.tables.preferences = Object.entries(values).map(([id, both]) => ({
      id,
      value: both[choice],
      updatedAt: 1,
    }));
    // Only version 1 of sync kept another version of these.
    const text = JSON.stringify({ id: "lastSong", updatedAt: 1, value: "gone" });
    backup.tables.otherVersions = [{ id: "old", key: '["preferences","lastSong"]', text }];
    backup.tables.settings = [{ id: "searchMods", value: choice === 0 }];
    backup.tables.lastBuilds = [
      { weaponId: "Braton_Prime#B", address: `Braton_Prime/1${choice}`, updatedAt: 1 },
    ];
    return backup;
  };
  await page.goto("/setting");
  for (const choice of [0, 1]) await merge(page, backupOf(choice));
  await button(page, /^Other versions/).click();
  for (const text of [
    /Song to reopenIn useLullaby/,
    /Events page.*Other versionHidden: News/,
    /FightIn useSteel PathOther versionLevel cap/,
    /Show mods in searchIn useOnOther versionOff/,
    /Braton Prime · Config BIn useSerration.*Split Chamber/,
  ])
    await expect(dialog(page)).toContainText(text);
  await expect(dialog(page).getByText("Song to reopen")).toHaveCount(1);
  await expect(dialog(page)).not.toContainText(/lastSong|eventsPage|palette\.1|searchMods|#B/);
  await expectSoundScreen(page);
});

test("settings that version 1 of local storage held open whole", async ({ page }) => {
  await page.goto("/site.json");
  await page.evaluate((items) => Object.assign(localStorage, items), {
    ...fixture("local-storage-1"),
    lang: "en",
    mirrored: "{}",
  });
  await page.goto("/compare");
  await expect(page.getByRole("columnheader")).toHaveText([/Braton/, /Lex/]);
  // Only the database has them now.
  await page.evaluate(() => localStorage.clear());
  await page.goto("/setting");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  for (const [label, text] of [
    ["Rule set", "Classic"],
    ["Platform", /PlayStation/],
    ["Minutes in advance", /10/],
  ])
    await expect(page.getByLabel(label).locator(":checked")).toHaveText(text);
});

test("a saved zaw is found from the list, and is one Recent row whatever its parts", async ({
  page,
}) => {
  const open = async () => {
    await page.goto("/weapon");
    await openTab(page, "Zaw");
    await page
      .getByRole("link", { name: /^Sepfahn/ })
      .last()
      .click();
  };
  const chooseGrip = (grip) =>
    inSheet(choiceRow(page, "Parts"), (sheet) => choose(sheet, "Grip", grip));
  await open();
  await chooseGrip("Korb (one-handed)");
  await saveAs(page, "Nikana");
  await chooseGrip("Laka (one-handed)");
  await expect(page).toHaveURL(/ZAW-5-[^0]/);
  await open();
  await fromMenu(page, "Save");
  await expect(savedBuilds(page)).toHaveText(["Nikana"]);
  await page.goto("/weapon");
  await expect(page.locator("section", { hasText: "Recent" }).getByRole("link")).toHaveCount(1);
});

test("saving goes on after the database's connection is lost, as on iOS", async ({ page }) => {
  await page.addInitScript(() => {
    const ages = new WeakMap();
    window.age = 0;
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      if (!ages.has(this)) ages.set(this, window.age);
      if (ages.get(this) < window.age)
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      return transaction.apply(this, given);
    };
  });
  const loseConnection = () => page.evaluate(() => window.age++);
  await page.goto("/weapon/Braton");
  await equip(page, "Slot 1", "Serration");
  await loseConnection();
  await equip(page, "Slot 2", "Hellfire");
  await loseConnection();
  await saveAs(page, "After a nap");
  await expect(toast(page, "Saved “After a nap”.")).toBeVisible();
  await loseConnection();
  await fromMenu(page, "Save");
  await expect(savedBuilds(page)).toHaveText(["After a nap"]);
  await page.goto("/weapon/Braton");
  await expect(modsIn(page)).toHaveText(["Serration", "Hellfire"]);
});

import { readFileSync } from "node:fs";
import {
  autoFill,
  button,
  chip,
  choose,
  closeSheet,
  dialog,
  equip,
  expect,
  expectSoundScreen,
  expectStats,
  figure,
  fromMenu,
  goOffline,
  headline,
  inSheet,
  modsIn,
  openTab,
  panel,
  saveAs,
  slot,
  standing,
  test,
} from "../fixtures.ts";

const ability = (page, name) => page.getByRole("article", { name });

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a frame, its companion and an edited ability", async ({ page, site }) => {
    test.slow();
    await goOffline(page, site);

    await test.step("build a frame", async () => {
      await page.goto("/warframe");
      await page.getByRole("tab", { name: "Tank" }).click();
      await page.getByRole("link", { name: /^Rhino(?! Prime)/ }).click();
      await equip(page, "Slot 1", "Vitality");
      await slot(page, "Archon shard").click();
      await button(dialog(page), /\+15% Ability Strength/).click();
      await openTab(page, "Abilities");
      await expect(figure(ability(page, "Roar"), "Damage buff")).toHaveText("57.5%");
      await openTab(page, "Stats");
      await expect(figure(page, "Health")).toHaveText("740");
      await button(page, /^Effective health/).click();
      await expect(dialog(page)).toContainText("×1.8");
      await page.keyboard.press("Escape");
      await openTab(page, "Mods");
    });

    await test.step("fill it, within minimums and a Forma budget", async () => {
      await choose(page, "Goal", "Ability strength");
      await chip(page, "Constraints").click();
      await expect(dialog(page)).toContainText("Reachable: 34% to 280%");
      await dialog(page).getByLabel("Ability range").fill("290");
      await button(dialog(page), "Auto-fill").click();
      await expect(page.locator(".toast", { hasText: "No build" })).toContainText(
        "Ability range ≥ 290%",
      );

      await chip(page, "Constraints").click();
      await dialog(page).getByLabel("Ability range").fill("１４５％");
      await dialog(page).getByLabel("Ability efficiency").fill("100");
      await dialog(page).getByLabel("Forma budget").selectOption({ label: "At most 2 Forma" });
      await expectSoundScreen(page);
      await button(dialog(page), "Auto-fill").click();
      await expect(standing(page)).toHaveText("Proven best");
      await expect(modsIn(page).first()).toHaveText("Vitality");
      await expect(button(page, /^Capacity/)).toContainText(/Needs [12] Forma/);
      await expectSoundScreen(page);
      await openTab(page, "Stats");
      expect(
        Number.parseFloat(await figure(page, "Ability range").innerText()),
      ).toBeGreaterThanOrEqual(145);
      await saveAs(page, "Roaring");
      await expect(page.getByText("Saved “Roaring”.")).toBeVisible();
    });
    const [strength, health] = [
      await headline(page).innerText(),
      await figure(page, "Health").innerText(),
    ];

    await test.step("send Roar to a weapon", async () => {
      await openTab(page, "Abilities");
      await button(page, "Send Roar to a weapon").click();
      await dialog(page).getByRole("searchbox").fill("Soma Prime");
      await button(dialog(page), /^Soma Prime/).click();
      await expect(page).toHaveTitle(/^Soma Prime/);
      await chip(page, "Loadout").click();
      await expect(page.getByLabel("Ability Strength (%)")).toHaveValue(strength.replace("%", ""));
    });

    await test.step("feed a companion's link mod from the saved frame, and fill its weapon", async () => {
      await page.goto("/companion/Carrier");
      await chip(page, "Loadout").click();
      await button(page, "From a build").click();
      await button(dialog(page), /^Roaring/).click();
      await expect(panel(page, "Your Warframe").getByLabel("Health")).toHaveValue(
        health.replace(",", ""),
      );
      await panel(page, "Your Warframe").getByLabel("Health").fill("2000");
      await closeSheet(page);
      await autoFill(page, "Proven best");
      await expectStats(page, { Health: "3,060" });
      await choose(page, "Goal", "Attack");
      await autoFill(page, "Proven best");
      await openTab(page, "Weapon");
      await expectSoundScreen(page);
      const attack = await headline(page).innerText();
      await page.getByRole("link", { name: "Open its build" }).click();
      await expect(modsIn(page)).toHaveCount(8);
      await expect(headline(page)).toHaveText(attack);
    });

    await test.step("correct an ability, export it, reset it and import it", async () => {
      await page.goto("/vse?frame=Rhino&ability=Roar");
      await button(panel(page, "Figures"), /^Damage buff/).click();
      await dialog(page)
        .getByLabel(/^Base value(?! when)/)
        .fill("60");
      await dialog(page).getByLabel("At most", { exact: true }).fill("110");
      await expectSoundScreen(page);
      await button(dialog(page), "Done").click();
      await panel(page, "Preview").getByLabel("Ability strength").fill("1.5");
      await expect(figure(panel(page, "Preview"), "Damage buff")).toHaveText("90%");
      await expectSoundScreen(page);

      const download = page.waitForEvent("download");
      await button(page, "Export my edits").click();
      const text = readFileSync(await (await download).path(), "utf8");
      await button(page, /^Reset$/).click();
      await expect(figure(panel(page, "Preview"), "Damage buff")).toHaveText("75%");
      const upload = (content) =>
        page.locator("[type=file]").setInputFiles({
          name: "skills.json",
          mimeType: "application/json",
          buffer: Buffer.from(content),
        });
      await upload(text.replace('"max": 110', '"max": "high"'));
      await expect(
        page.getByText("abilities[0].groups[0].figures[2].max (Roar) has a wrong value"),
      ).toBeVisible();
      await expect(page.getByText("None yet")).toBeVisible();
      await upload(text);
      await expect(page.getByText("Imported 1 ability.")).toBeVisible();

      await page.getByRole("link", { name: "Try in the builder" }).click();
      await expect(headline(page)).toHaveText(strength);
      await openTab(page, "Abilities");
      await expect(ability(page, "Roar")).toContainText("edited by you");
      await expect(figure(ability(page, "Roar"), "Damage buff")).toHaveText("110%");
    });
  });
});

test("an old link with a wrong name, a subsumed ability, the comparison and an exalted weapon", async ({
  page,
}) => {
  await page.goto("/warframe/Excalibor/G200Gl");
  await expect(page.getByRole("heading", { name: "Can not find special warframe" })).toBeVisible();
  await page.getByRole("link", { name: "Excalibur", exact: true }).click();
  await expect(headline(page)).toHaveText("130%");

  await openTab(page, "Abilities");
  await button(page, "Helminth").click();
  await dialog(page).getByRole("searchbox").fill("rhino");
  await button(dialog(page), /^Roar/).click();
  await expect(figure(ability(page, "Roar"), "Damage buff")).toHaveText("39%");
  await fromMenu(page, "Share");
  await expect(dialog(page).getByLabel("Link", { exact: true })).toHaveValue(
    /\/warframe\/Excalibur\/G200Gl0+~1~h1roar$/,
  );
  await page.keyboard.press("Escape");

  await fromMenu(page, "Compare");
  await button(page, "Add a build").click();
  await button(dialog(page), /^Ash Prime/).click();
  await expect(page.getByRole("row", { name: /^Ability strength/ })).toContainText(/130%.*100%/);
  await page.getByRole("link", { name: /^Excalibur/ }).click();
  await openTab(page, "Abilities");
  await button(page, "Build Exalted Blade at this strength").click();
  await expect(page).toHaveTitle(/^Exalted Blade/);
  await inSheet(chip(page, "Loadout"), (sheet) =>
    expect(sheet.getByLabel("Ability Strength (%)")).toHaveValue("130"),
  );

  await page.goBack();
  await expect(modsIn(page)).toHaveText(["Intensify"]);
  await button(page, /^More$/).click();
  await dialog(page).getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Language").selectOption({ label: "简体中文" });
  await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);
  await page.goBack();
  await expect(page.locator(".card-name").first()).toHaveText("聚精会神");
  await page.getByRole("tab").last().click();
  await expect(ability(page, "战吼")).toContainText("39%");
});

test("a MOA from search asks for its unknown base stats", async ({ page }) => {
  await page.goto("/warframe");
  await page.getByRole("combobox", { name: "Search" }).fill("para moa");
  await page.getByRole("option", { name: /Para Moa/ }).click();
  await expect(headline(page)).toHaveText("Unknown");
  for (const [pool, value] of Object.entries({ Health: "300", Shield: "100", Armour: "300" }))
    await panel(page, "Base stats").getByLabel(pool).fill(value);
  await expect(headline(page)).toHaveText("700");
  await choose(page, "Bracket", "Tian Bracket");
  await expect(page).toHaveURL(/companion\/MOA-3114\/.*~ohealth:300/);
  await expectSoundScreen(page);
});

import {
  button,
  chip,
  choiceRow,
  chooseFight,
  dialog,
  equip,
  expect,
  expectSoundScreen,
  headline,
  inSheet,
  modsIn,
  openTab,
  panel,
  rows,
  SEARCH,
  slot,
  test,
} from "../fixtures.ts";

const goal = (page) => page.getByLabel("Goal").locator(":checked");
const numbersIn = async (locator) =>
  (await locator.allTextContents()).map((text) => Number.parseFloat(text.replace(/[≈,+]/g, "")));
const shares = (page, name) => numbersIn(rows(page, name).locator("strong"));
const chooseCrowd = (page, name) =>
  inSheet(chip(page, "Fight"), (sheet) =>
    sheet.getByRole("radio", { name: new RegExp(`^${name}`) }).check(),
  );

/** The Incarnon form, whose shots explode, with Galvanized mods and Primary Deadhead. */
const BRATON = "/weapon/Braton/m/Incarnon_Form/191D3116301j1Q14~1~x07i5~p100~nsteelPath~gkill~h0p3";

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

test("the Fight tab says why a kill takes its time, and follows the crowd", async ({ page }) => {
  await page.goto(`${BRATON}~Chorde`);
  await openTab(page, "Fight");
  await expect(rows(page, "Time spent")).toContainText(["Attacking", "Charging", "Transforming"]);
  const figures = panel(page, "The whole fight").getByRole("definition");
  await expect(headline(page)).toHaveText(await figures.first().textContent());
  const [seconds, perMinute, firstKill] = await numbersIn(figures);
  expect((seconds * perMinute) / 60).toBeCloseTo(1, 1);
  expect(firstKill).toBeGreaterThan(seconds);
  await expect(panel(page, "Result")).toContainText(`${perMinute}/min`);
  for (const name of ["Damage by source", "Time spent"])
    expect((await shares(page, name)).reduce((a, b) => a + b)).toBeCloseTo(100, -0.5);
  await expect(panel(page, "Damage by source")).toContainText("Explosions on neighbours");
  await expect(panel(page, "Buff uptime")).toContainText(
    /Galvanized Chamber On kill · mean [\d.]+ of 5/,
  );
  await expect(page.getByRole("img", { name: /It strikes \d+ of 23 enemies/ })).toBeVisible();
  await expectSoundScreen(page);

  await chooseCrowd(page, "Alone");
  await expect(panel(page, "What one shot reaches")).toHaveCount(0);
  await expect(panel(page, "Damage by source")).not.toContainText("neighbours");
  expect((await numbersIn(figures))[0]).toBeGreaterThan(seconds);
});

test("a preset leaves earned stacks alone, and a level set by hand holds", async ({ page }) => {
  await page.goto("/weapon/Karak/1030~1~nstarChart~gkill");
  await expect(chip(page, "Fight")).toHaveText("Fight: Star chart · Alone");
  const earned = await headline(page).textContent();
  await inSheet(chip(page, "Play style"), async (sheet) => {
    await expect(sheet).toContainText("Earned in the fight");
    await sheet.getByRole("radio", { name: "None" }).check();
  });
  await expect(page).toHaveURL(/snone/);
  await expect(headline(page)).toHaveText(earned);

  await inSheet(chip(page, "Play style"), async (sheet) => {
    await sheet.getByRole("slider", { name: /^On kill/ }).fill("1");
    await expect(sheet).toContainText("Set by you, for the fight too");
  });
  expect((await numbersIn(headline(page)))[0]).toBeGreaterThan(Number.parseFloat(earned));
});

test("a build stored with no crowd opens in the usual one", async ({ page }) => {
  await page.goto("/weapon/Hek/50~1~nsteelPath~gkill");
  await equip(page, "Slot 2", "Blaze");
  await expect(page).toHaveURL(/Hek\/50[^~]/);
  await expect(chip(page, "Fight")).toHaveText("Fight: Steel Path · Alone");
  await page.goto("/weapon/Hek");
  await expect(modsIn(page)).toHaveText(["Point Blank", "Blaze"]);
  await expect(chip(page, "Fight")).toHaveText("Fight: Steel Path · Pack");
});

test("the picker lists estimates at once, and no row moves as they are simulated", async ({
  page,
}) => {
  await page.goto("/weapon/Hek/50~1~nstarChart~gkill~Cpack");
  // Watched from the page, since the estimates may last only a moment.
  const firstOrder = page.waitForFunction(() => {
    const shown = [...document.querySelectorAll(".offer strong")].map((name) => name.textContent);
    if (document.querySelector(".sheet .rows")?.textContent.includes("≈")) window.first ??= shown;
    // Ten rows are drawn first, and the rest just after.
    return window.first && shown.length > 10 && [...first, ...shown.slice(first.length)];
  });
  await slot(page, "Slot 2").click();
  const [names, gains] = [".offer strong", ".offer .change"].map((own) =>
    dialog(page).locator(own),
  );
  const order = await (await firstOrder).jsonValue();
  await expect(dialog(page)).toContainText("Gains are simulated in your fight.", SEARCH);
  await expect(gains.filter({ hasText: "≈" })).toHaveCount(0);
  await expect(names).toHaveText(order);

  await button(dialog(page), "Sort again").click();
  const best = await numbersIn(gains.filter({ hasText: "+" }));
  expect(best).toEqual(best.toSorted((a, b) => b - a));
});

import {
  autoFill,
  button,
  chip,
  choiceRow,
  choose,
  closeSheet,
  config,
  dialog,
  equip,
  expect,
  figure,
  goOffline,
  headline,
  inSheet,
  modsIn,
  openTab,
  panel,
  pin,
  SEARCH,
  setFormaBudget,
  slot,
  standing,
  test,
  toast,
} from "../fixtures.ts";

const nameIn = (card) => card.locator(".card-name");
const pins = (page) => button(page, /^Pinned:/);

async function expectAboveBar(page, parts) {
  const { y: barTop } = await panel(page, "Result").boundingBox();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const [name, part] of Object.entries(parts)) {
    const { y, height } = await part.boundingBox();
    expect.soft(y, `top of the ${name}`).toBeGreaterThanOrEqual(0);
    expect.soft(y + height, `bottom of the ${name}`).toBeLessThanOrEqual(barTop);
  }
}

/** A search can be too quick to catch, so its worker waits until this is released. */
async function holdSearch(context) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(/optimiser\.worker/, async (route) => {
    await released;
    await route.continue().catch(() => {});
  });
  return release;
}

test.describe("offline, on a new phone", () => {
  test.use({ serviceWorkers: "allow" });

  test("one tap gives the Torid an Incarnon build with perks and an arcane, all in view", async ({
    page,
    site,
  }) => {
    await goOffline(page, site);
    await page.goto("/weapon/Torid");
    await expect(page.getByLabel("Goal").locator(":checked")).toHaveText("Time per kill");
    await expect(chip(page, "Fight")).toHaveText("Fight: Steel Path · Pack");
    await button(page, "Auto-fill").tap();
    await expect(standing(page)).toHaveText("Best found", SEARCH);

    await expect(page.getByLabel("Fire mode").locator(":checked")).toHaveText("Incarnon Form");
    await expect(nameIn(choiceRow(page, "Incarnon perks"))).toHaveText(/^[^·]+ · [^·]+ · [^·]+$/);
    await expect(nameIn(slot(page, "Primary arcane"))).toHaveText(/^Primary /);
    await expect(modsIn(page)).toHaveCount(8);
    await expect(headline(page)).toHaveText(/^[\d.]+ s$/);
    await expect(pins(page)).toHaveCount(0);
    await expectAboveBar(page, {
      header: page.locator(".builder-header"),
      chips: page.locator(".builder-chips"),
      tabs: page.getByRole("tablist"),
      cards: page.getByRole("list", { name: "Mod slots" }),
      "exilus and arcane": page.getByRole("list", { name: "Other slots" }),
      perks: choiceRow(page, "Incarnon perks"),
    });
    await expect(panel(page, "Result")).toBeInViewport({ ratio: 1 });
  });
});

test("it keeps the mods placed, undoes in one step, and its proof goes with the question", async ({
  page,
}) => {
  await page.goto("/weapon/Braton_Prime/00001C");
  await choose(page, "Goal", "Single shot");
  await autoFill(page, "Proven best");
  await expect(modsIn(page)).toHaveCount(8);
  await expect(modsIn(page).nth(2)).toHaveText("Hellfire");
  await button(page, "Undo").click();
  await expect(modsIn(page)).toHaveText(["Hellfire"]);
  await expect(standing(page)).toHaveText("Results");
  await button(page, "Redo").click();
  await expect(standing(page)).toHaveText("Proven best");
  await inSheet(chip(page, "Play style"), (sheet) =>
    sheet.getByRole("radio", { name: "None" }).check(),
  );
  await expect(standing(page)).toHaveText("Out of date");
});

test("it shows progress, can be stopped, and then runs again", async ({ page, context }) => {
  const release = await holdSearch(context);
  await page.goto("/weapon/Hek");
  await button(page, "Auto-fill").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, /^Stop/).click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(modsIn(page)).toHaveCount(0);
  release();
  await autoFill(page);
});

test("a stopped search keeps its best build, and says that it did not finish", async ({ page }) => {
  // Four workers, whatever the machine has.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 }),
  );
  await page.goto("/weapon/Kuva_Kohm");
  await button(page, "Auto-fill").click();
  // In the page, so that the search cannot finish between the first build and the tap.
  await page.waitForFunction(() => {
    if (!document.querySelector(".slot .card-name")) return false;
    document.querySelector("button.headline-standing").click();
    return true;
  });
  await expect(standing(page)).toHaveText("Best found");
  await expect(modsIn(page)).toHaveCount(8);
  await standing(page).click();
  await expect(dialog(page).getByRole("status")).toContainText("stopped before it had finished");
  await expect(dialog(page).getByRole("article", { name: "Best", exact: true })).toContainText(
    "In use",
  );
  await expect(button(dialog(page), "Search again")).toBeVisible();
});

test("a double tap does what one tap does", async ({ page, context }) => {
  const release = await holdSearch(context);
  await page.goto("/weapon/Hek");
  await button(page, "Auto-fill").dblclick();
  await expect(standing(page)).toHaveText("Stop");
  release();
  await expect(standing(page)).toHaveText("Best found", SEARCH);
  await expect(modsIn(page)).toHaveCount(8);
  await button(page, "Undo").click();
  await expect(modsIn(page)).toHaveCount(0);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("with no mods owned it says so, and proves nothing", async ({ page }) => {
  await page.goto("/weapon/Braton");
  await choose(page, "Goal", "Sustained DPS");
  await openTab(page, "Upgrades");
  await inSheet(button(page, /^My mods/), async (sheet) => {
    await choose(sheet, "Start from", "Only those marked");
    await expect(sheet).toContainText("You own 0 of these");
  });
  await button(page, "Auto-fill").click();
  await expect(toast(page, "None of your mods can go in here")).toBeVisible();
  await expect(standing(page)).toHaveCount(0);
});

test("an answer goes out of date with its question, and the next keeps the bonus and polarities", async ({
  page,
}) => {
  async function expectOutOfDateThenFill() {
    await expect(standing(page)).toHaveText("Out of date");
    await autoFill(page, "Proven best");
  }
  await page.goto("/weapon/Kuva_Hek");
  await choose(page, "Goal", "Sustained DPS");
  await autoFill(page, "Proven best");

  const unowned = await modsIn(page).first().textContent();
  await chip(page, "Constraints").click();
  await inSheet(button(page, /^My mods/), async () => {
    await page.getByLabel("Search all mods").fill(unowned);
    const box = page.getByRole("checkbox", { name: new RegExp(`^${unowned}`) });
    await box.click();
    await expect(box).not.toBeChecked();
  });
  await closeSheet(page);
  await expectOutOfDateThenFill();

  await inSheet(choiceRow(page, "Bonus element"), async (sheet) => {
    await choose(sheet, "Bonus element", "Heat");
    await sheet.getByLabel("Bonus", { exact: true }).fill("31");
  });
  await expectOutOfDateThenFill();
  await setFormaBudget(page, "At most 3 Forma");
  await expectOutOfDateThenFill();
  await inSheet(button(page, /^Capacity/), async (sheet) => {
    await sheet.getByRole("switch", { name: /^Use the polarities/ }).check();
    await choose(sheet, "Slot 1", "Omni");
  });
  await expect(standing(page)).toHaveText("Out of date");

  await inSheet(standing(page), async (sheet) => {
    await expect(sheet.getByRole("status")).toContainText("Out of date");
    await expect(sheet.getByRole("article")).toHaveCount(0);
    await button(sheet, "Search again").click();
    await expect(sheet.getByRole("status")).toContainText("Proven best", SEARCH);
    await button(sheet.getByRole("article", { name: /^Best with/ }), "Apply")
      .first()
      .click();
  });
  await expect(standing(page)).toHaveText("Results");

  await page.goto("/weapon/Kuva_Hek");
  await expect(modsIn(page).first()).toBeVisible();
  expect(await modsIn(page).allTextContents()).not.toContain(unowned);
  await expect(choiceRow(page, "Bonus element")).toContainText("Heat 31%");
  await expect(pin(page, "Bonus element")).toBeVisible();
  await button(page, /^Capacity/).click();
  await expect(dialog(page).getByLabel("Slot 1").locator(":checked")).toHaveText("Omni");
});

test("it names the constraints that clash, and obeys the rest", async ({ page }) => {
  const required = page.getByRole("group", { name: "Required elements" });
  await page.goto("/weapon/Karak");
  await choose(page, "Goal", "Sustained DPS");
  await equip(page, "Slot 1", "Hush");
  await inSheet(chip(page, "Constraints"), async (sheet) => {
    await sheet.getByRole("searchbox").fill("galvanized cham");
    await button(sheet, "Galvanized Chamber").click();
    await button(required, "Viral").click();
    await button(required, "Corrosive").click();
    await choose(page, "Add a minimum", "Status chance");
    await page.getByLabel("Status chance, at least").fill("２０");
  });
  await button(page, "Auto-fill").click();
  await expect(toast(page, "No build")).toContainText(
    /meets this: With Viral \+ With Corrosive$/,
    SEARCH,
  );

  await inSheet(chip(page, "Constraints"), () => button(required, "Corrosive").click());
  await autoFill(page, "Proven best");
  await expect(modsIn(page).first()).toHaveText("Hush");
  expect(await modsIn(page).allTextContents()).not.toContain("Galvanized Chamber");
  await openTab(page, "Stats");
  await expect(figure(page, "Viral")).toBeVisible();
  expect(
    Number.parseFloat(await figure(page, "Status chance").textContent()),
  ).toBeGreaterThanOrEqual(20);
});

test("constraints and the last result survive Back and a reload", async ({ page }) => {
  await page.goto("/weapon/Hek");
  await setFormaBudget(page, "At most 2 Forma");
  await inSheet(chip(page, "Constraints"), (sheet) =>
    button(sheet.getByRole("group", { name: "Forbidden elements" }), "Viral").click(),
  );
  await autoFill(page);
  const [mods, seconds] = [
    await modsIn(page).allTextContents(),
    await headline(page).textContent(),
  ];

  async function expectAsLeft() {
    await expect(chip(page, "Constraints")).toContainText("≤ 2 Forma +1");
    await expect(modsIn(page)).toHaveText(mods);
    await expect(standing(page)).toHaveText("Best found");
    await inSheet(standing(page), (sheet) =>
      expect(sheet.getByRole("article", { name: "Best", exact: true })).toContainText(
        new RegExp(`${seconds} .* In use`),
      ),
    );
  }
  await page.getByRole("link", { name: "Weapon info" }).click();
  await expect(page).toHaveTitle(/^Hek Info/);
  await page.goBack();
  await expectAsLeft();
  await page.reload();
  await expectAsLeft();
});

test("without an Incarnon adapter, it chooses neither the form nor perks", async ({ page }) => {
  await page.goto("/weapon/Torid");
  await inSheet(button(page, "This build"), (sheet) =>
    sheet.getByRole("checkbox", { name: "I own this: Torid" }).click(),
  );
  await choose(page, "Fire mode", "Incarnon Form");
  await inSheet(choiceRow(page, "Incarnon perks"), (sheet) =>
    sheet.getByRole("switch", { name: "I have no Incarnon adapter" }).check(),
  );
  await autoFill(page);
  await expect(modsIn(page)).toHaveCount(8);
  await expect(page.getByLabel("Fire mode").locator(":checked")).not.toContainText("Incarnon");
  await expect(choiceRow(page, "Incarnon perks")).toContainText("No adapter");

  await config(page, "B").click();
  await expect(modsIn(page)).toHaveCount(0);
  await expect(choiceRow(page, "Incarnon perks")).toContainText("No adapter");

  await page.goto("/arsenal/start?step=gear");
  await expect(
    page.getByRole("checkbox", { name: "Incarnon adapter fitted: Torid" }),
  ).not.toBeChecked();
});

import {
  button,
  choose,
  dialog,
  equip,
  expect,
  expectSoundScreen,
  goOffline,
  modsIn,
  panel,
  test,
} from "./fixtures.ts";

const optimiser = (page) => panel(page, "Optimiser");
const results = (page) => optimiser(page).getByRole("article");
const close = (page) => button(dialog(page), "Close").click();
const SLOW = { timeout: 60_000 };

async function chooseGunner(page) {
  await button(panel(page, "Target"), /^Choose/).click();
  await dialog(page).getByRole("searchbox").fill("Corrupted Heavy Gunner");
  await dialog(page).getByText("Corrupted Heavy Gunner", { exact: true }).click();
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("optimises against an enemy from a limited inventory, under a Forma budget", async ({
    page,
    site,
  }) => {
    await goOffline(page, site);
    await page.goto("/weapon/Soma_Prime");
    await button(optimiser(page), /^My mods/).click();
    await choose(page, "Start from", "No Primed or Galvanized");
    await expect(
      dialog(page).getByRole("checkbox", { name: "Galvanized Chamber" }),
    ).not.toBeChecked();
    await dialog(page).getByRole("checkbox", { name: "Vile Acceleration" }).click();
    await expect(
      dialog(page).getByRole("checkbox", { name: "Vile Acceleration" }),
    ).not.toBeChecked();
    await choose(page, "Rank of Split Chamber", "4/5");
    await expectSoundScreen(page);
    await page.reload();

    await equip(page, "Slot 1", "Hush");
    await chooseGunner(page);
    await button(optimiser(page), "Constraints").click();
    await page.getByLabel(/^Forma budget/).selectOption({ label: "At most 1 Forma" });
    await expectSoundScreen(page);
    await close(page);
    await button(optimiser(page), "Optimise").click();
    await expect(optimiser(page).getByText("Proven best")).toBeVisible(SLOW);

    const winner = results(page).first();
    await expect(winner).toContainText(/[\d.]+ s.*expected; simulated [\d.]+ s/);
    await expect(winner).toContainText(/[01] Forma/);
    await expect(
      winner.getByRole("insertion").filter({ hasText: "Split Chamber 4/5" }),
    ).toBeVisible();
    await expect(winner.getByRole("deletion")).toHaveText("Hush");
    await expect(winner).not.toContainText(/Primed|Galvanized|Vile Acceleration/);
    await expect(results(page)).toHaveCount(5, SLOW);
    await expectSoundScreen(page);

    await button(winner, "Apply").click();
    await expect(modsIn(page).filter({ hasText: "Split Chamber" })).toBeVisible();
    await expect(button(winner, "In use")).toBeDisabled();
    await button(page.locator(".toast").filter({ hasText: "Build applied" }), "Undo").click();
    await expect(modsIn(page)).toHaveText(["Hush"]);

    await page.getByRole("tab", { name: "Get next" }).click();
    await expect(optimiser(page).getByRole("progressbar")).toBeHidden(SLOW);
    const purchase = (name) =>
      optimiser(page).getByRole("tabpanel").getByRole("listitem").filter({ hasText: name });
    await expect(purchase("Vile Acceleration")).toContainText(/· [\d.]+%.*\+[\d.]+%/);
    await expect(purchase("Split Chamber")).toContainText("Rank it up from 4 to 5.");
  });
});

test("names the constraints that clash, and gives each element combination its best build", async ({
  page,
}) => {
  await page.goto("/weapon/Braton");
  await equip(page, "Slot 1", "Hush");
  await button(optimiser(page), "Constraints").click();
  await button(dialog(page), "Hush").click();
  await dialog(page).getByRole("searchbox").fill("split cham");
  await button(dialog(page), "Split Chamber").click();
  const required = dialog(page).getByRole("group", { name: "Required elements" });
  await button(required, "Viral").click();
  await button(required, "Corrosive").click();
  await choose(page, "Add a minimum", "Status chance");
  await page.getByLabel("Status chance, at least").fill("１０");
  await close(page);
  await button(optimiser(page), "Optimise").click();

  const notice = optimiser(page).getByRole("status");
  await expect(notice.getByRole("button")).toHaveText(["With Viral", "With Corrosive"], SLOW);
  await button(notice, "Remove With Corrosive").click();
  await button(optimiser(page), "Remove With Viral").first().click();
  await button(optimiser(page), "Optimise").click();
  await expect(optimiser(page)).toContainText(/Proven best.*Covers 7 free slots/, SLOW);
  await expect(results(page).first()).toContainText("Hush");
  await expect(results(page).first()).not.toContainText("Split Chamber");

  await page.getByRole("tab", { name: "By element" }).click();
  await button(optimiser(page), "Show all 26").click(SLOW);
  await expect(
    results(page)
      .filter({ hasText: /Heat.*Viral/ })
      .first(),
  ).toBeVisible();
});

test("a stopped search keeps its best build and says how much better one could be", async ({
  page,
}) => {
  // Four workers, whatever the machine has.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 }),
  );
  await page.goto("/weapon/Kuva_Kohm");
  await choose(page, "Goal", "Time to kill a mix of factions");
  await button(optimiser(page), "Constraints").click();
  await button(dialog(page), "Bonus element").click();
  await close(page);
  await button(optimiser(page), "Optimise").click();
  await expect(optimiser(page).getByText("No build is more than")).toBeVisible(SLOW);
  await button(optimiser(page), "Stop").click();
  await expect(optimiser(page)).toContainText(
    /Best found, not proven No build is more than [\d.]+% better/,
  );
  await expect(results(page)).toHaveCount(1);
  await expect(results(page)).toContainText(/simulated [\d.]+ s/);
});

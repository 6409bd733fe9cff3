import { DAY, HOUR } from "#engine/shared/time.ts";
import { worldFeed } from "../../../scripts/mocks/world-feed.ts";
import {
  button,
  closeSheet,
  dialog,
  expect,
  expectSoundScreen,
  inSheet,
  rows,
  SEARCH,
  test,
  toast,
} from "../fixtures.ts";
import { mockServices, NOW } from "./services.ts";

test.use({ timezoneId: "UTC" });

const row = (page, name) =>
  page.locator(".week .week-row").filter({ has: page.getByText(name, { exact: true }) });
const opener = (page, name) => row(page, name).getByRole("button");
const tick = (scope, name) => scope.getByRole("checkbox", { name: `Done: ${name}`, exact: true });
const names = (page) => page.locator(".week .week-name");

/** Writes records as the app's own database holds them. */
const store = (page, table, change) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open("voidsmith").onsuccess = ({ target: { result } }) => {
      const writing = result.transaction("${table}", "readwrite");
      (${change})(writing.objectStore("${table}"));
      writing.oncomplete = () => resolve(result.close());
    };
  })`);

test("with no feed the calendar fills the list, and each tick ends with its own period", async ({
  page,
}) => {
  await mockServices(page);
  await page.goto("/week");
  await expect(row(page, "Archon hunt")).toContainText("Nira · Amber Archon Shard");
  await expect(row(page, "Baro Ki'Teer")).toContainText(/Arrives Fri 8 Jan 14:00/);
  await expect(row(page, "Nightwave")).toContainText("Needs a network");
  await expectSoundScreen(page);

  await button(page, "Add a task").click();
  await button(dialog(page), /^Add$/).click();
  await expect(dialog(page)).toContainText("Give the task a name.");
  await dialog(page).getByRole("radio", { name: "Daily" }).check();
  await dialog(page).getByLabel("What to do").fill("<b>Standing</b>");
  await button(dialog(page), /^Add$/).click();
  await expect(row(page, "<b>Standing</b>")).toBeVisible();

  const order = await names(page).allTextContents();
  const ticked = ["Sortie", "<b>Standing</b>", "Archon hunt"];
  for (const name of ticked) {
    await tick(page, name).click();
    await expect(tick(page, name)).toBeChecked();
  }
  await expect(names(page)).toHaveText(order);
  await page.reload();
  await expect(names(page).nth(1)).toHaveText("Deep Archimedea");

  await opener(page, "<b>Standing</b>").click();
  await button(dialog(page), "Delete").click();
  await expect(row(page, "<b>Standing</b>")).toHaveCount(0);
  await button(toast(page, "Deleted"), "Undo").click();

  for (const [at, wait] of [5 * HOUR, 7 * HOUR, 2 * DAY].entries()) {
    await expect(tick(page, ticked[at])).toBeChecked();
    await page.clock.fastForward(wait);
    await expect(tick(page, ticked[at])).not.toBeChecked();
  }
  await expect(row(page, "Archon hunt")).toContainText("Boreal · Azure Archon Shard");
});

test("a veteran sees what they lack at Baro's and the adapters ranked, also from what was kept", async ({
  page,
}) => {
  const services = await mockServices(page, worldFeed(NOW));
  await page.goto("/week");
  await expect(row(page, "Baro Ki'Teer")).toContainText("You lack 1 · 600 ducats");
  await inSheet(opener(page, "Baro Ki'Teer"), async (sheet) => {
    await expect(sheet.getByRole("listitem").first()).toContainText("Prisma Gorgon");
    await sheet.getByRole("checkbox", { name: "I own this: Primed Flow" }).click();
    await expect(sheet).toContainText("You lack 2950 ducats");
    await expectSoundScreen(page);
  });
  await expect(row(page, "Baro Ki'Teer")).toContainText("You lack 2 · 950 ducats", SEARCH);
  await expect(row(page, "Varzia")).toContainText("Oberon Prime");

  await inSheet(opener(page, "Nightwave"), (sheet) => tick(sheet, "Saver").click());
  await expect(tick(page, "Nightwave")).toBeChecked();

  const offers = dialog(page).locator(".week-offers li");
  const ranked = () =>
    expect(dialog(page).locator(".week-offers")).toHaveAttribute("aria-busy", "false", SEARCH);
  await opener(page, "Steel Path Circuit").click();
  await ranked();
  await expect(offers).toHaveText(Array(5).fill(/ s → .* s/));
  const best = await offers.first().getByRole("link").textContent();
  await offers.first().getByRole("checkbox").click();
  await expectSoundScreen(page);
  await button(offers.first(), "Mark installed").click();
  await closeSheet(page);
  await opener(page, "Steel Path Circuit").click();
  await expect(offers.last()).toContainText(`${best} You have this adapter`, SEARCH);
  await ranked();
  await closeSheet(page);

  const fact = await row(page, "Steel Path Circuit").locator(".hint").textContent();
  expect(fact).toContain("kills/min");
  services.feed = undefined;
  const workers = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  await page.reload();
  await expect(row(page, "Steel Path Circuit").locator("[data-stale=false]")).toHaveText(fact);
  await expect(page.getByText("Updated")).toBeVisible();
  expect(workers).toEqual([]);
});

test("the rows suit a new player until they choose, and an earlier release's feed still opens", async ({
  page,
}) => {
  const services = await mockServices(page, worldFeed(NOW));
  await page.goto("/week");
  await expect(row(page, "Darvo's deal")).toContainText("Cestra · 87 platinum");
  services.feed = undefined;
  await store(page, "inventory", (table) => table.put({ id: "preset", preset: "new" }));
  await store(page, "feeds", (table) => {
    table.get("worldState").onsuccess = ({ target: { result } }) => {
      for (const id of ["circuit", "archimedeas", "calendar", "varzia", "darvo"])
        delete result.value.state.sections[id];
      table.put(result);
    };
  });
  await page.reload();
  await expect(names(page)).toHaveText([
    "Baro Ki'Teer",
    "Nightwave",
    "The Circuit",
    "Darvo's deal",
  ]);
  await expect(row(page, "Darvo's deal")).toContainText("Needs a network");
  await inSheet(button(page, "Choose rows"), async (sheet) => {
    await sheet.getByRole("switch", { name: "Darvo's deal" }).click();
    await sheet.getByRole("switch", { name: "Sortie" }).click();
  });
  await page.reload();
  await expect(names(page)).toHaveText(["Baro Ki'Teer", "Nightwave", "Sortie", "The Circuit"]);
});

test("a weapon's page says when its adapter comes round, and sets a reminder", async ({ page }) => {
  await mockServices(page);
  await page.goto("/info/Hek");
  await expect(page.getByRole("heading", { name: "Hek" })).toBeVisible();
  await expect(page.locator(".adapter-line")).toHaveCount(0);
  await page.goto("/info/Latron_Prime");
  await expect(page.locator(".adapter-line")).toContainText(/adapter in 16d 11h.*from Mon 18 Jan/);
  await button(page, "Remind me").click();
  await expect(button(page, "Remind me")).toHaveAttribute("aria-pressed", "true");
  await page.goto("/alerts#reminders");
  await expect(rows(page, "Reminders").first()).toContainText(
    /Latron Incarnon Genesis in the Circuit.*18 Jan/,
  );
});

test("Home has the first open rows, and what is done waits behind Show all", async ({ page }) => {
  await mockServices(page, worldFeed(NOW));
  await page.goto("/");
  await expect(names(page)).toHaveCount(5);
  await tick(page, "Archon hunt").click();
  await expect(names(page).nth(2)).toHaveText("Archon hunt");
  await expect(tick(page, "Archon hunt")).toBeChecked();
  await page.reload();
  await expect(names(page).last()).toHaveText("Nightwave");
  await button(page.locator(".week"), "Show all 12").click();
  await expect(names(page).last()).toHaveText("Archon hunt");
});

test("a row that was ticked before the feed came stays in the short list", async ({ page }) => {
  await mockServices(page, worldFeed(NOW));
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("https://api.warframestat.us/pc/**", (route) =>
    held.then(() => route.fallback()),
  );
  await page.goto("/");
  await tick(page, "Archon hunt").click();
  await expect(tick(page, "Archon hunt")).toBeChecked();
  release();
  await expect(names(page).first()).toHaveText("Baro Ki'Teer");
  await expect(tick(page, "Archon hunt")).toBeChecked();
});

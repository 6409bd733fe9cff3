import { tradeText } from "#engine/rivens/card/trade-text.ts";
import { worldFeed } from "../../../scripts/mocks/world-feed.ts";
import { card, rivens } from "../../unit/helpers/rerolls.ts";
import { importInventory } from "../arsenal/inventory-file.ts";
import {
  allChecked,
  autoFill,
  button,
  chip,
  choose,
  closeSheet,
  dialog,
  expect,
  expectSoundScreen,
  goOffline,
  headline,
  panel,
  readRivens,
  rows,
  SEARCH,
  test,
} from "../fixtures.ts";

const link = (scope, name) => scope.getByRole("link", { name });
const goHome = (page) => link(page, /^Home$/).click();
const question = (page) => panel(page, "How far are you?");
const offer = (page) => panel(page, "Pick a weapon");
const checked = (region) => expect(region).toHaveAttribute("aria-busy", "false", SEARCH);

test("a new player answers one question, and their first build needs nothing that they lack", async ({
  page,
}) => {
  await page.goto("/");
  await page.reload();
  await button(question(page), /^Steel Path/).dblclick();
  await expect(link(offer(page), "Torid")).toBeVisible();
  await button(page, "Steel Path · change").click();
  await button(question(page), /^New player/).click();
  await expect(rows(page, "Pick a weapon")).toHaveCount(6);
  await expect(offer(page)).not.toContainText(/Torid|Nataruk|Syam/);
  await expectSoundScreen(page);

  await link(offer(page), "Boltor").click();
  await page.goBack();
  await link(offer(page), "Boltor").click();
  await autoFill(page);
  await expect(chip(page, "Fight")).toContainText("Star chart");
  await expect(page.locator(".builder-header option:checked")).toHaveText("Normal Attack");
  await expect(panel(page, "Result")).toContainText("0 Forma");
  await expect(page.locator(".capacity")).toContainText("/ 30");
  await expect(page.getByRole("list", { name: "Mod slots" })).not.toContainText("Galvanized");
  const time = await headline(page).innerText();

  await goHome(page);
  await expect(rows(page, "Recent builds")).toHaveText([`Boltor${time} Time per kill`]);
  await expect(offer(page)).toHaveCount(0);
  await expect(question(page)).toHaveCount(0);
});

test("skipping the question stores no stage, and the offer can be dismissed", async ({ page }) => {
  await page.goto("/");
  await button(page, "Skip").click();
  await link(offer(page), "Torid").click();
  await expect(chip(page, "Fight")).toContainText("Steel Path");
  await page.goBack();
  await button(offer(page), "Dismiss").click();
  await page.reload();
  await expect(link(page, /^Mark the weapons that you own/)).toBeVisible();
  await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toHaveText([
    "This week",
    "Void fissures",
    "Your loadout",
    "Next upgrade",
    "Your rivens",
    "Use it offline",
  ]);
  await page.goto("/weapon");
  await expect(page.getByText("Say what you own, and builds use only that.")).toBeVisible();
});

test("the strip has four clocks that differ, and the fissures of the Events page's filter", async ({
  page,
}) => {
  const now = Date.UTC(2027, 0, 1, 12, 1);
  await page.route("https://api.warframestat.us/pc/**", (route) =>
    route.fulfill({ json: worldFeed(now), headers: { "Access-Control-Allow-Origin": "*" } }),
  );
  await page.clock.install({ time: now });
  await page.goto("/");
  const strip = panel(page, "Clocks and fissures");
  await expect(strip).toContainText(/CetusDay1:38.*Orb VallisCold.*DuviriEnvy.*ZarimanCorpus/);
  await expect(strip.getByRole("listitem")).toHaveCount(4);
  await button(strip, "Filter").click();
  await choose(page, "Relic tier", "Lith");
  await closeSheet(page);
  await expect(strip.getByRole("listitem")).toHaveText([/^Lith CaptureHepit/]);

  await button(strip, /^Cetus/).click();
  await expect(dialog(page).getByRole("listitem").first()).toContainText("Night");
  await page.goBack();
  await link(strip, /^Lith/).click();
  await expect(rows(page, "Void fissures")).toHaveCount(1);
});

test.describe("with no network", () => {
  test.use({ serviceWorkers: "allow" });

  test("a veteran's things are drawn before the catalogue is read, and agree with their pages", async ({
    page,
    site,
  }) => {
    test.slow();
    await goOffline(page, site);
    await importInventory(page);
    await link(page, /^Open my loadouts/).click();
    await link(page, /^Sample/).click();
    await link(page, /Soma Prime/).click();
    const time = await headline(page).innerText();
    await page.goto("/riven");
    await readRivens(page, tradeText(rivens, card("Hek", ["statusDuration", "ammoMax"])));
    await button(page, /^Collect/).click();

    await goHome(page);
    const [gear, upgrade, kept] = ["Sample", "Next upgrade", "Your rivens"].map((name) =>
      panel(page, name),
    );
    await expect(link(gear, /Soma Prime/)).toContainText(time);
    await expect(question(page)).toHaveCount(0);
    await expect(upgrade).toContainText("faster", SEARCH);
    await expect(kept).toContainText(/\d rivens?/, SEARCH);
    await expectSoundScreen(page);
    const step = await upgrade.locator(".row strong").innerText();
    const said = await Promise.all([gear, upgrade, kept].map((region) => region.innerText()));

    // A second tab that never gets the catalogue shows the same.
    const other = await page.context().newPage();
    await other.addInitScript(() => {
      const real = fetch;
      window.fetch = (url, ...rest) =>
        String(url).includes("catalogue") ? new Promise(() => {}) : real(url, ...rest);
    });
    await other.goto("/");
    for (const [at, name] of ["Sample", "Next upgrade", "Your rivens"].entries()) {
      await expect(panel(other, name)).toHaveText(said[at], { useInnerText: true });
      await expect(panel(other, name)).toHaveAttribute("aria-busy", "true");
    }
    await other.close();

    const verdict = link(kept, /^\d+ to /).first();
    const count = Number.parseInt(await verdict.innerText(), 10);
    await verdict.click();
    await expect(panel(page, "Collection").locator("li .tag[data-verdict]")).toHaveCount(count);
    await expect(
      button(panel(page, "Collection"), /./).and(page.locator("[aria-pressed=true]")),
    ).toBeInViewport();
    await page.goBack();
    await checked(upgrade);
    await upgrade.locator(".row").click();
    await allChecked(page);
    await expect(rows(page, "Suggestions").first()).toContainText(step);
  });
});

test("Home loads no catalogue, builder or worker for a player with no builds", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await page.goto("/");
  await panel(page, "This week").getByRole("checkbox").first().click();
  await page.reload({ waitUntil: "networkidle" });
  await checked(panel(page, "Your rivens"));
  expect(asked).toContainEqual(expect.stringMatching(/\/today-.*\.js$/));
  expect(asked.filter((path) => /\/(catalogue|builder|game)[.-]|\.worker/.test(path))).toEqual([]);
});

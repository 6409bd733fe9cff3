import { tradeText } from "#engine/rivens/card/trade-text.ts";
import { unveil } from "#engine/rivens/rerolls/run.ts";
import { asLiteral, priceRows } from "../../price-replies.ts";
import { card, rivens, TODAY } from "../../unit/helpers/rerolls.ts";
import {
  button,
  choose,
  clipboard,
  closeSheet,
  dialog,
  expect,
  expectSoundScreen,
  goOffline,
  panel,
  readRivens,
  rows,
  SEARCH,
  slot,
  test,
  toast,
} from "../fixtures.ts";

const VERDICTS = ["Keep", "Roll", "Sell", "Dissolve"];
const HUNTED = card("Laetum", [["multishot", 1.05], "damage"], "criticalChance", { rerolls: 31 });
const POOR = card("Soma", [["ammoMax", 1.05], "zoom"], undefined, { rerolls: 3 });

const verdict = (page) => panel(page, "Verdict");
const tags = (page) => panel(page, "Collection").locator("li .tag[data-verdict]");

test.beforeEach(({ context }) => context.route(/^https:/, (route) => route.abort()));

test.describe("with the server stopped", () => {
  test.use({ serviceWorkers: "allow" });

  test("twenty pasted rivens are judged, sorted by verdict and copied as WTS lines", async ({
    page,
    site,
  }) => {
    test.slow();
    const families = ["Soma", "Hek", "Lex", "Ignis", "Rubico", "Laetum"];
    const cards = Array.from({ length: 19 }, (_, at) =>
      unveil(rivens, at, { family: families[at % families.length] }, TODAY),
    );
    // As on a phone, which judges two cards at a time.
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }),
    );
    await goOffline(page, site);
    await page.goto("/riven");
    await readRivens(
      page,
      ...[...cards, HUNTED].map((riven, at) => `${tradeText(rivens, riven)} | ${100 + at}p`),
    );
    await button(page, "Collect all 20").click();
    await expect(panel(page, "Side by side")).toBeHidden();
    await expect(tags(page)).toHaveCount(20, { timeout: 180_000 });

    await choose(page, "Sort", "By verdict");
    await expect(rows(page, "Collection").first()).toHaveText(
      /^Laetum Satiata.*Keep\+\d\d.*Asking 119p/,
    );
    const places = (await tags(page).allTextContents()).map((text) => VERDICTS.indexOf(text));
    expect(places).toEqual(places.toSorted());
    expect(new Set(places).size).toBeGreaterThan(1);
    await expectSoundScreen(page);

    await page.getByRole("checkbox", { name: "Select all" }).check();
    await page.getByRole("checkbox", { name: "Select “Laetum Satiata”" }).uncheck();
    await button(page, "WTS lines for 19").click();
    await dialog(page).getByRole("textbox").first().fill("1.25k");
    await expect(dialog(page).getByRole("listitem").first()).toHaveText(/^WTS \[[^\]]+\] 1250p /);
    await expectSoundScreen(page);
    await button(page, "Copy all lines").click();
    const lines = (await clipboard(page)).split("\n");
    for (const line of lines) expect(line).toMatch(/^(?=.{20,180}$)WTS( \[\w+ [\w-]+\] \d+p)+$/);
    expect(lines.join().match(/\[/g)).toHaveLength(19);
    await closeSheet(page);

    await button(page, "Delete the selected rivens").click();
    await expect(rows(page, "Collection")).toHaveText([/Satiata/]);
    await button(toast(page, "Deleted 19 rivens."), "Undo").click();
    await expect(tags(page)).toHaveCount(20, SEARCH);

    // With no worker, only what was kept can show.
    await page.addInitScript(() => delete window.Worker);
    await page.reload();
    await expect(tags(page)).toHaveCount(20);
    await button(panel(page, "Collection"), /^Keep \d/).click();
    await expect(tags(page)).toHaveText(places.filter((place) => place === 0).map(() => "Keep"));
  });
});

test("a verdict follows the prices and what the player owns, and an impossible card has none", async ({
  page,
  context,
}) => {
  await context.route(/warframe\.com\/repos\//, (route) =>
    route.fulfill({
      body: asLiteral(priceRows(120)),
      headers: { "access-control-allow-origin": "*" },
    }),
  );
  await page.goto("/riven");
  await readRivens(page, tradeText(rivens, POOR));
  await expect(verdict(page)).toContainText(
    /^Sell.*not marked the Soma Prime.*About \d+(–\d+)?p.*an estimate/,
    SEARCH,
  );
  await verdict(page).getByRole("checkbox").click();
  await expect(verdict(page)).toContainText(/^Roll with no lock, about [\d,]+ Kuva/);
  await expectSoundScreen(page);

  await page.getByLabel("Buff 1 value", { exact: true }).fill("1802");
  await expect(verdict(page)).toContainText("No roll gives these stats");
  await expect(panel(page, "Best possible riven")).toContainText("Best found", SEARCH);
  await expect(panel(page, "Result").locator(".riven-score")).toHaveText("–Score");
});

test("the chosen variant travels with the card, and the builder tells own rivens from seen ones", async ({
  page,
}) => {
  const bow = card("Paris", [["fireRate", 1.05], "multishot"]);
  await page.goto("/riven");
  await readRivens(page, tradeText(rivens, card("Paris", [["damage", 1.05], "zoom"])));
  await expect(rows(page, "History")).toHaveCount(1);
  await readRivens(page, tradeText(rivens, bow));
  await expect(panel(page, "Result")).toContainText("Paris Prime");
  await page.getByRole("radio", { name: /^MK1-Paris/ }).check();
  await button(page, /^Collect$/).click();
  await expect(page).toHaveURL(/\?on=MK1-Paris/);

  const friend = await page.context().newPage();
  await friend.goto(page.url());
  await expect(panel(friend, "Result")).toContainText("MK1-Paris · Kill speed");
  await friend.getByRole("link", { name: "Reroll it" }).click();
  await expect(friend.getByLabel("Weapon", { exact: true }).locator(":checked")).toHaveText(
    "MK1-Paris",
  );
  await friend.goto("/riven");
  await button(rows(friend, "Collection"), /^Paris/).click();
  await expect(panel(friend, "Result")).toContainText("MK1-Paris");
  await friend.close();

  await page.goto("/weapon/Paris");
  await slot(page, "Slot 1").click();
  await page.getByRole("tab", { name: "Riven mod" }).click();
  const listed = (name) => page.getByRole("list", { name }).getByRole("listitem");
  await expect(listed("Seen, but not in your collection")).toHaveText([/Zoom/]);
  await expect(listed("Your rivens")).toHaveText([/Fire Rate/]);
  await listed("Your rivens").click();
  await slot(page, "Slot 1").click();
  await expect(dialog(page).locator(".mod-line")).toHaveText([/Fire Rate/, /Multishot/]);
});

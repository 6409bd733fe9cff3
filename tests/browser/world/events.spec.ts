import { readFileSync } from "node:fs";
import { HOUR, MINUTE } from "#engine/shared/time.ts";
import { worldFeed } from "../../../scripts/mocks/world-feed.ts";
import {
  button,
  choose,
  DESKTOP,
  dialog,
  expect,
  expectSoundScreen,
  inSheet,
  panel,
  rows,
  test,
} from "../fixtures.ts";
import { mockServices, NOW } from "./services.ts";

test.use({ timezoneId: "UTC" });

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("a player reads, filters and arranges the events, and has the last copy offline", async ({
  page,
}) => {
  const feed = worldFeed(NOW);
  feed.news.push({
    id: "bad",
    message: "<img src=x onerror=alert(1)>",
    link: "javascript:alert(1)",
  });
  const services = await mockServices(page, feed);
  await page.goto("/alerts");

  for (const [name, text] of Object.entries({
    "World clocks": /Cetus.*Dawn.*Night at 13:39.*Orb Vallis.*Warm at 12:13.*Envy.*Corpus/,
    Sortie: /8h 5\dm.*Captain Vor.*Rescue.*Ara \(Mars\).*Eximus Stronghold/,
    "Archon hunt": /Archon Amar.*Assassination/,
    Alerts: /Level 20–30.*Forma Blueprint \+ Credits ×10,000/,
    Invasions: /Kiliken \(Venus\)62.5%CorpusFieldron ×3GrineerDetonite Injector ×3$/,
    Bounties: /Ostrons.*Cull the EnemyLevel 5–151,400 standing.*day on Cetus: ends in 1h 3\dm/,
    "Void trader": /leaves in.*You lack 1.*Prisma Gorgon.*Primed Flow350 ducats · 110,000 credits/,
    Nightwave: /Saver Daily.*\+1,000/,
    Arbitration: /Defense On nowHydron \(Sedna\).*Mot \(Void\).*13:00/,
    "Steel Path": /Umbra Forma Blueprint 150 Steel Essence/,
    "The Circuit": /Loki · Mag · Rhino.*Lex · Magistar · Boltor · Bronco · Ceramic Dagger/,
    Archimedea: /Deep Archimedea.*Sealed Armor.*Hostile Regeneration Elite.*Temporal Archimedea/,
    "1999 calendar": /Spring.*Kill 30 Eximus.*Azure Archon Shard/,
    Varzia: /Oberon Prime Single Pack6 Regal AyaOberon Prime3 Regal Aya/,
    "Darvo's deal": /Cestra 70 left87 platinum, down from 175/,
    News: "<img src=x onerror=alert(1)>",
  }))
    await expect(panel(page, name)).toContainText(text);
  await expect(panel(page, "News").getByRole("link")).toHaveText([/hotfix/, /wiki/]);
  await expectSoundScreen(page);

  const fissures = panel(page, "Void fissures");
  await choose(fissures, "Railjack", "Railjack");
  await expect(rows(page, "Void fissures")).toHaveText([/Skirmish/]);
  await choose(fissures, "Railjack", "No Railjack");
  await choose(fissures, "Steel Path", "No Steel Path");
  await choose(fissures, "Relic tier", "Axi");
  await expect(rows(page, "Void fissures")).toHaveText([/Mot/]);
  await choose(fissures, "Mission type", "Spy");
  await expect(fissures).toContainText("No open fissure fits these filters.");
  await button(fissures, "Tell me of new ones like these").click();
  await expect(rows(page, "Reminders").first()).toContainText("Fissure: Axi · Spy · No Steel Path");
  await choose(fissures, "Mission type", "Any mission");
  await choose(fissures, "Relic tier", "Any tier");

  await button(page, "Arrange panels").click();
  await button(page, "Move Alerts down").press("Enter");
  await page.keyboard.press("Enter");
  await dialog(page).getByRole("switch", { name: "Archon hunt" }).click();
  await expectSoundScreen(page);
  await page.keyboard.press("Escape");

  await setHidden(page, true);
  const asked = services.asked;
  await page.clock.fastForward(11 * MINUTE);
  await expect(rows(page, "Void fissures")).toHaveText([/Mot/]);
  expect(services.asked).toBe(asked);
  await setHidden(page, false);
  await expect.poll(() => services.asked).toBe(asked + 1);

  services.feed = undefined;
  await page.clock.fastForward(HOUR);
  await page.reload();
  await expect(page.getByText("cannot be reached. This is the last copy")).toBeVisible();
  await expect(page.getByText("Updated 1 hour ago")).toBeVisible();
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("Void fissures");
  await expect(page.getByRole("heading", { level: 2 }).nth(3)).toHaveText("Alerts");
  await expect(panel(page, "Archon hunt")).toHaveCount(0);
  await expect(rows(page, "Void fissures")).toHaveText([/Mot/]);
  await expect(panel(page, "Alerts")).toContainText("Nothing in the last copy is still on.");
  await expect(rows(page, "Arbitration").first()).toContainText(/On nowMot/);
});

test("an open page follows a change made in another tab, and does not undo it", async ({
  page,
  context,
}) => {
  await mockServices(context, worldFeed(NOW));
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("/alerts");
  await expect(rows(page, "Void fissures")).toHaveCount(4);

  await choose(other, "Relic tier", "Axi");
  await inSheet(button(other, "Arrange panels"), (sheet) =>
    sheet.getByRole("switch", { name: "Archon hunt" }).click(),
  );
  await expect(rows(page, "Void fissures")).toHaveText([/Apollo/, /Mot/]);
  await expect(panel(page, "Archon hunt")).toHaveCount(0);

  await choose(panel(page, "Void fissures"), "Steel Path", "No Steel Path");
  await inSheet(button(page, "Arrange panels"), (sheet) =>
    sheet.getByRole("switch", { name: "Sortie" }).click(),
  );
  await expect(panel(other, "Sortie")).toHaveCount(0);
  await other.reload();
  await expect(rows(other, "Void fissures")).toHaveText([/Mot/]);
  await expect(panel(other, "Archon hunt")).toHaveCount(0);
});

test("our server's time corrects a fast clock, and reveals a feed dated in the future", async ({
  page,
}) => {
  const services = await mockServices(page, worldFeed(NOW));
  await page.clock.setFixedTime(NOW + 3 * HOUR);
  await page.route("**/api/time", (route) => route.fulfill({ json: { now: NOW } }));
  await page.goto("/alerts");
  await expect(page.getByText("clock is 3h 0m 00s fast. Clocks, countdowns and")).toBeVisible();
  await expect(panel(page, "World clocks")).toContainText(/1:38:4\d.*Night at 13:39/);
  await expect(rows(page, "Void fissures")).toHaveCount(4);
  await expect(page.getByText("Updated just now")).toBeVisible();
  await expect(page.getByText("behind the game")).toHaveCount(0);

  // By the device's clock this night is over, and its reminder would be purged.
  await inSheet(button(panel(page, "World clocks"), /^Cetus/), (sheet) =>
    button(sheet, /Night · 13:39/).click(),
  );
  services.feed = worldFeed(NOW + HOUR);
  await button(page, "Refresh").click();
  await expect(page.getByText("The feed is dated in the future, so")).toBeVisible();

  await page.route("**/api/time", (route) => route.abort());
  await page.reload();
  await expect(page.getByText("fast. So it was when the server last answered")).toBeVisible();
  await page.clock.setFixedTime(NOW + 3 * HOUR + 95 * MINUTE);
  await expect(page.getByText("Cetus: Night · At 13:39")).toBeVisible();
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("the feed is absent, then unreadable, stale and partly broken", async ({ page }) => {
    const services = await mockServices(page);
    await page.goto("/alerts");
    await expect(page.getByText("cannot be reached. The clocks and their reminders")).toBeVisible();
    await expect(panel(page, "World clocks")).toContainText("Night at 13:39");
    await expect(panel(page, "Sortie")).toContainText("Shown once the feed has been reached.");
    await expect(panel(page, "Arbitration")).toContainText("could not be downloaded");
    await expectSoundScreen(page);

    services.feed = "Checking your browser";
    await button(page, "Refresh").click();
    await expect(page.getByText("reply could not be read")).toBeVisible();

    services.feed = worldFeed(NOW - 6 * HOUR);
    // Two failures make the pause four minutes.
    await page.clock.fastForward(4 * MINUTE);
    await expect(
      page.getByText("Either the feed is behind the game, or this device's clock is fast"),
    ).toBeVisible();
    await expect(page.getByText("Updated 6 hours ago")).toBeVisible();
    await expect(panel(page, "Sortie")).toContainText("Captain Vor");
    await expect(rows(page, "Void fissures")).toHaveCount(0);

    const feed = worldFeed(NOW);
    feed.sortie.variants = "renamed";
    feed.fissures[0].tier = 4;
    feed.syndicateMissions[1].expiry = "2027-01-01T14:26:41Z";
    services.feed = feed;
    await button(page, "Refresh").click();
    await expect(panel(page, "Sortie")).toContainText(
      /last good copy, from 6 hours ago.*Captain Vor/,
    );
    await expect(panel(page, "Void fissures")).toContainText("Some entries could not be read");
    await expect(rows(page, "Void fissures")).toHaveCount(3);
    await expect(panel(page, "Archon hunt")).toContainText("Archon Amar");
    await expect(panel(page, "World clocks")).toContainText("Night at 13:36");

    await page.goto("/alerts?lang=zh-CN");
    await expect(rows(page, "虚空裂缝").first()).toContainText(/古纪捕获.*Hepit \(虚空\)/);
    await expect(panel(page, "新闻")).toContainText("热修已发布");
    await expectSoundScreen(page);
  });
});

test("with no server and no permission: the mini clock, a message in the page and the calendar", async ({
  page,
}) => {
  await mockServices(page);
  await page.addInitScript(() => {
    Object.defineProperty(Notification, "permission", { value: "denied" });
    // As over plain HTTP.
    delete Crypto.prototype.randomUUID;
  });
  await page.goto("/setting");
  await choose(page, "Minutes in advance", "10 min");
  await page.getByLabel("Rule set").selectOption("Classic");

  const clock = button(page, /^World clocks/);
  await expect(clock.locator("time")).toHaveCount(3);
  await expect(clock.locator("time:visible")).toHaveCount(1);
  await expect(clock).toContainText(/CetusDay.*Orb VallisCold.*DuviriEnvy/);
  const changed = await page.evaluate(
    () =>
      new Promise((resolve) =>
        new MutationObserver((changes) =>
          resolve(
            changes.map(({ target }) => target.parentElement.closest(".mini-clock") !== null),
          ),
        ).observe(document.querySelector(".shell-header"), { subtree: true, characterData: true }),
      ),
  );
  expect(changed).toEqual([true, true, true]);

  await clock.click();
  const nights = dialog(page).getByRole("listitem").getByRole("button");
  await expect(nights).toHaveText([/^13:39/, /^16:09/, /^18:39/, /^21:09/, /^23:39/]);
  for (const index of [0, 1]) await nights.nth(index).click();
  await expect(
    page.getByText("Notification permission is denied, cannot be displayed properly"),
  ).toBeVisible();
  await expect(nights.nth(1)).toHaveAttribute("aria-pressed", "true");
  await nights.nth(1).click();
  await expectSoundScreen(page);
  await page.getByRole("link", { name: "All clocks and reminders" }).click();

  const reminders = panel(page, "Reminders");
  await expect(panel(page, "World clocks")).toContainText("Sentient anomaly");
  await expect(reminders).toContainText(/Notifications are blocked.*has no Voidsmith server/);
  await expect(reminders).toContainText("Calendar Not added yet");
  await button(page, "Every night").click();
  await page.getByLabel("From").fill("21:00");
  await expect(dialog(page)).toContainText("Next: 21:09");
  await button(page, "Add reminder").click();
  await expect(reminders).toContainText(/Cetus: Night13:39.*Cetus nights, 21:00 to 23:00/);

  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Add to calendar").click(),
  ]);
  const calendar = readFileSync(await file.path(), "utf8");
  expect(calendar).toMatch(
    /DTSTART:20270101T133941Z.*SUMMARY:Cetus: Night.*TRIGGER:-PT10M.*DTSTART:20270101T2109/s,
  );
  expect(calendar).not.toContain("DTSTART:20270101T1609");
  await expect(reminders).toContainText("Calendar Saved to a file");
  await button(panel(page, "World clocks"), /^Cetus/).click();
  await button(dialog(page), /Night · 16:09/).click();
  await page.keyboard.press("Escape");
  await expect(reminders).toContainText("lacks the reminder for 16:09");

  await page.clock.fastForward(90 * MINUTE);
  await expect(page.getByText("Cetus: Night · At 13:39")).toBeVisible();
  await page.clock.fastForward(10 * MINUTE);
  await expect(button(reminders, /^Remove/)).toHaveCount(2);
});

test("what changes soonest comes first, and a link finds its panel even if that is hidden", async ({
  page,
}) => {
  await mockServices(page, worldFeed(NOW));
  await page.goto("/alerts");
  const titles = page.locator(".event-columns h2");
  await expect(titles.first()).toHaveText("Void fissures");
  await expect(titles.nth(1)).toHaveText("Alerts");
  await expect(titles.nth(2)).toHaveText("Arbitration");
  await expect(titles.last()).toHaveText("Reminders");
  await inSheet(button(page, "Arrange panels"), (sheet) =>
    sheet.getByRole("switch", { name: "Void trader" }).click(),
  );
  await expect(panel(page, "Void trader")).toHaveCount(0);

  await page.goto("/about");
  await page.goto("/alerts#trader");
  await expect(panel(page, "Void trader").getByRole("heading")).toBeInViewport();
});

import {
  button,
  choose,
  DESKTOP,
  dialog,
  expect,
  expectSoundScreen,
  goOffline,
  panel,
  test,
  toast,
} from "../fixtures.ts";

test.use({ reducedMotion: "no-preference" });

/** A Soma riven with Multishot, Heat and Cold, and a Zoom curse. */
const CODE = "U29tYXxTNTR8ODB8U01hLjRDNi41RzguSEc4fDEucG0=";
/** The first search of a weapon's builds is slow on a busy machine. */
const PATIENTLY = { timeout: 45_000 };

const stats = (page, place) => panel(page, place).locator(".riven-stat");
const gain = (page, place) => panel(page, place).getByRole("status", { name: "Real gain" });
const kuvaSpent = (page) => page.locator(".run-facts dd").first();
const reroll = (page, price) => button(page, `Reroll for ${price} Kuva`).click();

/** Prices have tests of their own. */
test.beforeEach(({ context }) => context.route(/^https:/, (route) => route.abort()));

test.describe("with the server stopped", () => {
  test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

  test("play, get a plan, run a batch and work out odds", async ({ page, site }) => {
    await goOffline(page, site);
    await page.goto(`/sim?riven=${CODE}&seed=7`);
    await expect(stats(page, "Kept")).toHaveText([/109.4% Multishot/, /Heat/, /Cold/, /-54% Zoom/]);
    await expect(gain(page, "Kept")).toHaveText(/^\+\d/);
    await expect(panel(page, "Kept")).toContainText(/Beats [\d.]+% of rolls/);
    const mine = await gain(page, "Kept").textContent();

    await reroll(page, "900");
    await expect(gain(page, "New")).toHaveText(/^−\d/);
    await expect(panel(page, "Kept")).toContainText("Stronger");
    await button(page, "Keep the old").click();
    await choose(page, /^Lock a stat/, "Multishot");
    await reroll(page, "2,000");
    await expect(stats(page, "New")).toHaveText([/109.4% Multishot/, /./, /./, /./]);
    await button(page, "Keep the old").click();
    await expect(kuvaSpent(page)).toHaveText("2,900");

    const [plan, batch, odds] = ["Plan", "Batch", "Odds"].map((name) => panel(page, name));
    await button(page, "Make a plan").click();
    await expect(plan.getByRole("status")).toContainText(`go from ${mine} to +`, PATIENTLY);
    expect((await plan.getByRole("rowheader").allTextContents()).toSorted()).toEqual([
      "Lock Cold",
      "Lock Heat",
      "Lock Multishot",
      "Lock the Zoom curse",
      "Roll freely",
      "Splice Heat and Cold into Blast",
      "Stop here",
    ]);
    await page.getByLabel(/^Kuva to spend/).fill("99999999");
    await expect(plan.getByRole("alert")).toContainText("Enter a number from 0");
    await expect(plan.getByRole("status")).toBeHidden();
    await expect(button(page, "Make a plan")).toBeDisabled();

    const size = page.getByLabel("Rerolls to try");
    await size.fill("10000001");
    await expect(batch.getByRole("alert")).toHaveText("Enter a number from 1 to 10000000.");
    await size.fill("10,000,000");
    await button(page, "Run the batch").click();
    await expect(batch.getByRole("progressbar", { name: "Rolling…" })).toBeVisible();
    await button(batch, "Cancel").click();
    await expect(batch.getByRole("progressbar")).toBeHidden();
    await size.fill("５０ ０００");
    await button(page, "Run the batch").click();
    await expect(batch).toContainText(/[\d,]+ of 50,000 rerolls/, PATIENTLY);
    await expect(batch).toContainText(`beat your card's ${mine}`);
    await expect(batch.locator("canvas")).toBeVisible();
    await expect(batch.getByRole("article")).toHaveCount(4);

    await odds.getByRole("switch").click();
    await button(page, "Work out the odds").click();
    await expect(odds).toContainText("Sampled, to within", PATIENTLY);
    await expectSoundScreen(page);

    // No answer stays beside another card.
    await button(page, "Splice Heat and Cold into Blast").click();
    await expect(stats(page, "Kept").first()).toContainText("Blast");
    await expect(plan.getByRole("table")).toBeHidden();
    await expect(batch.getByRole("article")).toHaveCount(0);

    await panel(page, "Kept").getByRole("link", { name: "Analyse" }).click();
    await expect(page.getByRole("article").first()).toContainText("Blast");
    await expect(page).toHaveURL(/\/riven\//);
  });
});

test("a seeded run survives a reload, and can be replayed and shared", async ({ page }) => {
  await page.goto("/sim?riven=broken");
  await expect(page.getByText("This riven code is damaged or cut short.")).toBeVisible();
  await expectSoundScreen(page);
  await page.getByLabel(/^Seed/).fill("42");
  await choose(page, "Riven class", "Shotgun");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Unveil").click();
  await expect(stats(page, "Kept").first()).toBeHidden();
  await button(page, "Skip").click();
  await expect(stats(page, "Kept").first()).toBeVisible();
  await page.clock.resume();
  const first = await stats(page, "Kept").allTextContents();

  await reroll(page, "900");
  await expect(stats(page, "New").first()).toBeVisible();
  const second = await stats(page, "New").allTextContents();
  expect(second).not.toEqual(first);
  await button(page, "Take the new").click();
  await expect(button(page, "Reroll for 1,000 Kuva")).toBeFocused();
  await button(page, "Share this run").click();
  const link = await dialog(page).getByLabel("Link", { exact: true }).inputValue();
  await page.reload();
  await expect(stats(page, "Kept")).toHaveText(second);
  await expect(kuvaSpent(page)).toHaveText("900");

  await button(page, "Replay from the first card").click();
  await expect(stats(page, "Kept")).toHaveText(first);
  await button(page, "Undo").click();
  await expect(stats(page, "Kept")).toHaveText(second);

  await page.goto(link);
  await expect(stats(page, "Kept")).toHaveText(first);
  await reroll(page, "900");
  await expect(stats(page, "New")).toHaveText(second);
});

test.describe("on a desktop", () => {
  test.use({ ...DESKTOP, reducedMotion: "reduce" });

  test("odds are counted for one of my own rivens, and an impossible goal says why", async ({
    page,
  }) => {
    await page.addInitScript(() =>
      localStorage.setItem("settings", '{"format":1,"theme":"light"}'),
    );
    await page.goto(`/riven/${CODE}`);
    await expect(page.getByRole("article").first()).toContainText("Multishot");
    await page.getByRole("link", { name: "Riven Simulator" }).click();
    await page.getByRole("tab", { name: "One of mine" }).click();
    await button(page, /Soma Sati-gelipha/).click();

    const odds = panel(page, "Odds");
    async function want(...names) {
      await button(page, "Wanted buffs").click();
      for (const name of names) await button(dialog(page), new RegExp(`^${name}$`)).click();
    }
    await want("Damage", "Multishot");
    await expectSoundScreen(page);
    await button(dialog(page), "Done").click();
    // Soma's 22 buffs make 231 pairs, and a card holds one or three of them.
    await expect(odds).toContainText("0.87% per reroll, or 1 in 116Counted exactly.");
    await expect(odds.locator("tbody tr").first()).toHaveText("50%80264,950");
    await page.getByLabel("Chance of three buffs").fill("100");
    await expect(odds).toContainText("1 in 77");
    await expectSoundScreen(page);

    await want("Heat", "Cold");
    await button(dialog(page), "Done").click();
    await expect(odds).toContainText("A card has room for only 3 of these buffs.");
    await odds.getByRole("switch").click();
    await expect(button(page, "Work out the odds")).toBeHidden();
  });
});

/** Two touches, stamped 120 ms apart however busy the machine is. */
async function doubleTap(control) {
  const { x, y, width, height } = await control.boundingBox();
  const touch = await control.page().context().newCDPSession(control.page());
  const start = Date.now() / 1000;
  for (const step of [0, 1, 2, 3]) {
    await touch.send("Input.dispatchTouchEvent", {
      type: step % 2 ? "touchEnd" : "touchStart",
      touchPoints: step % 2 ? [] : [{ x: x + width / 2, y: y + height / 2 }],
      timestamp: start + step * 0.06,
    });
  }
}

const LINK = `/sim?riven=${CODE}&seed=7`;

async function startOwnRun(page) {
  await page.goto(LINK);
  await button(page, "Keep this run").click();
  await expect(page).toHaveURL(/sim$/);
  await reroll(page, "900");
  await expect(stats(page, "New").first()).toBeVisible();
}

test.describe("the player's own run", () => {
  test.use({ reducedMotion: "reduce" });

  test("outlasts a link's run until that is kept, and Undo brings it back", async ({ page }) => {
    await startOwnRun(page);
    const mine = await stats(page, "New").allTextContents();

    await page.goto(`/sim?riven=${CODE}`);
    await reroll(page, "900");
    await button(page, "Take the new").click();
    await reroll(page, "1,000");
    await expect(kuvaSpent(page)).toHaveText("1,900");
    const visited = await stats(page, "New").allTextContents();
    await page.reload();
    await expect(stats(page, "New")).toHaveText(visited);
    await expectSoundScreen(page);
    await button(page, "Replay from the first card").click();
    await expect(kuvaSpent(page)).toHaveText("0");
    await button(page, "Undo").click();
    await expect(kuvaSpent(page)).toHaveText("1,900");

    await button(page, "Back to mine").click();
    await expect(stats(page, "New")).toHaveText(mine);
    await page.goBack();
    await button(page, "Keep this run").click();
    await expect(page.locator(".visit-banner")).toBeHidden();
    await expect(stats(page, "New")).toHaveText(visited);
    await button(toast(page, "has replaced your own"), "Undo").click();
    await expect(stats(page, "New")).toHaveText(mine);
  });

  test("is followed by a second tab, and a choice about other cards is dropped", async ({
    page,
  }) => {
    await startOwnRun(page);
    const other = await page.context().newPage();
    await other.goto("/sim");
    await button(other, "Keep the old").click();
    await reroll(page, "1,000");
    await expect(kuvaSpent(other)).toHaveText("1,900");
    await other.close();

    // A tab that was frozen hears of no change, as this one does not of a write past Dexie.
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("voidsmith").onsuccess = ({ target: { result } }) => {
            const runs = result.transaction("simulator", "readwrite").objectStore("simulator");
            runs.get("run").onsuccess = ({ target }) =>
              runs.put({ ...target.result, steps: 3, kuvaSpent: 3100 });
            runs.transaction.oncomplete = resolve;
          };
        }),
    );
    await button(page, "Take the new").click();
    await expect(toast(page, "had moved on in another tab")).toBeVisible();
    await expect(kuvaSpent(page)).toHaveText("3,100");
    await expect(button(page, "Take the new")).toBeVisible();
  });
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`a second tap or a held key does nothing more, with motion at ${reducedMotion}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await page.goto(LINK);
    const take = button(page, "Take the new");
    await expect(button(page, "Reroll for 900 Kuva")).toBeEnabled();

    // With the page's timers stopped, no card has been shown for long enough, however slow the taps.
    await page.clock.pauseAt(Date.now() + 600_000);
    const { x, y, width } = await button(page, "Reroll for 900 Kuva").boundingBox();
    const tap = () => page.touchscreen.tap(x + width * 0.75, y + 20);
    await tap();
    await expect(take).toBeVisible();
    await page.keyboard.press("Enter");
    for (let count = 0; count < 3; count++) await tap();
    await page.clock.resume();
    await expect(take).toBeEnabled();
    await expect(kuvaSpent(page)).toHaveText("900");

    await doubleTap(take);
    await expect(button(page, "Reroll for 1,000 Kuva")).toBeEnabled();

    await button(page, "Reroll for 1,000 Kuva").focus();
    await page.keyboard.down("Enter");
    await expect(take).toBeEnabled();
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await button(page, "Keep the old").click();
    await expect(kuvaSpent(page)).toHaveText("1,900");
  });
}

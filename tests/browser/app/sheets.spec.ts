import {
  button,
  chip,
  chooseFight,
  dialog,
  equip,
  expect,
  modsIn,
  openTab,
  panel,
  slot,
  test,
} from "../fixtures.ts";

test.use({ reducedMotion: "no-preference" });

const SERRATION = /\/100+(~|$)/;

const entries = (page) => page.evaluate(() => history.length);
const routerState = (page) => page.evaluate(() => window.__TSR_ROUTER__.history.location.state);
const browserState = (page) =>
  page.evaluate(() => {
    const { place, ...state } = history.state;
    return state;
  });

/** The entry of a closed sheet is left a moment after the sheet has gone. */
async function expectSheets(page, count) {
  await expect(page.locator(".sheet")).toHaveCount(count);
  await expect.poll(() => page.evaluate(() => history.state.place.sheets)).toBe(count);
}

/** The builder, with one edit, after the home page. */
async function openBuilder(page) {
  await page.goto("/");
  await page.evaluate(() => window.__TSR_ROUTER__.navigate({ to: "/weapon/Braton" }));
  await equip(page, "Slot 1", "Serration");
  await expect(page).toHaveURL(SERRATION);
  await expectSheets(page, 0);
}

/** Leaves the slot's sheet open, and the entry beneath it out of date. */
async function lowerRank(page) {
  // By keyboard, since Playwright scrolls the page when it has to try a click again.
  await slot(page, "Slot 1").press("Enter");
  await dialog(page).getByRole("slider").press("ArrowLeft");
  await expect(page).not.toHaveURL(SERRATION);
  return page.url();
}

async function expectBackLeaves(page) {
  await expectSheets(page, 0);
  await page.goBack();
  await expect(page).toHaveURL("/");
  await expect(page.getByRole("heading", { name: "This week" })).toBeVisible();
}

test("Back closes a sheet on a page that was loaded directly", async ({ page }) => {
  await page.goto("/weapon/Braton");
  await equip(page, "Slot 1", "Serration");
  await slot(page, "Slot 2").click();
  await expectSheets(page, 1);
  await page.goBack();
  await expectSheets(page, 0);
  await expect(modsIn(page)).toHaveText(["Serration"]);
  await expect(page).toHaveURL(SERRATION);
});

test("Back closes a sheet on the first entry of the history", async ({ page }) => {
  await page.goto("/");
  const opened = page.waitForEvent("popup");
  await page.evaluate(() => void open("/weapon/Braton"));
  const tab = await opened;
  await slot(tab, "Slot 1").click();
  await expectSheets(tab, 1);
  expect(await entries(tab)).toBe(2);
  await tab.goBack();
  await expectSheets(tab, 0);
  await expect(slot(tab, "Slot 1")).toBeVisible();
});

const WAYS_TO_CLOSE = {
  Back: (page) => page.goBack(),
  X: (page) => button(dialog(page), "Close").click(),
  Escape: (page) => page.keyboard.press("Escape"),
  "the scrim": (page) => page.locator(".sheet-scrim").click({ position: { x: 5, y: 5 } }),
};
for (const [way, close] of Object.entries(WAYS_TO_CLOSE))
  test(`closing by ${way} keeps the address, state, scroll and undo history`, async ({ page }) => {
    // Short enough to scroll.
    await page.setViewportSize({ width: 390, height: 600 });
    await openBuilder(page);
    await page.evaluate(() => scrollTo(0, 100));
    const url = await lowerRank(page);
    await page.evaluate(async () => {
      const router = window.__TSR_ROUTER__;
      const href = router.history.location.href;
      const state = { config: "A", mark: 2 };
      await router.navigate({ href, state, replace: true, resetScroll: false });
      window.heard = [];
      router.history.subscribe(({ location }) => window.heard.push(location.href));
    });
    const [state, top] = [await routerState(page), await page.evaluate(() => scrollY)];
    expect(state.mark).toBe(2);
    expect(top).toBeGreaterThan(0);

    await close(page);
    await expectSheets(page, 0);
    await expect(page).toHaveURL(url);
    expect(await browserState(page)).toEqual(state);
    expect(await routerState(page)).toEqual(state);
    expect(await page.evaluate(() => [window.heard, scrollY])).toEqual([[], top]);
    await button(page, "Undo").click();
    await expect(page).toHaveURL(SERRATION);
    await expectBackLeaves(page);
  });

test("Back does not scroll to the fragment of the address", async ({ page }) => {
  await page.goto("/setting#account");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 0));
  await button(page, /^More$/).click();
  await expectSheets(page, 1);
  await page.goBack();
  await expectSheets(page, 0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("an address written while a sheet's entry is being left is kept", async ({ page }) => {
  await openBuilder(page);
  await slot(page, "Slot 2").click();
  await button(dialog(page), "Close").evaluate(async (close) => {
    const { history } = window.__TSR_ROUTER__;
    close.click();
    await new Promise(queueMicrotask).then().then();
    history.replace(`${history.location.pathname}?late=1`, { config: "A", mark: 3 });
  });
  await expect(page).toHaveURL(/\?late=1$/);
  expect((await browserState(page)).mark).toBe(3);
  await expectBackLeaves(page);
});

test("opening and closing ten times piles up no entries", async ({ page }) => {
  await openBuilder(page);
  const before = await entries(page);
  for (let time = 0; time < 10; time++) {
    await button(page, /^More$/).click();
    await button(dialog(page), "Close").click();
  }
  expect(await entries(page)).toBe(before);
  await expectBackLeaves(page);
});

test("a sheet that replaces another takes over its entry", async ({ page }) => {
  await openBuilder(page);
  const url = await lowerRank(page);
  await button(dialog(page), "Replace").click();
  await expect(dialog(page).getByRole("searchbox")).toBeVisible();
  await expectSheets(page, 1);
  await page.goBack();
  await expect(page).toHaveURL(url);
  await expect(slot(page, "Slot 1")).toBeFocused();
  await expectBackLeaves(page);
});

test("Back cancels a sheet that is still loading, and a tab that fails to load offers a retry", async ({
  page,
}) => {
  await openBuilder(page);
  await page.route(
    /\/(constraints-sheet|fight-tab)-.*\.js/,
    (route) => route.request().url().includes("fight-tab") && route.abort(),
  );
  await chip(page, "Constraints").click();
  await page.waitForFunction(() => history.state.place.sheets === 1);
  await page.goBack();
  await expectSheets(page, 0);
  await expect(page).toHaveURL(SERRATION);

  await openTab(page, "Fight");
  await expect(page.getByRole("tabpanel")).toContainText("Loading this tab failed");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Retry").click();
  await expect(modsIn(page)).toHaveText(["Serration"]);
});

test("a reload that loses the history's state still opens my own config", async ({ page }) => {
  await openBuilder(page);
  await page.evaluate(() => history.replaceState(null, "", "/weapon/Braton/11"));
  await page.reload();
  await expect(modsIn(page)).toHaveText(["Serration"]);
  await expect.poll(() => browserState(page)).toMatchObject({ config: "A" });
});

test("Back closes only the top one of nested sheets", async ({ page }) => {
  await page.goto("/riven/U29tYXwwU3xDM3wwSEwuU0YyLlpHMA==");
  await button(page, /^Fight/).click();
  await chooseFight(page, "Custom");
  const url = page.url();
  for (const close of [WAYS_TO_CLOSE.Back, WAYS_TO_CLOSE.Escape]) {
    await panel(page, "Target").getByRole("button").first().click();
    await expectSheets(page, 2);
    await close(page);
    await expectSheets(page, 1);
    await expect(dialog(page)).toHaveAccessibleName("Fight");
  }
  await page.goBack();
  await expectSheets(page, 0);
  await expect(page).toHaveURL(url);
});

test("a sheet opened while another's entry is being left stays open", async ({ page }) => {
  await openBuilder(page);
  await slot(page, "Slot 2").click();
  await button(dialog(page), "Close").evaluate(async (close) => {
    const left = new Promise((resolve) => navigation.addEventListener("navigatesuccess", resolve));
    close.click();
    await new Promise(queueMicrotask).then().then();
    document.querySelector(".menu-button").click();
    await left;
  });
  await expect(dialog(page)).toHaveAccessibleName("More");
  await expectSheets(page, 1);
  await page.goBack();
  await expect(page).toHaveURL(SERRATION);
  await expectBackLeaves(page);
});

test("double taps open and close a sheet once", async ({ page }) => {
  const tapTwice = (target) => {
    target.click();
    target.click();
  };
  await openBuilder(page);
  await button(page, /^More$/).evaluate(tapTwice);
  await expectSheets(page, 1);
  await button(dialog(page), "Close").evaluate(tapTwice);
  await expectSheets(page, 0);
  // A real second tap lands on whatever the first one put there.
  await button(page, /^More$/).dblclick();
  await expectSheets(page, 1);
  // A sheet listens for Escape only once it has taken the focus.
  await expect(page.locator(".sheet:focus-within")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(SERRATION);
  await expectBackLeaves(page);
});

test("after a link in the menu, one Back returns to the latest address", async ({ page }) => {
  await openBuilder(page);
  await button(page, /^More$/).click();
  await page.evaluate(() => {
    const { history } = window.__TSR_ROUTER__;
    history.replace(`${history.location.pathname}?late=1`, { config: "A", mark: 3 });
  });
  const url = page.url();
  await dialog(page).getByRole("link", { name: "Settings" }).click();
  await expect(page).toHaveURL("/setting");
  await page.goBack();
  await expect(page).toHaveURL(url);
  await expect(modsIn(page)).toHaveText(["Serration"]);
  expect((await routerState(page)).mark).toBe(3);
  await page.goForward();
  await expect(page).toHaveTitle(/^Settings/);
  await page.goBack();
  await expectBackLeaves(page);
});

for (const closes of [true, false])
  test(`navigate() ${closes ? "as a sheet closes" : "from an open sheet"} adds one entry`, async ({
    page,
  }) => {
    await openBuilder(page);
    const url = await lowerRank(page);
    await button(dialog(page), "Close").evaluate((close, closes) => {
      if (closes) close.click();
      void window.__TSR_ROUTER__.navigate({ to: "/setting" });
    }, closes);
    await expect(page).toHaveURL("/setting");
    await expect(page).toHaveTitle(/^Settings/);
    await expectSheets(page, 0);
    await page.goBack();
    await expect(page).toHaveURL(url);
    await expect(modsIn(page)).toHaveText(["Serration"]);
    await expectBackLeaves(page);
  });

test("a reload with a sheet open keeps the address and leaves no entry", async ({ page }) => {
  await openBuilder(page);
  const url = await lowerRank(page);
  await page.reload();
  await expect(modsIn(page)).toHaveText(["Serration"]);
  await expectSheets(page, 0);
  await expect(page).toHaveURL(url);
  await expectBackLeaves(page);
});

test("Forward after Back changes nothing", async ({ page }) => {
  await openBuilder(page);
  await lowerRank(page);
  await page.goBack();
  await button(page, "Undo").click();
  await expect(page).toHaveURL(SERRATION);
  await page.goForward();
  await expectSheets(page, 0);
  await expect(page).toHaveURL(SERRATION);
  await expect(button(page, "Redo")).toBeEnabled();
  await expectBackLeaves(page);
});

test("a jump past an open sheet's page keeps its address for Forward", async ({ page }) => {
  await openBuilder(page);
  const url = await lowerRank(page);
  await page.evaluate(() => history.go(-2));
  await expect(page.getByRole("heading", { name: "This week" })).toBeVisible();
  await page.goForward();
  await expect(page).toHaveURL(url);
  await expectBackLeaves(page);
});

test("the address still follows the build if the browser drops a step back", async ({ page }) => {
  await page.goto("/weapon/Braton");
  await page.evaluate(() => {
    history.go = () => {};
  });
  await equip(page, "Slot 1", "Serration");
  await expect(page).toHaveURL(SERRATION);
  await expectSheets(page, 0);
});

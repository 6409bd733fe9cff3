import { readdirSync, readFileSync } from "node:fs";
import PO from "pofile";
import {
  DESKTOP,
  dialog,
  expect,
  expectNoOverflow,
  expectSoundScreen,
  goOffline,
  SEARCH,
  test,
} from "../fixtures.ts";
import { findTextFaults } from "../text-faults.ts";

const RIFLE = "Soma_Prime/m/Incarnon_Form/193010cI16121Q14_R:G8~1~p1x0";
const RIVEN = btoa("Opticor|60|G0|6Gp.0RQ");

/** Addresses with a parameter or a query, each with what to tap to reach its sheets. */
const EXAMPLES = [
  [`/riven/${RIVEN}`],
  ["/riven-v1/broken"],
  [`/weapon/${RIFLE}`, ".card", ".capacity"],
  ["/weapon/Hek/50~1~tcorpus-tech:40:e:0"],
  ["/weapon/ZAW-5-0-B/C0zz", ".card:not([data-rarity])"],
  ["/weapon/Somma"],
  ["/info/Soma_Prime"],
  ["/mod/Galvanized_Chamber"],
  ["/warframe/Rhino"],
  ["/companion/Carrier"],
  [`/loadout/1;n;fwarframe/Rhino;p${RIFLE};mSkana;ccompanion/Carrier;z`],
  ["/loadout/gone"],
  ["/vse?frame=Rhino&ability=Roar"],
  [`/sim?riven=${RIVEN}&seed=7`],
  [`/compare?builds=${RIFLE};Hek/50;Skana`],
  ["/music/5BAAZAICAQEPA"],
  ["/nowhere"],
];

/** From the route files' names: `weapon.index.tsx` is `/weapon`, and `weapon.$.tsx` is `/weapon/$`. */
const ROUTES = readdirSync("src/ui/app/routes")
  .filter((file) => !/[_[]/.test(file))
  .map((file) => `/${file.replace(/(\.?index)?\.tsx$/, "").replaceAll(".", "/")}`);

const hasExample = (start) => EXAMPLES.some(([path]) => path.startsWith(start));
const SCREENS = [
  ...ROUTES.filter((route) => !route.includes("$") && !hasExample(`${route}?`)).map((route) => [
    route,
  ]),
  ...EXAMPLES,
];

const SMALL_PHONE = { viewport: { width: 360, height: 740 } };

/**
 * Axe is slow, so it sees each width and each theme once. So is a page load: one player loads each
 * address, and the others go there inside the app.
 */
const PLAYERS = [
  { device: SMALL_PHONE, theme: "night", lang: "en", hasAxe: true, loadsEach: true },
  { device: DESKTOP, theme: "light", lang: "zh-CN", hasAxe: true },
  { device: SMALL_PHONE, theme: "light", lang: "zh-TW" },
  { device: DESKTOP, theme: "night", lang: "zh-CY" },
];

/** Where text runs out of room. The browser's text size also moves the breakpoints, which are in rem. */
const TIGHT_PHONES = {
  "320 px": { width: 320, height: 640, textSize: 16 },
  landscape: { width: 740, height: 360, textSize: 16 },
  "big text": { width: 390, height: 844, textSize: 24 },
};
const MOST_UNDER_BARS = 0.25;

/** The share of the screen's height that bars across it keep from the page. */
const shareUnderBars = (page) =>
  page.evaluate(() => {
    const bars = [...document.querySelectorAll(".shell *")]
      .filter((own) => ["fixed", "sticky"].includes(getComputedStyle(own).position))
      .map((bar) => bar.getBoundingClientRect())
      .filter(({ width, height }) => width > innerWidth / 2 && height < innerHeight / 2);
    return bars.reduce((sum, { height }) => sum + height, 0) / innerHeight;
  });

async function expectWholeText(page, where) {
  expect.soft(await page.evaluate(findTextFaults), `text at ${where}`).toEqual([]);
}

async function expectTightFit(page, browser, path) {
  const usual = { ...page.viewportSize(), textSize: 16 };
  async function resize({ textSize, ...size }) {
    await browser.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
    await page.setViewportSize(size);
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
  }
  for (const [name, phone] of Object.entries(TIGHT_PHONES)) {
    await resize(phone);
    await expectWholeText(page, `${path}, ${name}`);
    await expectNoOverflow(page, `${path}, ${name}`);
    if (name === "landscape")
      expect.soft(await shareUnderBars(page), `bars at ${path}`).toBeLessThan(MOST_UNDER_BARS);
  }
  await resize(usual);
}

/** Tells a message left in English, or any English sentence that is not marked as English. */
function englishIn(lang) {
  const { items } = PO.parse(readFileSync(`src/locales/${lang}.po`, "utf8"));
  const kept = new Set(items.map(({ msgstr }) => msgstr[0]));
  const messages = new Set(items.map(({ msgid }) => msgid).filter((id) => !kept.has(id)));
  return (text) => messages.has(text) || /\b[a-z]+ [a-z]+ [a-z]+\b/.test(text);
}

const visibleTexts = (page) =>
  page.locator("body").evaluate((body) =>
    [...body.querySelectorAll(":not([lang=en], [lang=en] *, option, noscript)")]
      .filter((element) => element.checkVisibility())
      .flatMap((element) =>
        [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE),
      )
      .map((node) => node.textContent.trim()),
  );

/** From the skip link, the keyboard reaches the page's own controls and shows where it is. */
async function expectKeyboardEntry(page) {
  await page.keyboard.press("Tab");
  if (await page.locator(".skip-link:focus").isVisible()) {
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
  }
  const hasControls =
    (await page.locator("main :is(a[href], button, input, select):visible").count()) > 0;
  await expect(page.locator("main :focus-visible")).toHaveCount(hasControls ? 1 : 0);
}

/** By way of a page with nothing on it, so that no part of the last screen is taken for the next. */
async function goInside(page, path) {
  const go = (href) => page.evaluate((to) => window.__TSR_ROUTER__.history.push(to), href);
  const lost = page.locator("main .lucide-compass");
  await go("/between");
  await expect(lost).toBeVisible();
  await go(path);
  await page.waitForFunction(() => {
    const { status, resolvedLocation } = window.__TSR_ROUTER__.state;
    return status === "idle" && resolvedLocation.pathname !== "/between";
  });
  // As after a load, the next Tab starts from the top.
  await page.locator("body").evaluate((body) => {
    body.tabIndex = -1;
    body.focus({ preventScroll: true });
    body.removeAttribute("tabindex");
  });
}

test("the check of text finds each kind of fault, and takes scrolling for none", async ({
  page,
}) => {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <style>div, button { width: 40px; white-space: nowrap; display: block }</style>
    <div style="overflow: hidden">Auto-fill again</div>
    <button>Simulate again</button>
    <p>Under<span style="margin-left: -30px">Over</span></p>
    <input style="width: 40px" placeholder="Search, or paste a link">
    <div style="overflow: auto">A row that scrolls</div>`);
  expect((await page.evaluate(findTextFaults)).sort()).toEqual([
    "“Auto-fill again” is cut",
    "“Search, or paste a link” is cut in its field",
    "“Simulate again” spills from its control",
    "“Under” overlaps “Over”",
  ]);
});

test("every route with a parameter has an example in this tour", () => {
  const prefixes = ROUTES.filter((route) => route.includes("$")).map(
    (route) => route.split("$")[0],
  );
  expect(prefixes.filter((prefix) => !hasExample(prefix))).toEqual([]);
});

for (const { device, theme, lang, hasAxe, loadsEach } of PLAYERS) {
  test.describe(`${device.viewport.width} px, ${theme}, ${lang}`, () => {
    test.use({ ...device, serviceWorkers: "allow" });

    test("every screen works offline, fits its width, and is translated", async ({
      page,
      site,
    }) => {
      test.setTimeout(480_000);
      await goOffline(page, site);
      await page.evaluate(
        ([chosen, language]) => {
          localStorage.setItem("settings", JSON.stringify({ format: 1, theme: chosen }));
          localStorage.setItem("lang", language);
        },
        [theme, lang],
      );
      const errors = [];
      page.on("console", (message) => {
        // Offline, the browser itself reports each request for live data.
        const { url } = message.location();
        const isLiveData =
          /\/api\/|site\.json/.test(url) || (url.startsWith("https:") && !url.startsWith(site.url));
        if (message.type() === "error" && !isLiveData) errors.push(`${url}: ${message.text()}`);
      });

      const browser = await page.context().newCDPSession(page);
      const isEnglish = englishIn(lang);
      async function expectFit(where, within) {
        await (hasAxe ? expectSoundScreen(page, within) : expectNoOverflow(page));
        await (device === SMALL_PHONE
          ? expectTightFit(page, browser, where)
          : expectWholeText(page, where));
        if (lang !== "en") expect.soft((await visibleTexts(page)).filter(isEnglish)).toEqual([]);
      }

      for (const [at, [path, ...sheets]] of SCREENS.entries()) {
        await test.step(path, async () => {
          await (loadsEach || at === 0 ? page.goto(path) : goInside(page, path));
          await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
          await expect(page.locator(".loading, main progress")).toHaveCount(0, SEARCH);
          if (device === DESKTOP) await expectKeyboardEntry(page);
          await expectFit(path);
          for (const opener of lang === "en" ? sheets : []) {
            await page.locator(opener).first().click();
            await expect(dialog(page)).toBeVisible();
            await expectFit(`${path} ${opener}`, "[role=dialog]");
            await page.keyboard.press("Escape");
          }
          for (const tab of (
            await page.locator(".builder-main, .info").getByRole("tab").all()
          ).slice(1)) {
            await tab.click();
            await expect(page.getByRole("tabpanel")).not.toBeEmpty();
            await expectFit(`${path} ${await tab.textContent()}`, "[role=tabpanel]");
          }
        });
      }
      expect(errors).toEqual([]);
    });
  });
}

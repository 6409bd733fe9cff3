import { DESKTOP, dialog, expect, expectSoundScreen, test } from "./fixtures.ts";

const RIFLE = "Soma_Prime/m/Incarnon_Form/193010cI16121Q14_R:G8~1~p1x0";

/** Each screen, and what to tap to reach its sheets. */
const SCREENS = [
  ["/"],
  ["/setting"],
  ["/weapon"],
  [
    `/weapon/${RIFLE}`,
    ".card",
    ".capacity",
    ".figure",
    ...[1, 2, 4].map((place) => `.builder-actions > :nth-child(${place})`),
  ],
  ["/weapon/Hek/50~1~tcorpus-tech:40:e:0", ".target-name"],
  ["/weapon/ZAW-5-0-B/C0zz", ".card:not([data-rarity])"],
  [`/compare?builds=${RIFLE};Hek/50;Skana`],
  ["/weapon/Somma"],
  ["/nowhere"],
];

const SMALL_PHONE = { viewport: { width: 360, height: 740 } };

for (const [device, options, theme, lang] of [
  ["a small phone", SMALL_PHONE, "night", "en"],
  ["a small phone", SMALL_PHONE, "light", "zh-CN"],
  ["a desktop", DESKTOP, "light", "en"],
]) {
  test.describe(`${device}, ${theme}, ${lang}`, () => {
    test.use({ ...options, locale: lang, reducedMotion: "reduce" });

    for (const [path, ...sheets] of SCREENS) {
      test(`${path.slice(0, 24)} fits its width and passes axe`, async ({ page }) => {
        await page.addInitScript(
          (chosen) =>
            localStorage.setItem("settings", JSON.stringify({ format: 1, theme: chosen })),
          theme,
        );
        await page.goto(path, { waitUntil: "networkidle" });
        await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
        for (const simulate of await page.locator(".expected-time button").all()) {
          await simulate.click();
          await expect(page.locator(".chart")).toHaveCount(2);
          await expectSoundScreen(page);
          await page.locator(".simulation [role=tab]").nth(1).click();
        }
        await expectSoundScreen(page);
        for (const opener of sheets) {
          await page.locator(opener).first().click();
          await expect(dialog(page)).toBeVisible();
          await expectSoundScreen(page);
          await page.keyboard.press("Escape");
        }
      });
    }
  });
}

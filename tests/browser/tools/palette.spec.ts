import {
  button,
  clipboard,
  dialog,
  expect,
  expectSoundScreen,
  goOffline,
  panel,
  test,
} from "../fixtures.ts";

test.use({ serviceWorkers: "allow" });

/** Three quarters navy, and a quarter gold on the right. */
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="100">
  <path d="M0 0h400v100H0z" fill="#102040"/><path d="M300 0h100v100H300z" fill="#e0b040"/></svg>`;

test("offline, on a phone: match a colour and an image, then save and share a scheme", async ({
  page,
  site,
}) => {
  const tab = (name) => page.getByRole("tab", { name }).click();
  const text = page.getByLabel("Hex or RGB");
  const nearest = panel(page, "Nearest swatches").getByRole("listitem").first();
  const upload = (buffer) =>
    page
      .locator("[type=file]")
      .first()
      .setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer });
  await goOffline(page, site);
  await page.goto("/palette");

  await text.fill("300, 0, 0");
  await text.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from 0 to 255");
  await text.fill("２５４，２４９，０");
  await expect(nearest).toHaveText("AccessibilityLimitedRow 4, column 4ΔE 0");
  await page.getByRole("radio", { name: "RGB distance" }).check();
  await expect(page.getByLabel("Tolerance")).toHaveValue("50");
  await page.getByLabel("Tolerance").fill("0");
  await expect(page.locator(".palette-card")).toHaveCount(1);
  await expectSoundScreen(page);
  await nearest.getByRole("button").click();
  await button(dialog(page), "Row 1, column 2").click();
  await expect(text).toHaveValue("#D2D1D1");
  await page.getByRole("radio", { name: "CIEDE2000" }).check();

  await upload(Buffer.from("not a picture"));
  await expect(page.getByText("This file is damaged")).toBeVisible();
  await upload(Buffer.from(PICTURE));
  await expect(text).toHaveValue("#102040");
  await page.getByRole("application").tap({ position: { x: 280, y: 20 } });
  await expect(text).toHaveValue("#E0B040");
  await button(page, "Make a scheme of these").click();
  await page.getByLabel("Colour picker").fill("#00ffcc");
  await button(page, "Energy").click();

  await tab("Palettes");
  await expect(page.locator(".palette-card")).toHaveCount(67);
  await page.getByLabel("Search palettes").fill("jade");
  await expect(page.locator(".palette-card")).toContainText("LimitedXbox");
  await page.getByRole("switch", { name: "Owned Jade" }).check();

  await tab("Scheme");
  const scheme = panel(page, "Scheme");
  await page.getByRole("switch", { name: "Only palettes I own" }).check();
  await expect(scheme.locator("strong")).toHaveText(["Jade", "Jade", "Jade"]);
  await expect(panel(page, "Best palette to get").getByRole("listitem")).toHaveCount(3);
  await page.getByLabel("Scheme name").fill("夜 & gold+");
  await button(scheme, "Save").click();
  await expect(panel(page, "Saved schemes")).toContainText("夜 & gold+");
  await expectSoundScreen(page);
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect.poll(() => clipboard(page)).toContain("?scheme=1-102040-e0b040----00ffcc-");

  await page.goto(`${await clipboard(page)}&lang=zh-TW`);
  await expect(page.getByRole("textbox")).toHaveValue("夜 & gold+");
  await expect(panel(page, "分享的配色").locator("strong")).toHaveText(["翡翠", "翡翠", "翡翠"]);
  await page.goto("/palette?scheme=1-102040-e0b");
  await expect(page.getByText("its colour for Secondary is damaged")).toBeVisible();
});

import { test as base, expect } from "@playwright/test";
import { serveSite } from "../../scripts/serve-site.ts";
import { findBreaches } from "./axe.ts";
import { builtSite } from "./built-site.ts";

export { expect };

export const DESKTOP = { viewport: { width: 1440, height: 900 }, isMobile: false, hasTouch: false };

/** The app asks before it is left during a save, and Playwright would answer "leave". Broken storage never ends one. */
async function savesEnded(page) {
  const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  for (let look = 0; look < 100 && !(await page.evaluate(mayLeave).catch(() => true)); look++)
    await new Promise((resolve) => setTimeout(resolve, 30));
}

/** Each test has its own server of the production build, and fails on any uncaught error or breach of the policy. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies
  site: async ({}, use) => {
    const site = await serveSite(builtSite);
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) =>
        message.text().includes("Content Security Policy") && errors.push(message.text()),
    );
    const goto = page.goto.bind(page);
    // A sheet that has just closed steps back in the history, which cancels a load that starts at that moment.
    page.goto = async (...given) => {
      await savesEnded(page);
      return goto(...given).catch((error) => {
        if (!error.message.includes("ERR_ABORTED")) throw error;
        return goto(...given);
      });
    };
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole("button", { name });
export const dialog = (page) => page.getByRole("dialog");
export const panel = (page, name) => page.getByRole("region", { name, exact: true });
export const rows = (page, name) => panel(page, name).getByRole("listitem");
/** Absent while the bar still shows the time of the build before. */
export const headline = (page) => panel(page, "Result").locator("output:not([aria-busy=true])");
export const slot = (page, name) =>
  panel(page, /^(Mods|Arcanes)$/)
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .first();
export const modsIn = (page) => page.getByRole("list", { name: "Mod slots" }).locator(".card-name");
export const figure = (scope, name) =>
  scope
    .locator(".figure")
    .filter({ has: (scope.page?.() ?? scope).getByText(name, { exact: true }) })
    .locator("strong")
    .first();

/** What the bar says of Auto-fill's answer. */
export const standing = (page) => panel(page, "Result").locator("button.headline-standing strong");
export const chip = (page, name) => button(page.locator(".builder-chips"), new RegExp(`^${name}`));
export const choiceRow = (page, name) =>
  button(page.locator(".choice-row"), new RegExp(`^${name}`));
export const pin = (page, name) => button(page, `Pinned: ${name}.`);
export const config = (page, name) => button(page, new RegExp(`^Config ${name}$`));
export const toast = (page, text) => page.locator(".toast", { hasText: text });

export const openTab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

export async function closeSheet(page) {
  await expect(page.locator(".sheet").first()).toBeAttached();
  const count = await page.locator(".sheet").count();
  await button(dialog(page).last(), /^Close$/).click();
  await expect(page.locator(".sheet")).toHaveCount(count - 1);
}

/** Opens a sheet, acts in it and closes it. */
export async function inSheet(opener, act) {
  const page = opener.page();
  const beneath = await opener.evaluate((control) => (control.closest(".sheet") ? 1 : 0));
  await opener.click();
  // A sheet's script may still be loading.
  await expect(page.locator(".sheet").nth(beneath)).toBeAttached();
  await act(dialog(page));
  await closeSheet(page);
}

export async function fromMenu(page, name) {
  await button(page, "This build").click();
  await button(dialog(page), name).click();
}

/** Reads the Stats tab of a phone, and returns to the mods. */
export async function expectStats(page, figures, view) {
  await openTab(page, "Stats");
  if (view) await page.getByRole("radio", { name: view }).check();
  for (const [name, value] of Object.entries(figures))
    await expect(figure(page, name)).toHaveText(value);
  await openTab(page, "Mods");
}

export const chooseFight = (page, name) =>
  page
    .getByRole("radiogroup", { name: "Fight" })
    .getByRole("radio", { name: new RegExp(`^${name}`) })
    .check();

export const setFormaBudget = (page, label) =>
  inSheet(chip(page, "Constraints"), (sheet) =>
    sheet.getByLabel(/^Forma budget/).selectOption({ label }),
  );

export async function equip(page, slotName, modName) {
  await slot(page, slotName).click();
  await dialog(page).getByRole("searchbox").fill(modName);
  await dialog(page).getByText(modName, { exact: true }).click();
  await expect(slot(page, slotName)).toContainText(modName);
}

/** From the list of items that the button `opener` shows. */
export async function pickItem(page, opener, name) {
  await button(page, opener).click();
  await dialog(page).getByRole("searchbox").fill(name);
  await dialog(page).getByText(name, { exact: true }).first().click();
}

export async function readRivens(page, ...lines) {
  await page.getByLabel("Card text, trade chat, code or link").fill(lines.join("\n"));
  await button(page, /^Read$/).click();
}

export const SEARCH = { timeout: 60_000 };

/** What next has been through every weapon. */
export const allChecked = (page) =>
  expect(panel(page, "Suggestions")).toContainText(/weapons? checked/, SEARCH);

/** A kill time is simulated, so its answer is "Best found". Other goals are "Proven best". */
export async function autoFill(page, verdict = "Best found") {
  await button(page, "Auto-fill").click();
  await expect(standing(page)).toHaveText(verdict, SEARCH);
}

export async function saveAs(page, name) {
  await fromMenu(page, "Save");
  await page.getByLabel("Name this build").fill(name);
  await button(dialog(page), /^Save$/).click();
}

export const choose = (page, label, option) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const waitForOfflineCopy = (page) =>
  expect(page.getByText("Ready to work without a network.")).toBeVisible({ timeout: 60_000 });

/** Lets the app store itself, then takes away its server and the network. */
export async function goOffline(page, site) {
  await page.goto("/");
  await waitForOfflineCopy(page);
  await site.stop();
  await page.context().setOffline(true);
}

export async function expectNoOverflow(page, where = page.url()) {
  const overflows = await page
    .locator("html, .sheet-body")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
  expect.soft(Math.max(...overflows), `pixels of sideways scrolling at ${where}`).toBe(0);
}

/** Nothing scrolls sideways, and axe finds no breach of WCAG 2.2 AA. */
export async function expectSoundScreen(page, within = "html") {
  expect.soft(await findBreaches(page, within)).toEqual([]);
  await expectNoOverflow(page);
}

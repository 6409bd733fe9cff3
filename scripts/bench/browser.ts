import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../chromium.ts";
import { type Site, serveSite } from "../serve-site.ts";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
  locale: "en",
};

/** How many times slower the page's thread is made, to stand for a phone's. Workers keep their speed. */
export const SLOWDOWN = 4;

// Scripts for the page are text, since the script runner's helpers do not exist there.
export const NEXT_FRAME = "new Promise(requestAnimationFrame)";

/** Runs a measurement against the built app in Chromium. */
export async function inBrowser<Value>(
  measure: (browser: Browser, site: Site) => Promise<Value>,
): Promise<Value> {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions());
  try {
    return await measure(browser, site);
  } finally {
    await browser.close();
    await site.stop();
  }
}

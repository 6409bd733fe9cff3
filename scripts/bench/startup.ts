import { readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Browser, type BrowserContext, chromium } from "@playwright/test";
import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { sum } from "#engine/shared/numbers.ts";
import { launchOptions } from "../chromium.ts";
import type { Site } from "../serve-site.ts";
import { inBrowser, PHONE } from "./browser.ts";
import { figure, percentile, type Target } from "./report.ts";

interface Screen {
  path: string;
  parts: string[];
}

const BUILDER = { path: "/weapon/Soma_Prime", parts: [".headline button", ".card"] };
const HOME = { path: "/", parts: [".week li", ".now-clocks", ".glance .row"] };
const RUNS = 7;
const SLOWDOWN = 4;

const gzippedKilobytes = (bytes: Uint8Array) => gzipSync(bytes).length / 1000;

/** Every script that the page asks for until the network is quiet; the service worker's precache is kept out. */
async function scriptKilobytes(browser: Browser, site: Site, path: string): Promise<number> {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  const page = await context.newPage();
  const scripts = new Set<string>();
  page.on(
    "request",
    (request) => request.url().endsWith(".js") && scripts.add(new URL(request.url()).pathname),
  );
  await page.goto(site.url + path, { waitUntil: "networkidle" });
  await context.close();
  return sum([...scripts].map((script) => gzippedKilobytes(readFileSync(`dist${script}`))));
}

/** From the start of navigation, in a new tab, to the frame that paints all of a screen's `parts`. */
async function millisecondsTo(
  { path, parts }: Screen,
  context: BrowserContext,
  site: Site,
): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await context.newPage();
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
      rate: SLOWDOWN,
    });
    // As text, since the script runner's helpers do not exist in the page.
    await page.addInitScript(`window.usableAt = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("The page did not open: " + document.body.innerText)), 30000);
      const look = () => ${JSON.stringify(parts)}.every((part) => document.querySelector(part))
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
      look();
    })`);
    await page.goto(site.url + path, { waitUntil: "commit" });
    times.push(await page.evaluate<number>("window.usableAt"));
    await page.close();
  }
  return percentile(times, 0.5);
}

export const benchStartup = (): Promise<Target[]> =>
  inBrowser(async (browser, site) => {
    const [home, builder] = [
      await scriptKilobytes(browser, site, "/"),
      await scriptKilobytes(browser, site, BUILDER.path),
    ];

    // An installed app has a profile on disk, where Chromium keeps compiled code; a private window has none.
    const installed = await chromium.launchPersistentContext("", { ...launchOptions(), ...PHONE });
    const privateWindow = await browser.newContext(PHONE);
    for (const context of [installed, privateWindow]) {
      const page = await context.newPage();
      await page.goto(site.url);
      await page.getByText("Ready to work without a network.").waitFor();
      // Home then has a build to show.
      await page.getByRole("button", { name: "Skip" }).click();
      await page.getByRole("link", { name: "Torid" }).click();
      await page.getByRole("button", { name: "Auto-fill" }).click();
      await page.getByText("Best found").first().waitFor();
      await page.getByRole("link", { name: "Home" }).click();
      await page.locator(".glance[aria-busy=false] .row").waitFor();
      await page.close();
    }
    await site.stop();
    async function timesIn(context: BrowserContext) {
      const builder = await millisecondsTo(BUILDER, context, site);
      return { builder, home: await millisecondsTo(HOME, context, site) };
    }
    const slowed = await timesIn(installed);
    await installed.close();
    const uncached = await timesIn(privateWindow);

    return [
      {
        name: "first screen, gzipped JavaScript",
        value: home,
        unit: "kB",
        atMost: 200,
        baseline: `${figure(builder)} kB for the builder and its worker`,
      },
      {
        name: "English catalogue, gzipped",
        value: statSync(`dist/${DATA_FILES.catalogue}`).size / 1000,
        unit: "kB",
        atMost: 350,
      },
      {
        name: `usable builder, offline, CPU slowed ${SLOWDOWN}×`,
        value: slowed.builder,
        unit: "ms",
        atMost: 1500,
        baseline: `${figure(uncached.builder)} ms in a private window`,
      },
      {
        name: "usable Home, likewise",
        value: slowed.home,
        unit: "ms",
        atMost: 800,
        baseline: `${figure(uncached.home)} ms in a private window`,
      },
    ];
  });

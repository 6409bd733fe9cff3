import { readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Browser, type BrowserContext, chromium } from "@playwright/test";
import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { sum } from "#engine/shared/numbers.ts";
import { launchOptions } from "../chromium.ts";
import type { Site } from "../serve-site.ts";
import { inBrowser, PHONE } from "./browser.ts";
import { figure, percentile, type Target } from "./report.ts";

const BUILDER = "/weapon/Soma_Prime";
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

/** From the start of navigation, in a new tab, to the frame that paints the Auto-fill button and the slots. */
async function millisecondsToBuilder(context: BrowserContext, site: Site): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await context.newPage();
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
      rate: SLOWDOWN,
    });
    // As text, since the script runner's helpers do not exist in the page.
    await page.addInitScript(`window.usableAt = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("The builder did not open: " + document.body.innerText)), 30000);
      const look = () => document.querySelector(".headline button") && document.querySelector(".card")
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
      look();
    })`);
    await page.goto(site.url + BUILDER, { waitUntil: "commit" });
    times.push(await page.evaluate<number>("window.usableAt"));
    await page.close();
  }
  return percentile(times, 0.5);
}

export const benchStartup = (): Promise<Target[]> =>
  inBrowser(async (browser, site) => {
    const [home, builder] = [
      await scriptKilobytes(browser, site, "/"),
      await scriptKilobytes(browser, site, BUILDER),
    ];

    // An installed app has a profile on disk, where Chromium keeps compiled code; a private window has none.
    const installed = await chromium.launchPersistentContext("", { ...launchOptions(), ...PHONE });
    const privateWindow = await browser.newContext(PHONE);
    for (const context of [installed, privateWindow]) {
      const page = await context.newPage();
      await page.goto(site.url);
      await page.getByText("Ready to work without a network.").waitFor();
      await page.close();
    }
    await site.stop();
    const slowed = await millisecondsToBuilder(installed, site);
    await installed.close();
    const uncached = await millisecondsToBuilder(privateWindow, site);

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
        value: slowed,
        unit: "ms",
        atMost: 1500,
        baseline: `${figure(uncached)} ms in a private window`,
      },
    ];
  });

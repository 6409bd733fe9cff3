import { readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Browser, type BrowserContext, chromium } from "@playwright/test";
import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { sum } from "#engine/shared/numbers.ts";
import { launchOptions } from "../chromium.ts";
import type { Site } from "../serve-site.ts";
import { inBrowser, PHONE, SLOWDOWN } from "./browser.ts";
import { fillByHand } from "./editing.ts";
import { figure, percentileOf, type Target } from "./report.ts";

interface Screen {
  path: string;
  parts: string[];
}

const BUILDER = { path: "/weapon/Soma_Prime", parts: [".headline button", ".card"] };
const HOME = { path: "/", parts: [".week li", ".now-clocks", ".glance .row"] };
const RUNS = 7;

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

/** Opens a new tab. The time is from the start of navigation to the frame that paints all of a screen's `parts`. */
async function open({ path, parts }: Screen, context: BrowserContext, site: Site, rate: number) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  // As text, since the script runner's helpers do not exist in the page.
  await page.addInitScript(`window.usableAt = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The page did not open: " + document.body.innerText)), 30000);
    const look = () => ${JSON.stringify(parts)}.every((part) => document.querySelector(part))
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(look);
    look();
  })`);
  await page.goto(site.url + path, { waitUntil: "commit" });
  return { page, milliseconds: await page.evaluate<number>("window.usableAt") };
}

/** The median times of a player whose app is installed, with no server to reach. */
async function timesAt(rate: number, context: BrowserContext, site: Site) {
  async function startOf(screen: Screen): Promise<number> {
    const starts = [];
    for (let run = 0; run < RUNS; run++) {
      starts.push(await open(screen, context, site, rate));
      await starts[run].page.close();
    }
    return percentileOf(starts, "milliseconds", 0.5);
  }
  const [builder, home] = [await startOf(BUILDER), await startOf(HOME)];
  const { page } = await open(BUILDER, context, site, rate);
  const edits = await fillByHand(page);
  await page.close();
  const [headline, picker] = (["headline", "picker"] as const).map((key) =>
    percentileOf(edits, key, 0.5),
  );
  return { builder, home, headline, picker };
}

/** A profile on disk with the offline copy, and with one build for Home to show. */
async function install(site: Site): Promise<BrowserContext> {
  const context = await chromium.launchPersistentContext("", { ...launchOptions(), ...PHONE });
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByText("Ready to work without a network.").waitFor();
  await page.getByRole("button", { name: "Skip" }).click();
  await page.getByRole("link", { name: "Torid" }).click();
  await page.getByRole("button", { name: "Auto-fill" }).click();
  await page.getByText("Best found").first().waitFor();
  await page.getByRole("link", { name: "Home" }).click();
  await page.locator(".glance[aria-busy=false] .row").waitFor();
  await page.close();
  return context;
}

const TIMES = [
  { key: "builder", name: "usable builder, offline", atMost: 1200 },
  { key: "home", name: "usable Home, offline", atMost: 800 },
  { key: "headline", name: "a mod placed, to its new headline", atMost: 100 },
  { key: "picker", name: "the picker, sorted by gain", atMost: 200 },
] as const;

export const benchStartup = (): Promise<Target[]> =>
  inBrowser(async (browser, site) => {
    const [home, builder] = [
      await scriptKilobytes(browser, site, "/"),
      await scriptKilobytes(browser, site, BUILDER.path),
    ];
    const installed = await install(site);
    await site.stop();
    const slowed = await timesAt(SLOWDOWN, installed, site);
    const unslowed = await timesAt(1, installed, site);
    await installed.close();

    return [
      {
        name: "first screen, gzipped JavaScript",
        value: home,
        unit: "kB",
        atMost: 180,
        baseline: `${figure(builder)} kB for the builder and its worker`,
      },
      {
        name: "English catalogue, gzipped",
        value: statSync(`dist/${DATA_FILES.catalogue}`).size / 1000,
        unit: "kB",
        atMost: 350,
      },
      ...TIMES.map(({ key, name, atMost }) => ({
        name: `${name}, CPU slowed ${SLOWDOWN}×`,
        value: slowed[key],
        unit: "ms",
        atMost,
        baseline: `${figure(unslowed[key])} ms at full speed`,
      })),
    ];
  });

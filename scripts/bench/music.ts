/** The arranger with the longest song that the game is said to import, beside one of a few bars. */
import type { Browser, Page } from "@playwright/test";
import { Random } from "#engine/shared/random.ts";
import { encodeSong } from "#engine/tools/music/code.ts";
import { strumsOf } from "#engine/tools/music/song.ts";
import type { Site } from "../serve-site.ts";
import { inBrowser, NEXT_FRAME, PHONE, SLOWDOWN } from "./browser.ts";
import { benchMidiImport } from "./music-import.ts";
import { figure, percentile, printTable, type Target } from "./report.ts";

const NOTES = { long: 1666, short: 100 };
const FRAMES = 240;
const EDITS = 11;
/** A frame at 60 Hz, with room for the timer's jitter; and the most that still feels immediate. */
const [FRAME_MILLISECONDS, EDIT_MILLISECONDS] = [20, 100];

function songCode(length: number): string {
  const random = new Random(1);
  const notes = Array.from({ length }, (_, index) => ({
    tick: Math.floor(index * 2.3),
    fingering: random.between(0, 11),
  }));
  return encodeSong({ scale: "major", strums: strumsOf(notes) }) ?? "";
}

const press = (label: string) => `document.querySelector('[aria-label="${label}"]').click()`;

/** The 95th percentile of the time from one frame to the next. */
async function frameTime(page: Page, eachFrame = ""): Promise<number> {
  const times = await page.evaluate<number[]>(`(async () => {
    const times = [];
    for (let last = await ${NEXT_FRAME}; times.length < ${FRAMES}; ) {
      ${eachFrame};
      const now = await ${NEXT_FRAME};
      times.push(now - last);
      last = now;
    }
    return times;
  })()`);
  return percentile(times, 0.95);
}

/** The median time from pressing a button to the end of the frame that shows the result. */
async function editTime(page: Page, label: string): Promise<number> {
  const times: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.waitForTimeout(200);
    times.push(
      await page.evaluate<number>(`(async () => {
        const start = performance.now();
        ${press(label)};
        await ${NEXT_FRAME};
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - start;
      })()`),
    );
  }
  return percentile(times, 0.5);
}

/** For each action, its time and the main thread's CPU time, which a busy machine hardly changes. */
async function measure(browser: Browser, site: Site, length: number, slowdown: number) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  const page = await context.newPage();
  const tap = (name: string) => page.getByRole("button", { name, exact: true }).tap();
  await page.goto(`${site.url}/music/${encodeURIComponent(songCode(length))}`);
  await tap("Keep song");
  await page.waitForURL(/music$/);
  await page.locator(".roll-note").first().tap();
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });

  async function cpuMilliseconds(): Promise<number> {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }
  async function sample(name: string, count: number, atMost: number, run: () => Promise<number>) {
    const before = await cpuMilliseconds();
    const time = await run();
    return { name, atMost, time, cpu: ((await cpuMilliseconds()) - before) / count };
  }
  const edits = (name: string, label: string) =>
    sample(name, EDITS, EDIT_MILLISECONDS, () => editTime(page, label));
  const frames = (name: string, eachFrame?: string) =>
    sample(name, FRAMES, FRAME_MILLISECONDS, () => frameTime(page, eachFrame));

  const samples = [await edits("move one note", "Move later")];
  await tap("Select all");
  samples.push(await edits("move every note", "Move later"), await edits("undo that", "Undo"));
  samples.push(
    await frames("a frame of scrolling", `document.querySelector(".roll").scrollBy(20, 0)`),
  );
  await tap("Play");
  samples.push(await frames("a frame of playback"));
  await context.close();
  return samples;
}

const benchArranger = (): Promise<Target[]> =>
  inBrowser(async (browser, site) => {
    const long = await measure(browser, site, NOTES.long, 1);
    const short = await measure(browser, site, NOTES.short, 1);
    printTable([
      ["main thread's CPU ms", `${NOTES.long} notes`, `${NOTES.short} notes`],
      ...long.map(({ name, cpu }, index) => [name, figure(cpu), figure(short[index].cpu)]),
    ]);
    const slowed = await measure(browser, site, NOTES.long, SLOWDOWN);
    return slowed.map(({ name, time, atMost }, index) => ({
      name: `${name}, ${NOTES.long} notes, CPU slowed ${SLOWDOWN}×`,
      value: time,
      unit: "ms",
      atMost,
      baseline: `${figure(long[index].time)} ms at full speed`,
    }));
  });

export const benchMusic = async () => [benchMidiImport(), ...(await benchArranger())];

import type { CDPSession, Page } from "@playwright/test";
import { pathOf } from "#engine/links/address.ts";
import { encodeWeapon } from "#engine/links/encode-weapon.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { inBrowser, PHONE } from "./browser.ts";
import type { Target } from "./report.ts";

const SEARCHES = 5;

/** What V8 has reserved for a worker's objects and typed arrays, used or not, in bytes. */
async function heapOf(session: CDPSession, targetId: string): Promise<number> {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId });
  // The worker also sends events, which have no id.
  const reply = new Promise<string>((resolve) =>
    session.on("Target.receivedMessageFromTarget", (event) => {
      if (event.sessionId === sessionId && JSON.parse(event.message).id) resolve(event.message);
    }),
  );
  await session.send("Target.sendMessageToTarget", {
    sessionId,
    message: JSON.stringify({ id: 1, method: "Runtime.getHeapUsage" }),
  });
  const { result, error } = JSON.parse(await reply);
  if (error) throw new Error(error.message);
  const { totalSize, backingStorageSize = 0 } = result;
  await session.send("Target.detachFromTarget", { sessionId });
  return totalSize + backingStorageSize;
}

/** Runs `search` on the build's page several times, and gives the largest heap of an optimiser worker, in MB. */
const largestHeap = (build: WeaponBuild, search: (page: Page) => Promise<void>) =>
  inBrowser(async (browser, site) => {
    const page = await (await browser.newContext({ ...PHONE, serviceWorkers: "block" })).newPage();
    const session = await browser.newBrowserCDPSession();
    await page.goto(`${site.url}/${pathOf(encodeWeapon(build))}`);

    let most = 0;
    for (let round = 0; round < SEARCHES; round++) {
      await search(page);
      const { targetInfos } = await session.send("Target.getTargets");
      const workers = targetInfos.filter(({ url }) => url.includes("optimiser.worker"));
      if (workers.length === 0) throw new Error("The optimiser's worker is not running");
      for (const { targetId } of workers) most = Math.max(most, await heapOf(session, targetId));
    }
    return most / 1e6;
  });

/** The browser reports a task of the main thread only if it takes over 50 ms. */
const WATCH_LONG_TASKS = `{
  const durations = [];
  const observer = new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration)));
  observer.observe({ type: "longtask" });
  ({ stop: () => (observer.disconnect(), durations) });
}`;

/** From the tap to the end of the search. */
export async function autoFillInBrowser(build: WeaponBuild, megabytes: number): Promise<Target[]> {
  const longTasks: number[] = [];
  const heap = await largestHeap(build, async (page) => {
    const start = page.getByRole("button", { name: "Auto-fill" });
    await start.hover();
    const watch = await page.evaluateHandle<{ stop(): number[] }>(WATCH_LONG_TASKS);
    await start.click();
    await page
      .getByRole("button", { name: /Best found|Proven best/ })
      .waitFor({ timeout: 120_000 });
    longTasks.push(...(await watch.evaluate((own) => own.stop())));
    await page.getByRole("button", { name: "Undo" }).click();
  });
  return [
    {
      name: `worker heap in Chromium (${build.weapon.name})`,
      value: heap,
      unit: "MB",
      atMost: megabytes,
    },
    {
      name: `main-thread tasks over 50 ms in ${SEARCHES} searches`,
      value: longTasks.length,
      unit: "",
      atMost: 0,
    },
  ];
}

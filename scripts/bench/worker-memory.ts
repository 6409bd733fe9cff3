import type { CDPSession } from "@playwright/test";
import { pathOf } from "#engine/links/address.ts";
import { encodeWeapon } from "#engine/links/encode-weapon.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { inBrowser, PHONE } from "./browser.ts";
import type { Target } from "./report.ts";

const SEARCHES = 10;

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

/** The real worker's largest heap over repeated searches of one build. */
export const workerMemory = (build: WeaponBuild): Promise<Target> =>
  inBrowser(async (browser, site) => {
    const page = await (await browser.newContext({ ...PHONE, serviceWorkers: "block" })).newPage();
    const session = await browser.newBrowserCDPSession();
    await page.goto(`${site.url}/${pathOf(encodeWeapon(build))}`);

    let most = 0;
    for (let search = 0; search < SEARCHES; search++) {
      await page.getByRole("button", { name: "Auto-fill" }).click();
      await page.getByText("Proven best").waitFor();
      const { targetInfos } = await session.send("Target.getTargets");
      const worker = targetInfos.find(({ url }) => url.includes("optimiser.worker"));
      if (!worker) throw new Error("The optimiser's worker is not running");
      most = Math.max(most, await heapOf(session, worker.targetId));
      await page.getByRole("button", { name: "Undo" }).click();
    }
    return {
      name: `worker heap in Chromium (${build.weapon.name})`,
      value: most / 1e6,
      unit: "MB",
      atMost: 100,
    };
  });

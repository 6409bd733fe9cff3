/** The app's own sync loop on an in-memory IndexedDB, against the real server in this process. */
import { database } from "#db/database.ts";
import { beginSession } from "#db/sync/account.ts";
import { register } from "#net/account-api.ts";
import { syncAccount } from "#workers/background/account-sync.ts";
import { startMocks } from "../mocks/companion.ts";
import { cpuMilliseconds } from "./measure.ts";
import { figure, percentile, type Target } from "./report.ts";

const BUILDS = 2000;
const RUNS = 5;

async function timeSync(): Promise<number> {
  const start = cpuMilliseconds();
  const { problem } = await syncAccount();
  if (problem) throw new Error(`Sync failed: ${problem}`);
  return cpuMilliseconds() - start;
}

/** Up from one device, then down to another. */
async function firstSyncs(count: number): Promise<{ up: number; down: number }> {
  const session = await register(`${crypto.randomUUID()}@example.com`, "benchmark");
  if (!session.ok) throw new Error(`Registration failed: ${session.problem}`);
  const startDevice = () =>
    database.delete({ disableAutoOpen: false }).then(() => beginSession(session.value));
  await startDevice();
  await database.savedBuilds.bulkPut(
    Array.from({ length: count }, (_, index) => ({
      id: crypto.randomUUID(),
      weaponId: `Weapon_${index % 500}`,
      name: `Build ${index}`,
      address: "Braton_Prime/181A1C1E1G1I1K1M~1~gkill~nsteelPath~h0p3",
      updatedAt: index,
    })),
  );
  const up = await timeSync();
  await startDevice();
  const down = await timeSync();
  if ((await database.savedBuilds.count()) !== count) throw new Error("Builds were lost.");
  return { up, down };
}

export async function benchSync(): Promise<Target[]> {
  const mocks = await startMocks();
  const { url } = await mocks.startInstance({
    SYNCS_PER_MINUTE: "10000",
    LOGINS_PER_MINUTE: "100",
  });
  const { fetch } = globalThis;
  globalThis.fetch = (path, options) => fetch(new URL(String(path), url), options);
  const runs: Record<"small" | "large", { up: number; down: number }>[] = [];
  try {
    // The first warms the code up.
    await firstSyncs(BUILDS);
    while (runs.length < RUNS)
      runs.push({ small: await firstSyncs(BUILDS), large: await firstSyncs(10 * BUILDS) });
  } finally {
    globalThis.fetch = fetch;
    await mocks.stop();
  }
  return (["up", "down"] as const).map((way) => {
    const median = (size: "small" | "large") =>
      percentile(
        runs.map((run) => run[size][way]),
        0.5,
      );
    return {
      name: `first sync ${way}, CPU for ten times the builds`,
      value: median("large") / median("small"),
      unit: "times",
      atMost: 12,
      baseline: `${figure(median("small"))} ms for ${figure(BUILDS)}`,
    };
  });
}

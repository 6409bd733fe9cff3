// Dexie looks for IndexedDB once, when it is first imported, by whichever benchmark.
import "fake-indexeddb/auto";
import { runnerImport } from "vite";
import { benchAdvice } from "./advice.ts";
import { benchArsenal } from "./arsenal.ts";
import { benchBoards } from "./boards.ts";
import { benchCrowd } from "./crowd.ts";
import { benchFrames } from "./frames.ts";
import { benchImport } from "./import.ts";
import { benchModel } from "./model.ts";
import { benchMusic } from "./music.ts";
import { benchOptimiser } from "./optimiser.ts";
import { isMet, printTargets, type Target } from "./report.ts";
import { benchRerolls } from "./rerolls.ts";
import { benchRivens } from "./rivens.ts";
import { benchScan } from "./scan.ts";
import { benchSearch } from "./search.ts";
import { benchServer } from "./server.ts";
import { benchStartup } from "./startup.ts";
import { benchTimeline } from "./timeline.ts";

const BENCHMARKS: Record<string, () => Promise<Target[]>> = {
  advice: benchAdvice,
  optimiser: benchOptimiser,
  timeline: benchTimeline,
  crowd: benchCrowd,
  boards: benchBoards,
  model: benchModel,
  startup: benchStartup,
  scan: benchScan,
  rivens: benchRivens,
  rerolls: benchRerolls,
  server: benchServer,
  // Through Vite, which gives the app's code its base address.
  sync: async () =>
    (await runnerImport<typeof import("./sync.ts")>("./scripts/bench/sync.ts")).module.benchSync(),
  search: benchSearch,
  frames: benchFrames,
  music: benchMusic,
  import: benchImport,
  arsenal: benchArsenal,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(
    `No benchmark is called "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}`,
  );
  process.exit(2);
}

const targets: Target[] = [];
const names = asked.length > 0 ? asked : Object.keys(BENCHMARKS);
// Importing is the first step of working with an arsenal.
for (const name of new Set(names.flatMap((own) => (own === "arsenal" ? [own, "import"] : own)))) {
  console.log(`\n# ${name}\n`);
  const own = await BENCHMARKS[name]();
  printTargets(own);
  targets.push(...own);
}
console.log(`targets met: ${targets.filter(isMet).length}/${targets.length}`);

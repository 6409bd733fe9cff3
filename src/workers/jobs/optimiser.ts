import { clamp } from "#engine/shared/numbers.ts";
import { createBridge } from "../bridge.ts";
import { createPool } from "../pool.ts";
import type { OptimiserApi } from "./optimiser-api.ts";
import { solverOn } from "./solver.ts";

/** More would not help: a proof splits into only a few large parts, and a phone's count includes slow cores. */
const MOST_WORKERS = 4;

/** One core is left to the page. */
export const OPTIMISERS = clamp((navigator.hardwareConcurrency || 1) - 1, 1, MOST_WORKERS);

export const optimiserPool = createPool(
  Array.from({ length: OPTIMISERS }, () =>
    createBridge<OptimiserApi>(
      () => new Worker(new URL("./optimiser.worker.ts", import.meta.url), { type: "module" }),
      // Long, because a warm worker has its compiled code and answers several times sooner.
      { idleMinutes: 10 },
    ),
  ),
);

export const solverFor = (signal: AbortSignal) => solverOn(optimiserPool, signal);

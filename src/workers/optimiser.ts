import { clamp } from "#engine/numbers.ts";
import { solveWith } from "#engine/optimiser/proof.ts";
import type { Request } from "#engine/optimiser/weapon/request.ts";
import type { Solver } from "#engine/optimiser/weapon/solver.ts";
import { MINUTE } from "#engine/world/time.ts";
import { createBridge } from "./bridge.ts";
import type { OptimiserApi } from "./optimiser.worker.ts";
import { createPool } from "./pool.ts";

/** Long, because a warm worker has its compiled code and answers several times sooner. */
const IDLE_MILLISECONDS = 10 * MINUTE;
/** A proof has only a few large parts, and phones count their slow cores too. */
const MOST_WORKERS = 4;

// One core is left to the page.
const pool = createPool(
  Array.from({ length: clamp((navigator.hardwareConcurrency || 1) - 1, 1, MOST_WORKERS) }, () =>
    createBridge<OptimiserApi>(
      () => new Worker(new URL("./optimiser.worker.ts", import.meta.url), { type: "module" }),
      IDLE_MILLISECONDS,
    ),
  ),
);

/** Each worker is sent a request once, not with each of its tasks. */
const asked = new WeakMap<object, Request>();

export const warmUpOptimiser = pool.warmUp;

export const solverFor = (signal: AbortSignal): Solver => ({
  solve: (request, onProgress) =>
    solveWith(
      (task) =>
        pool.run(async (api) => {
          if (asked.get(api) !== request) await api.ask(request);
          asked.set(api, request);
          return api.runTask(task);
        }, signal),
      request,
      onProgress,
    ),
  solveAside: (request) => pool.run((api) => api.optimise(request), signal),
  combinationsOf: (request) => pool.run((api) => api.combinationsOf(request), signal),
});

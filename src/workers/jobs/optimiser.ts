import { proxy } from "comlink";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { solveWith } from "#engine/optimiser/search/proof.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import type { Solver } from "#engine/optimiser/weapon/auto-fill.ts";
import { clamp } from "#engine/shared/numbers.ts";
import { MINUTE } from "#engine/shared/time.ts";
import { createBridge } from "../bridge.ts";
import { createPool } from "../pool.ts";
import type { OptimiserApi } from "./optimiser.worker.ts";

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

/** Each worker is sent a question once, not with each of its tasks. */
const asked = new WeakMap<object, Question>();

export const warmUpOptimiser = pool.warmUp;

export const solverFor = (signal: AbortSignal): Solver => ({
  advise: (question, onBuild) =>
    pool.run((api) => api.advise(question, onBuild && proxy(onBuild)), signal),
  prove: (question, scope, onProgress) =>
    solveWith(
      (task) =>
        pool.run(async (api) => {
          if (asked.get(api) !== question) await api.ask(question, scope);
          asked.set(api, question);
          return api.runTask(task);
        }, signal),
      scope,
      onProgress,
    ),
  conflictIn: (question) => pool.run((api) => api.clashingDemands(question), signal),
});

export const runPurchases = (
  question: Question,
  ideal: Question,
  best: WeaponBuild,
  onProgress: (done: number) => void,
  signal: AbortSignal,
) => pool.run((api) => api.findPurchases(question, ideal, best, proxy(onProgress)), signal);

import { solveWith } from "#engine/optimiser/search/proof.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import type { Solver } from "#engine/optimiser/weapon/auto-fill.ts";
import type { Bridge } from "../bridge.ts";
import type { OptimiserApi } from "./optimiser-api.ts";

/** Each worker is sent a question once, not with each of its tasks. */
const asked = new WeakMap<object, Question>();

export const solverOn = (pool: Bridge<OptimiserApi>, signal?: AbortSignal): Solver => ({
  advise: (...asked) => pool.run((api) => api.advise(...asked), signal),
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

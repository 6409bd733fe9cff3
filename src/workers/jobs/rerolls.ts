import { proxy, type Remote } from "comlink";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import type { References } from "#engine/rivens/rerolls/references.ts";
import type { RerollQuestion } from "#engine/rivens/rerolls/scoring.ts";
import type { Wish } from "#engine/rivens/rerolls/wish.ts";
import { MINUTE } from "#engine/shared/time.ts";
import { createBridge } from "../bridge.ts";
import type { RerollsApi } from "./rerolls.worker.ts";

const IDLE_MILLISECONDS = 2 * MINUTE;

export interface JobProgress {
  /** `builds` comes once for each trial. */
  stage: "builds" | "rolls";
  done: number;
}

export type Job<Input, Value> = (
  entry: RerollQuestion,
  input: Input,
  onProgress: (progress: JobProgress) => void,
  signal: AbortSignal,
) => Promise<Value>;

type Report = (done: number) => void;

/** Kept on this side, because cancelling ends a worker. */
const found = new WeakMap<RivenQuestion, References>();

/** Each kind of job has its own worker, so that cancelling one leaves the others running. */
function job<Input, Value>(
  task: (
    api: Remote<RerollsApi>,
    entry: RerollQuestion,
    references: References,
    input: Input,
    report: Report,
  ) => Promise<Value>,
): Job<Input, Value> {
  const bridge = createBridge<RerollsApi>(
    () => new Worker(new URL("./rerolls.worker.ts", import.meta.url), { type: "module" }),
    IDLE_MILLISECONDS,
  );
  return (entry, input, onProgress, signal) =>
    bridge.run(async (api) => {
      const { question } = entry;
      const reporter = (stage: JobProgress["stage"]) =>
        proxy((done: number) => onProgress({ stage, done }));
      const references =
        found.get(question) ?? (await api.referencesOf(question, reporter("builds")));
      if (!references) throw new Error("The weapon's damage is unknown");
      found.set(question, references);
      onProgress({ stage: "rolls", done: 0 });
      return task(api, entry, references, input, reporter("rolls"));
    }, signal);
}

export const rollBatch = job((api, entry, references, rolls: number, report) =>
  api.runBatch(entry, references, rolls, report),
);

export const sampleOdds = job(async (api, entry, references, wish: Wish) =>
  api.oddsOfBetter(entry, references, wish),
);

export const makePlan = job((api, entry, references, budget: number, report) =>
  api.planFor(entry, references, budget, report),
);

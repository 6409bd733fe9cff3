import { expose } from "comlink";
import { runBatch } from "#engine/rivens/rerolls/batch.ts";
import { type Entry, type Judge, judgeOf } from "#engine/rivens/rerolls/judge.ts";
import { oddsOfBetter } from "#engine/rivens/rerolls/odds.ts";
import { planFor } from "#engine/rivens/rerolls/plan.ts";
import { type References, referencesOf } from "#engine/rivens/rerolls/references.ts";

/** A contest holds functions, so it cannot be sent and is made here. */
const contested =
  <Rest extends unknown[], Value>(task: (judge: Judge, ...rest: Rest) => Value) =>
  (entry: Entry, references: References, ...rest: Rest) =>
    task(judgeOf(entry, references), ...rest);

const api = {
  referencesOf,
  runBatch: contested(runBatch),
  oddsOfBetter: contested(oddsOfBetter),
  planFor: contested(planFor),
};

export type RerollsApi = typeof api;

expose(api);

import { expose } from "comlink";
import { runBatch } from "#engine/rerolls/batch.ts";
import { type Contest, contestOf, type Entry } from "#engine/rerolls/contest.ts";
import { oddsOfBetter } from "#engine/rerolls/odds.ts";
import { planFor } from "#engine/rerolls/plan.ts";
import { type References, referencesOf } from "#engine/rerolls/references.ts";

/** A contest holds functions, so it cannot be sent and is made here. */
const contested =
  <Rest extends unknown[], Value>(task: (contest: Contest, ...rest: Rest) => Value) =>
  (entry: Entry, references: References, ...rest: Rest) =>
    task(contestOf(entry, references), ...rest);

const api = {
  referencesOf,
  runBatch: contested(runBatch),
  oddsOfBetter: contested(oddsOfBetter),
  planFor: contested(planFor),
};

export type RerollsApi = typeof api;

expose(api);

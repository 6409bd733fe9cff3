/** The simulator's one run. Its cards are kept as their codes. */

import * as v from "valibot";
import { EVEN_LAYOUTS } from "#engine/rerolls/deck.ts";
import { MAX_SEED } from "#engine/rerolls/run.ts";
import { database } from "./database.ts";
import { definePreference, oneRecord } from "./preferences.ts";

const chanceOr = (usual: number) =>
  v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), usual);

export const LAYOUT_ODDS = definePreference(
  oneRecord("rerollLayouts"),
  v.object({ threeBuffs: chanceOr(EVEN_LAYOUTS.threeBuffs), curse: chanceOr(EVEN_LAYOUTS.curse) }),
);

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const StoredRunSchema = v.object({
  id: v.literal("run"),
  format: v.literal(1),
  seed: v.pipe(count, v.maxValue(MAX_SEED)),
  start: v.string(),
  kept: v.string(),
  offered: v.optional(v.string()),
  steps: count,
  kuvaSpent: count,
  /** Milliseconds since 1970. */
  updatedAt: count,
});

type StoredRun = v.InferOutput<typeof StoredRunSchema>;

const runs = database.table<StoredRun, string>("simulator");

export async function readRun(): Promise<StoredRun | undefined> {
  const stored = await runs.get("run");
  return v.is(StoredRunSchema, stored) ? stored : undefined;
}

export const writeRun = (run: Omit<StoredRun, "id" | "format" | "updatedAt">) =>
  runs.put({ ...run, id: "run", format: 1, updatedAt: Date.now() });

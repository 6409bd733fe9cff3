/** The builds' scores that are known so far, and how the missing ones are fetched from the workers. */
import { unitScore } from "#engine/combat/frames/figures.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { figuresKey } from "#engine/links/same-build.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { MEASURERS, measurePool } from "#workers/jobs/bridges.ts";

const MOST_KNOWN = 5000;

/** A way to time a kill. Its scores are the same wherever they are worked out, so they are kept. */
export interface Method {
  known: Map<string, number>;
  /** Those that a worker is on, so that two parts of a page share one answer. */
  awaited: Map<string, Promise<void>>;
  /** How many builds a worker takes at once. Few, since the next edit's headline waits for them. */
  batch: number;
  /** This takes only a moment, so it is never cancelled: that would end the worker. */
  scoresOf(builds: WeaponBuild[]): Promise<number[]>;
}

export const SIMULATION: Method = {
  known: new Map(),
  awaited: new Map(),
  batch: 1,
  scoresOf: async ([build]) => [await measurePool.run((api) => api.scoreOf(build))],
};

export const ESTIMATE: Method = {
  known: new Map(),
  awaited: new Map(),
  batch: 24,
  scoresOf: (builds) => measurePool.run((api) => api.estimatesOf(builds)),
};

export const isSimulated = (build: AnyBuild): build is WeaponBuild =>
  !isUnitBuild(build) && build.scenario.goal === "kill";

/** One build's score, at once. More is better. A simulation holds the page up, so screens use `useMeasured`. */
export function scoreNow(build: AnyBuild): number {
  if (!isSimulated(build)) return isUnitBuild(build) ? unitScore(build) : scoreOf(build);
  const key = figuresKey(build);
  const score = SIMULATION.known.get(key) || scoreOf(build);
  SIMULATION.known.set(key, score);
  return score;
}

export type AnyScore = (build: AnyBuild) => number;
export type Compute<Value> = (score: AnyScore) => Value;

/** Runs `compute` on the scores known so far, and lists the builds whose scores are still missing. */
export function withKnownScores<Value>({ known }: Method, compute: Compute<Value>) {
  const missing = new Map<string, WeaponBuild>();
  const value = compute((build) => {
    if (!isSimulated(build)) return scoreNow(build);
    const key = figuresKey(build);
    if (!known.has(key)) missing.set(key, build);
    return known.get(key) ?? Number.NaN;
  });
  return { value, missing };
}

async function scoreBatch({ known, awaited, scoresOf }: Method, batch: [string, WeaponBuild][]) {
  const fresh = batch.filter(([key]) => !known.has(key) && !awaited.has(key));
  async function ask(): Promise<void> {
    const scores = await scoresOf(fresh.map(([, build]) => build)).catch((): number[] => []);
    if (known.size > MOST_KNOWN) known.clear();
    for (const [index, [key]] of fresh.entries()) {
      known.set(key, scores[index] ?? Number.NaN);
      awaited.delete(key);
    }
  }
  if (fresh.length > 0) {
    const asking = ask();
    for (const [key] of fresh) awaited.set(key, asking);
  }
  await Promise.all(batch.map(([key]) => awaited.get(key)));
}

/** Scores the builds in their order, on every worker, until all are known or it `isEnough`. */
export async function scoreMissing(
  method: Method,
  missing: ReadonlyMap<string, WeaponBuild>,
  isEnough: () => boolean,
): Promise<void> {
  const queue = [...missing];
  async function work(): Promise<void> {
    do await scoreBatch(method, queue.splice(0, method.batch));
    while (queue.length > 0 && !isEnough());
  }
  await Promise.all(Array.from({ length: MEASURERS }, work));
}

/** Scores by the steady-state model, for work outside a component. Equal builds are timed once. */
export async function estimatesOf(builds: readonly WeaponBuild[]): Promise<number[]> {
  const keys = builds.map(figuresKey);
  const distinct = [...new Set(keys)];
  const scores = await ESTIMATE.scoresOf(distinct.map((key) => builds[keys.indexOf(key)]));
  return keys.map((key) => scores[distinct.indexOf(key)]);
}

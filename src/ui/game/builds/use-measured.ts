import { useMemo } from "react";
import { unitScore } from "#engine/combat/frames/figures.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { figuresKey } from "#engine/links/same-build.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import type { JobControl } from "#workers/bridge.ts";
import { measureWorker } from "#workers/jobs/bridges.ts";

/** A slider makes many builds a second, and only the last is worth measuring. */
const SETTLE_MILLISECONDS = 40;
const MOST_KNOWN = 5000;

/** Simulated scores. Each takes several milliseconds, and is the same wherever it is worked out. */
const known = new Map<string, number>();

const isSimulated = (build: AnyBuild): build is WeaponBuild =>
  !isUnitBuild(build) && build.scenario.goal === "kill";

/** One build's score, at once. More is better. */
export function scoreNow(build: AnyBuild): number {
  if (!isSimulated(build)) return isUnitBuild(build) ? unitScore(build) : scoreOf(build);
  const key = figuresKey(build);
  const score = known.get(key) || scoreOf(build);
  known.set(key, score);
  return score;
}

type Compute<Value> = (score: (build: AnyBuild) => number) => Value;

/** Runs `compute` on the scores known so far, and lists the builds whose scores are still missing. */
function withKnownScores<Value>(compute: Compute<Value>) {
  const missing = new Map<string, WeaponBuild>();
  const value = compute((build) => {
    if (!isSimulated(build)) return scoreNow(build);
    const key = figuresKey(build);
    if (!known.has(key)) missing.set(key, build);
    return known.get(key) ?? Number.NaN;
  });
  return { value, missing };
}

/** This takes only a moment, so it is never cancelled: that would end the worker. */
async function simulate(builds: Map<string, WeaponBuild>): Promise<void> {
  const scores = await measureWorker
    .run((api) => api.scoresOf([...builds.values()]))
    .catch((): number[] => []);
  if (known.size > MOST_KNOWN) known.clear();
  for (const [index, key] of [...builds.keys()].entries())
    known.set(key, scores[index] ?? Number.NaN);
}

/**
 * A value computed from the scores of many builds. A score that needs the simulation is NaN until
 * a worker has it, and then `compute` runs again.
 */
export function useMeasured<Value>(compute: Compute<Value>, dependencies: readonly unknown[]) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what `compute` reads
  const first = useMemo(() => withKnownScores(compute), dependencies);
  async function complete({ signal }: JobControl) {
    let latest = first;
    while (latest.missing.size > 0) {
      await simulate(latest.missing);
      signal.throwIfAborted();
      latest = withKnownScores(compute);
    }
    return latest;
  }
  const job = useJob([first], first.missing.size > 0 ? complete : undefined, {
    delay: SETTLE_MILLISECONDS,
  });
  const { value, missing } = job.answer ?? first;
  return { value, isReady: missing.size === 0 };
}

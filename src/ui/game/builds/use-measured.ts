import { useEffect, useMemo, useReducer } from "react";
import { unitScore } from "#engine/combat/frames/figures.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { figuresKey } from "#engine/links/same-build.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { runScores } from "#workers/jobs/measure.ts";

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

/**
 * What `compute` makes of many scores. Those that need the simulation are NaN until a worker has
 * them, and then it runs again.
 */
export function useMeasured<Value>(
  compute: (score: (build: AnyBuild) => number) => Value,
  dependencies: readonly unknown[],
): { value: Value; isReady: boolean } {
  const [round, nextRound] = useReducer((count: number) => count + 1, 0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what `compute` reads
  const { value, missing } = useMemo(() => {
    const missing = new Map<string, WeaponBuild>();
    const value = compute((build) => {
      if (!isSimulated(build)) return scoreNow(build);
      const key = figuresKey(build);
      if (!known.has(key)) missing.set(key, build);
      return known.get(key) ?? Number.NaN;
    });
    return { value, missing };
  }, [...dependencies, round]);

  useEffect(() => {
    if (missing.size === 0) return undefined;
    const timer = setTimeout(async () => {
      const scores = await runScores([...missing.values()]).catch((): number[] => []);
      if (known.size > MOST_KNOWN) known.clear();
      for (const [index, key] of [...missing.keys()].entries())
        known.set(key, scores[index] ?? Number.NaN);
      nextRound();
    }, SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [missing]);

  return { value, isReady: missing.size === 0 };
}

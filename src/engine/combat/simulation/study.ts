/** Many runs of one fight, and the same fight at other levels. */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { LEVEL_RANGE, type Target } from "#engine/model/enemies/target.ts";
import { groupBy } from "#engine/shared/lists.ts";
import { clamp, sum } from "#engine/shared/numbers.ts";
import { type Duel, duelOf } from "../hit/duel.ts";
import type { DamageSource } from "../rules/common/blow.ts";
import { Simulation } from "./simulation.ts";
import { type Bar, Spread } from "./spread.ts";
import { type Timeline, timelineOf } from "./timeline.ts";

/** Runs stop at `most`, or once they have fired `pellets` and there are at least `least`. */
export interface Effort {
  least: number;
  most: number;
  pellets: number;
}

const MAIN_EFFORT: Effort = { least: 15, most: 2000, pellets: 1_500_000 };
const LEVEL_EFFORT: Effort = { least: 3, most: 101, pellets: 100_000 };
const QUICK_EFFORT: Effort = { least: 5, most: 300, pellets: 50_000 };
const LEVEL_POINTS = 12;
const HISTOGRAM_BARS = 24;

export type SourceShare = DamageSource & { share: number };

export interface Runs {
  runs: number;
  pellets: number;
  seconds: Spread;
  shots: Spread;
  sources: SourceShare[];
}

export function runMany(
  duel: Duel,
  seed: number,
  effort: Effort,
  onProgress?: (done: number) => void,
): Runs {
  const simulation = new Simulation(duel);
  const [seconds, shots] = [new Spread(), new Spread()];
  let pellets = 0;
  let runs = 0;
  for (; runs < effort.most && (runs < effort.least || pellets < effort.pellets); runs++) {
    const outcome = simulation.firstKill(seed, runs);
    seconds.add(outcome.seconds);
    shots.add(Number.isFinite(outcome.seconds) ? outcome.shots : outcome.seconds);
    pellets += Math.max(outcome.instances, outcome.shots);
    if (runs % 100 === 99)
      onProgress?.(Math.min(1, Math.max(runs / effort.most, pellets / effort.pellets)));
  }

  const blows = simulation.battle.arena.blows.filter(({ toAimed }) => toAimed > 0);
  const lost = sum(blows.map(({ toAimed }) => toAimed));
  const sources = groupBy(blows, ({ source }) => JSON.stringify(source)).map((same) => ({
    ...same[0].source,
    share: sum(same.map(({ toAimed }) => toAimed)) / lost,
  }));
  return { runs, pellets, seconds, shots, sources: sources.sort((a, b) => b.share - a.share) };
}

/** Times and shots are infinite where the target outlives the limit. */
export interface Study {
  runs: number;
  killedShare: number;
  /** The 10th, 50th and 90th percentile. */
  seconds: { fast: number; median: number; slow: number };
  medianShots: number;
  histogram: Bar[];
  sources: SourceShare[];
  /** The run that came closest to the median, of the first few. */
  timeline: Timeline;
  byLevel: { level: number; median: number; expected: number }[];
}

/** From 1 to twice the target's level, through that level itself. */
function levelsAround(level: number): number[] {
  const top = clamp(2 * level, 100, LEVEL_RANGE.max);
  const steps = Array.from({ length: LEVEL_POINTS - 1 }, (_, step) =>
    Math.max(1, Math.round((top * step) / (LEVEL_POINTS - 2))),
  );
  return [...new Set([...steps, level])].sort((a, b) => a - b);
}

function typicalStream(duel: Duel, seed: number, median: number): number {
  const simulation = new Simulation(duel);
  const gaps = Array.from(
    { length: MAIN_EFFORT.least },
    (_, stream) => Math.abs(simulation.firstKill(seed, stream).seconds - median) || 0,
  );
  return gaps.indexOf(Math.min(...gaps));
}

/** The mean time to kill one enemy, alone and from a cold start. Infinite if it ever outlives the fight. */
export const expectedFirstKill = (build: WeaponBuild, target: Target) =>
  runMany(duelOf(build, target), 1, QUICK_EFFORT).seconds.mean;

export function studyFight(
  build: WeaponBuild,
  target: Target,
  seed: number,
  onProgress?: (done: number) => void,
): Study {
  const duel = duelOf(build, target);
  const { runs, seconds, shots, sources } = runMany(duel, seed, MAIN_EFFORT, (done) =>
    onProgress?.(done / 2),
  );
  const median = seconds.quantile(0.5);

  const byLevel = levelsAround(target.level).map((level, index, levels) => {
    onProgress?.((1 + index / levels.length) / 2);
    const other = duelOf(build, { ...target, level });
    const own = level === target.level ? seconds : runMany(other, seed, LEVEL_EFFORT).seconds;
    return { level, median: own.quantile(0.5), expected: own.mean };
  });

  return {
    runs,
    killedShare: seconds.finiteShare,
    seconds: { fast: seconds.quantile(0.1), median, slow: seconds.quantile(0.9) },
    medianShots: Math.round(shots.quantile(0.5)),
    histogram: seconds.histogram(HISTOGRAM_BARS),
    sources,
    timeline: timelineOf(duel, seed, typicalStream(duel, seed, median)),
    byLevel,
  };
}

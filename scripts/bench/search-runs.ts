import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { beats } from "#engine/optimiser/search/problem.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import type { Scope } from "#engine/optimiser/weapon/problem/question.ts";
import { poolOf } from "#engine/optimiser/weapon/problem/variants.ts";
import { sum } from "#engine/shared/numbers.ts";
import { figure, percentile, percentileOf } from "./report.ts";

export interface Run {
  milliseconds: number;
  evaluated: number;
  score: number;
}

export function timed(run: () => { evaluated: number; score: number }): Run {
  const start = performance.now();
  const { evaluated, score } = run();
  return { milliseconds: performance.now() - start, evaluated, score };
}

export const times = (runs: Run[]) => runs.map(({ milliseconds }) => milliseconds);

export const perSecond = (runs: Run[]) =>
  (1000 * sum(runs.map(({ evaluated }) => evaluated))) / sum(times(runs));

const HEADINGS = [
  "",
  "median ms",
  "p99 ms",
  "max ms",
  "median evaluated",
  "evaluated/s",
  "better on",
  "median gain",
  "max gain",
];

/** A table row for each search, compared weapon by weapon with `baseline`. */
export const rowsOf = (baseline: Run[], searches: Record<string, Run[]>) => [
  HEADINGS,
  ...Object.entries(searches).map(([name, runs]) => {
    const gains = runs.map(({ score }, index) => 100 * (score / baseline[index].score - 1) || 0);
    const better = runs.filter(({ score }, index) => beats(score, baseline[index].score)).length;
    return [
      name,
      ...[0.5, 0.99, 1].map((share) => figure(percentile(times(runs), share))),
      figure(percentileOf(runs, "evaluated", 0.5)),
      figure(perSecond(runs)),
      `${better}/${runs.length}`,
      ...[0.5, 1].map((share) => `${percentile(gains, share).toFixed(1)}%`),
    ];
  }),
];

export const MODS_ONLY: Scope = { isModsOnly: true };

/** Asks for the eight ordinary slots of a build, from these mods at max rank. */
export const modsQuestion = (build: WeaponBuild, mods: readonly Mod[]): Question => ({
  build,
  owned: poolOf({ build, owned: mods.map(atMaxRank) }, MODS_ONLY),
});

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { beats } from "#engine/optimiser/search/problem.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import type { Scope } from "#engine/optimiser/weapon/problem/question.ts";
import { poolOf } from "#engine/optimiser/weapon/problem/variants.ts";
import { figure, percentile, printTable, type Target } from "./report.ts";

export interface Run {
  milliseconds: number;
  score: number;
}

export function timed<Result extends object>(run: () => Result) {
  const start = performance.now();
  const result = run();
  return { ...result, milliseconds: performance.now() - start };
}

export const times = (runs: Run[]) => runs.map(({ milliseconds }) => milliseconds);

/** The median time of a search, in those of a plain swap search for the same goal. */
export function overSwapSearch(name: string, runs: Run[], swaps: Run[]): Target {
  const [own, plain] = [runs, swaps].map((all) => percentile(times(all), 0.5));
  return {
    name: `${name}, median over the swap search's`,
    value: own / plain,
    unit: "×",
    atMost: 20,
    baseline: `${figure(plain)} ms swap search`,
  };
}

const HEADINGS = ["", "median ms", "p99 ms", "max ms", "better on", "median gain", "max gain"];

/** A row for each search, compared weapon by weapon with `baseline`. */
export const printRuns = (baseline: Run[], searches: Record<string, Run[]>) =>
  printTable([
    HEADINGS,
    ...Object.entries(searches).map(([name, runs]) => {
      const gains = runs.map(({ score }, index) => 100 * (score / baseline[index].score - 1) || 0);
      const better = runs.filter(({ score }, index) => beats(score, baseline[index].score)).length;
      return [
        name,
        ...[0.5, 0.99, 1].map((share) => figure(percentile(times(runs), share))),
        `${better}/${runs.length}`,
        ...[0.5, 1].map((share) => `${percentile(gains, share).toFixed(1)}%`),
      ];
    }),
  ]);

export const MODS_ONLY: Scope = { isModsOnly: true };

/** Asks for the eight ordinary slots of a build, from these mods at max rank. */
export const modsQuestion = (build: WeaponBuild, mods: readonly Mod[]): Question => ({
  build,
  owned: poolOf({ build, owned: mods.map(atMaxRank) }, MODS_ONLY),
});

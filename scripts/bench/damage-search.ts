import { equip, offersFor } from "#engine/combat/measure/gains.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { activateBuff } from "#engine/model/builds/buffs.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { newBuild, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { hostRefusal } from "#engine/model/slots/fit.ts";
import { atMaxRank, isArcane } from "#engine/model/slots/slots.ts";
import { oneAtATime } from "#engine/optimiser/search/local-search.ts";
import { beats } from "#engine/optimiser/search/problem.ts";
import { runTask } from "#engine/optimiser/search/tasks.ts";
import { optimise, problemsOf } from "#engine/optimiser/weapon/problem/problems.ts";
import { whyNotFillable } from "#engine/optimiser/weapon/problem/question.ts";
import { enumerate } from "./enumerate.ts";
import { figure, percentile, type Target } from "./report.ts";
import {
  MODS_ONLY,
  modsQuestion,
  overSwapSearch,
  printRuns,
  type Run,
  timed,
  times,
} from "./search-runs.ts";

/** As many mods as plain enumeration can get through for every weapon in about a minute. */
const SMALL_POOL = 18;

type Mods = Catalogue["mods"];

const problemOf = (build: WeaponBuild, mods: Mods) =>
  problemsOf(modsQuestion(build, mods), MODS_ONLY).outlines[0]();

const proven = (build: WeaponBuild, mods: Mods) =>
  timed(() => ({ score: optimise(modsQuestion(build, mods), MODS_ONLY).best?.score ?? 0 }));

const swapped = (build: WeaponBuild, mods: Mods) =>
  timed(() => {
    const problems = problemsOf(modsQuestion(build, mods), MODS_ONLY);
    return { score: runTask(problems, { method: "swap", outline: 0 }).found?.score ?? 0 };
  });

/** Every condition at full, half headshots, a faction, perks in the Incarnon form, the best arcanes and Roar. */
function everythingOn(catalogue: Catalogue, { weapon }: WeaponBuild): WeaponBuild {
  const mode = weapon.modes.find(({ incarnon }) => incarnon) ?? weapon.modes[0];
  const roar = catalogue.buffs
    .filter(({ name }) => name === "Roar")
    .map((buff) => ({ ...activateBuff(buff), power: 348 }));
  let build: WeaponBuild = withScenario(
    { ...newBuild(weapon, mode), perks: weapon.tiers.map(() => 0), buffs: roar },
    { preset: "full", headshotChance: 0.5, faction: "grineer" },
  );
  for (const [slot, { kind }] of weapon.slots.entries()) {
    const best = isArcane(kind) ? offersFor(build, slot, catalogue.mods, scoreOf)[0] : undefined;
    if (best && !hostRefusal(weapon, best.mod)) build = equip(build, slot, atMaxRank(best.mod));
  }
  return build;
}

export function benchDamageSearch(catalogue: Catalogue): Target[] {
  const { mods } = catalogue;
  const builds = catalogue.weapons
    .map((weapon) => newBuild(weapon))
    .filter((build) => !whyNotFillable(build));
  const loaded = builds.map((build) => everythingOn(catalogue, build));
  const greedy = (build: WeaponBuild, from = mods) =>
    timed(() => ({ score: oneAtATime(problemOf(build, from)).score }));

  const ours = builds.map((build) => proven(build, mods));
  const first = builds.map((build) => greedy(build));
  const swaps = builds.map((build) => swapped(build, mods));
  const oursLoaded = loaded.map((build) => proven(build, mods));
  const firstLoaded = loaded.map((build) => greedy(build));

  const smallPools = builds.map((build) =>
    offersFor(
      build,
      0,
      modsQuestion(build, mods).owned.map(({ mod }) => mod),
      scoreOf,
    )
      .slice(0, SMALL_POOL)
      .map(({ mod }) => mod),
  );
  const firstSmall = builds.map((build, index) => greedy(build, smallPools[index]));
  const oursSmall = builds.map((build, index) => proven(build, smallPools[index]));
  const enumerated = builds.map((build, index) =>
    timed(() => enumerate(problemOf(build, smallPools[index]))),
  );
  const wrong = builds.filter((_, index) => beats(enumerated[index].score, oursSmall[index].score));

  console.log(
    `Sustained DPS from eight slots on ${builds.length} weapons, one core. Gains are over the one-at-a-time fill; our formula scores both builds.\n`,
  );
  printRuns(first, { "one at a time": first, "swap search": swaps, ours });
  printRuns(firstLoaded, { "everything on: one at a time": firstLoaded, ours: oursLoaded });
  printRuns(firstSmall, {
    [`${SMALL_POOL} mods: one at a time`]: firstSmall,
    "plain enumeration": enumerated,
    ours: oursSmall,
  });

  const proofTargets = (label: string, runs: Run[], baseline: Run[]): Target[] =>
    [
      { share: 0.5, name: "median", atMost: 50 },
      { share: 0.99, name: "99th percentile", atMost: 1000 },
    ].map(({ share, name, atMost }) => ({
      name: `proof${label}, ${name}`,
      value: percentile(times(runs), share),
      unit: "ms",
      atMost,
      baseline: `${figure(percentile(times(baseline), share))} ms one at a time`,
    }));
  return [
    overSwapSearch("damage figure, proof", ours, swaps),
    ...proofTargets("", ours, first),
    ...proofTargets(" with everything on", oursLoaded, firstLoaded),
    { name: "answers below plain enumeration", value: wrong.length, unit: "", atMost: 0 },
  ];
}

import { expose } from "comlink";
import { estimateOf, scoreOf } from "#engine/combat/measure/measure.ts";
import { expectedFirstKill } from "#engine/combat/simulation/study.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";

const api = {
  scoreOf,
  expectedFirstKill,
  estimatesOf: (builds: WeaponBuild[]) => builds.map(estimateOf),
};

export type MeasureApi = typeof api;

expose(api);

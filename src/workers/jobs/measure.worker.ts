import { expose } from "comlink";
import { improvementOf } from "#engine/combat/measure/improvement.ts";
import { estimateOf, scoreOf } from "#engine/combat/measure/measure.ts";
import { expectedFirstKill } from "#engine/combat/simulation/study.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";

const api = {
  scoreOf,
  expectedFirstKill,
  improvementOf,
  estimatesOf: (builds: WeaponBuild[]) => builds.map(estimateOf),
};

export type MeasureApi = typeof api;

expose(api);

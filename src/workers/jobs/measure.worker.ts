import { expose } from "comlink";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";

const api = { scoresOf: (builds: WeaponBuild[]) => builds.map(scoreOf) };

export type MeasureApi = typeof api;

expose(api);

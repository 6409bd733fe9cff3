import { expose } from "comlink";
import { scoreOf } from "#engine/combat/measure.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";

const api = { scoresOf: (builds: WeaponBuild[]) => builds.map(scoreOf) };

export type MeasureApi = typeof api;

expose(api);

import type { UnitBuild } from "./unit-build.ts";
import type { WeaponBuild } from "./weapon-build.ts";

export type AnyBuild = WeaponBuild | UnitBuild;

export const isUnitBuild = (build: AnyBuild) => "unit" in build;

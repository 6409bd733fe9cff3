/** What each mod is worth to a build, measured on its chosen figure. */

import type { Mod } from "../catalogue/types.ts";
import { type Equipped, type Loadout, withSlot } from "../loadout/loadout.ts";
import { gainsIn, offersIn } from "../loadout/offers.ts";
import { relativeChange } from "../numbers.ts";
import { hostOf, type WeaponBuild } from "./build.ts";
import { score } from "./damage.ts";

export const equip = (build: WeaponBuild, slot: number, item: Equipped | null): WeaponBuild => ({
  ...build,
  loadout: withSlot(build.loadout, slot, item),
});

const scoreWith = (build: WeaponBuild) => (loadout: Loadout) => score({ ...build, loadout });

/** For each slot, how much higher the figure is with its mod than without. */
export const slotGains = (build: WeaponBuild) => gainsIn(build.loadout, scoreWith(build));

/** For each perk of an Incarnon tier, the figure with it against the figure with that tier empty. */
export function perkGains(build: WeaponBuild, tier: number): number[] {
  const scoreOf = (perk: number | null) => score({ ...build, perks: build.perks.with(tier, perk) });
  const without = scoreOf(null);
  return build.weapon.tiers[tier].perks.map((_, perk) => relativeChange(scoreOf(perk), without));
}

export const offersFor = (build: WeaponBuild, slot: number, mods: readonly Mod[]) =>
  offersIn(hostOf(build), build.loadout, slot, mods, scoreWith(build));

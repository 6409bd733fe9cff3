/** What each mod is worth to a build, by its measure. */
import type { Mod } from "../catalogue/types.ts";
import type { Score } from "../combat/measure.ts";
import { type Equipped, withSlot } from "../loadout/loadout.ts";
import { gainsIn, offersIn } from "../loadout/offers.ts";
import { relativeChange } from "../numbers.ts";
import { hostOf, type WeaponBuild } from "./build.ts";

export const equip = (build: WeaponBuild, slot: number, item: Equipped | null): WeaponBuild => ({
  ...build,
  loadout: withSlot(build.loadout, slot, item),
});

const SIMULATION_ERROR = 0.01;

/** A simulated gain within the error has no known sign, so it is none. */
const beyondLuck = ({ scenario }: WeaponBuild, gain: number) =>
  scenario.goal === "kill" && Math.abs(gain) < SIMULATION_ERROR ? 0 : gain;

/** For each slot, how much higher the score is with its mod than without. */
export const slotGains = (build: WeaponBuild, score: Score) =>
  gainsIn(build.loadout, (loadout) => score({ ...build, loadout })).map((gain) =>
    beyondLuck(build, gain),
  );

/** For each perk of an Incarnon tier, the score with it against the score with that tier empty. */
export function perkGains(build: WeaponBuild, tier: number, score: Score): number[] {
  const scoreOf = (perk: number | null) => score({ ...build, perks: build.perks.with(tier, perk) });
  const without = scoreOf(null);
  return build.weapon.tiers[tier].perks.map((_, perk) =>
    beyondLuck(build, relativeChange(scoreOf(perk), without)),
  );
}

export const offersFor = (build: WeaponBuild, slot: number, mods: readonly Mod[], score: Score) =>
  offersIn(hostOf(build), build.loadout, slot, mods, (loadout) => score({ ...build, loadout }));

/** What each mod and perk adds to a build's score. */

import { EVERYTHING, ownedRank } from "#engine/model/arsenal/inventory.ts";
import { gainsIn, offersIn } from "#engine/model/builds/offers.ts";
import { hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { type Equipped, withSlot } from "#engine/model/slots/slots.ts";
import { relativeChange } from "#engine/shared/numbers.ts";
import type { Score } from "./measure.ts";

export const equip = (build: WeaponBuild, slot: number, item: Equipped | null): WeaponBuild => ({
  ...build,
  slots: withSlot(build.slots, slot, item),
});

const SIMULATION_ERROR = 0.01;
/** A red figure has a player take the mod out, so a loss must be beyond even unlucky dice. */
const BAD_LUCK = 0.025;

/** A simulated gain smaller than the simulation's error counts as none. */
export const beyondLuck = ({ scenario }: WeaponBuild, gain: number) =>
  scenario.goal === "kill" && gain > -BAD_LUCK && gain < SIMULATION_ERROR ? 0 : gain;

/** For each slot, how much higher the score is with its mod than without. */
export const slotGains = (build: WeaponBuild, score: Score) =>
  gainsIn(build.slots, (slots) => score({ ...build, slots })).map((gain) =>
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

export const offersFor = (
  build: WeaponBuild,
  slot: number,
  mods: readonly Mod[],
  score: Score,
  inventory = EVERYTHING,
) =>
  offersIn(
    hostOf(build),
    build.slots,
    slot,
    mods,
    (slots) => score({ ...build, slots }),
    (mod) => ownedRank(inventory, mod),
  );

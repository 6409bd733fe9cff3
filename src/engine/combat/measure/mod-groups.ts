/** The mod picker's tabs and its ready-made pairs. */

import type { Inventory } from "#engine/model/arsenal/inventory.ts";
import type { Offer } from "#engine/model/builds/offers.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import type { Stat } from "#engine/model/effects/stats.ts";
import { freeSlots } from "#engine/model/slots/slots.ts";
import { relativeChange } from "#engine/shared/numbers.ts";
import { FACTOR_STATS } from "../figures/breakdown.ts";
import { damageFigure } from "../hit/damage.ts";
import { equip, offersFor } from "./gains.ts";
import type { Score } from "./measure.ts";

const { sustainedRate } = FACTOR_STATS;
const DAMAGE_STATS = [
  FACTOR_STATS.baseDamage,
  FACTOR_STATS.damageBonus,
  FACTOR_STATS.faction,
  FACTOR_STATS.multipliers,
  FACTOR_STATS.critical,
  FACTOR_STATS.multishot,
  FACTOR_STATS.extraHits,
  FACTOR_STATS.magazineEnds,
].flat();

const raises = (mod: Mod, stats: readonly Stat[]) =>
  mod.effects.some(({ stat, value }) => value > 0 && stats.includes(stat));

export const MOD_GROUPS = {
  sorted: ({ refusal }) => !refusal,
  /** Mods that help and need no trigger. */
  common: ({ mod, gain }) => gain > 0 && mod.effects.some(({ when }) => when.length === 0),
  damage: ({ mod }) => raises(mod, DAMAGE_STATS),
  element: ({ mod }) => raises(mod, DAMAGE_TYPES),
  speed: ({ mod }) => raises(mod, sustainedRate),
  other: ({ mod }) => !raises(mod, [...DAMAGE_STATS, ...DAMAGE_TYPES, ...sustainedRate]),
  all: () => true,
} satisfies Record<string, (offer: Offer) => boolean>;

const PAIRS = {
  damage: ["damage", "multishot"],
  critical: ["critChance", "critDamage"],
  viral: ["cold", "toxin"],
  corrosive: ["electricity", "toxin"],
  radiation: ["heat", "electricity"],
  magnetic: ["cold", "electricity"],
  gas: ["heat", "toxin"],
  blast: ["heat", "cold"],
} satisfies Record<string, Stat[]>;

export interface QuickSet {
  id: keyof typeof PAIRS;
  mods: Mod[];
  build: WeaponBuild;
  gain: number;
}

/** For each pair of stats, the mod with the most damage for each, put in this slot and the next free one. */
export function quickSets(
  build: WeaponBuild,
  slot: number,
  mods: readonly Mod[],
  score: Score,
  inventory: Inventory,
): QuickSet[] {
  const cleared = equip(build, slot, null);
  const targets = [
    slot,
    ...freeSlots(build.weapon, cleared.slots, "mod").filter((free) => free !== slot),
  ];
  return (Object.entries(PAIRS) as [QuickSet["id"], Stat[]][]).flatMap(([id, stats]) => {
    const chosen: Mod[] = [];
    let next = cleared;
    for (const stat of stats) {
      const target = targets[chosen.length];
      if (target === undefined) return [];
      const [best] = offersFor(
        next,
        target,
        mods.filter((mod) => raises(mod, [stat])),
        (own) => damageFigure(own),
        inventory,
      );
      if (!best || best.refusal) return [];
      chosen.push(best.mod);
      next = equip(next, target, { mod: best.mod, rank: best.rank });
    }
    return {
      id,
      mods: chosen,
      build: next,
      gain: relativeChange(score(next), score(build)),
    };
  });
}

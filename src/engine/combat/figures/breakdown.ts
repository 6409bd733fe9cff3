/** A damage figure as a product of the hit profile's factors, with the sources behind each. */

import type { DamageGoal } from "#engine/model/builds/weapon-goals.ts";
import type { Contribution } from "#engine/model/effects/effects.ts";
import type { Stat } from "#engine/model/effects/stats.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { AttackProfile } from "../hit/attack-profile.ts";
import { goalRate, magazineEndsFactor, untypedDamage } from "../hit/damage.ts";
import type { Prepared } from "../hit/prepare.ts";
import { statsIn } from "../hit/stat-groups.ts";

/** The stats behind each factor of the formula. */
export const FACTOR_STATS = {
  baseDamage: statsIn("baseDamage"),
  types: statsIn("types"),
  damageBonus: statsIn("damageBonus"),
  faction: statsIn("faction"),
  multipliers: statsIn("multipliers"),
  swing: statsIn("combo"),
  critical: statsIn(
    "critChance",
    "critMultiplier",
    "critTier",
    "hitBonus",
    "weakPointCrit",
    "weakPointDamage",
  ),
  multishot: statsIn("multishot", "extraPellets"),
  magazineEnds: statsIn("firstShot", "lastShot"),
  shotRate: statsIn("rate"),
  sustainedRate: statsIn("rate", "magazine", "reload", "ammoEfficiency"),
  swingRate: statsIn("rate"),
};

export type FactorId = keyof typeof FACTOR_STATS;

export interface Factor {
  id: FactorId;
  value: number;
  sources: Contribution[];
}

export interface DamageBreakdown {
  /** Each attack's `value` is the product of its factors. The values add up to `shot`. */
  attacks: { name: string; factors: Factor[]; value: number }[];
  shot: number;
  /** These turn `shot` into the figure. */
  factors: Factor[];
}

export const sourcesBehind = ({ contributions }: Prepared, stats: readonly Stat[]) =>
  contributions.filter(({ stat }) => stats.includes(stat));

/** Factors of exactly 1 explain nothing, so they are left out. */
const factorsOf = (prepared: Prepared, values: Partial<Record<FactorId, number>>): Factor[] =>
  (Object.entries(values) as [FactorId, number][])
    .filter(([id, value]) => value !== 1 || id === "baseDamage")
    .map(([id, value]) => ({ id, value, sources: sourcesBehind(prepared, FACTOR_STATS[id]) }));

const sharedFactors = ({ setup }: Prepared, attack: AttackProfile) => ({
  baseDamage: attack.baseDamage,
  types: sum(attack.types.shares),
  damageBonus: attack.damageBonusAt(setup.statusTypes),
  faction: attack.faction,
  multipliers: attack.multipliers,
  swing: attack.swing,
});

const RATE_FACTOR: Partial<Record<DamageGoal, FactorId>> = {
  sustained: "sustainedRate",
  burst: "shotRate",
  perSecond: "swingRate",
  slidePerSecond: "swingRate",
};

export function goalBreakdown(prepared: Prepared, goal: DamageGoal): DamageBreakdown {
  const { setup, totals, profile } = prepared;
  const attacks = profile.attacks.map((attack) => {
    const shared = sharedFactors(prepared, attack);
    const factors = factorsOf(prepared, {
      ...shared,
      critical: attack.meanFactor(),
      multishot: attack.meanWeight,
    });
    return {
      name: attack.base.name,
      factors,
      value: shared.types * untypedDamage(attack, setup.statusTypes),
    };
  });
  const rate = RATE_FACTOR[goal];
  const factors = factorsOf(prepared, {
    magazineEnds: magazineEndsFactor(setup, goal, totals),
    ...(rate && { [rate]: goalRate(setup, goal, totals) }),
  });
  return { attacks, shot: sum(attacks.map(({ value }) => value)), factors };
}

/** One attack without criticals: all its types, or the one whose share is given. */
export function attackBreakdown(
  prepared: Prepared,
  attack: AttackProfile,
  share?: number,
): DamageBreakdown {
  const shared = sharedFactors(prepared, attack);
  const factors = factorsOf(
    prepared,
    share === undefined ? { ...shared, multishot: attack.pellets } : { ...shared, types: share },
  );
  const value = factors.reduce((product, factor) => product * factor.value, 1);
  return { attacks: [{ name: attack.base.name, factors, value }], shot: value, factors: [] };
}

/** A damage figure as the product that the formula takes, with the sources behind each factor. */

import type { DamageGoal } from "#engine/model/builds/weapon-goals.ts";
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import type { Contribution } from "#engine/model/effects/effects.ts";
import { multiplierOf, STAT, type Stat } from "#engine/model/effects/stats.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { BaseAttack } from "../hit/base-stats.ts";
import { goalRate, magazineEndsFactor, untypedDamage } from "../hit/damage.ts";
import { typeFactor } from "../hit/elements.ts";
import {
  baseDamage,
  damageFactor,
  factionFactor,
  meanHitFactor,
  multishot,
  pelletWeight,
  swingFactor,
} from "../hit/hit.ts";
import type { Prepared } from "../hit/setup.ts";

export const CRIT_CHANCE_STATS: readonly Stat[] = [
  "baseCritChance",
  "critChance",
  "critChancePerCombo",
  "flatCritChance",
  "critChanceSetTo",
  "critFromStatus",
  "bodyCritLock",
];

export const CRIT_MULTIPLIER_STATS: readonly Stat[] = [
  "baseCritMultiplier",
  "critMultiplierSetTo",
  "lowCritMultiplier",
  "critDamage",
  "flatCritDamage",
  "critDamageMultiplier",
];

export const MULTISHOT_STATS: readonly Stat[] = [
  "baseMultishot",
  "multishot",
  "flatMultishot",
  "multishotLock",
];

export const RATE_STATS: readonly Stat[] = [
  "fireRate",
  "attackSpeed",
  "chargeRate",
  "fireRateLock",
];
export const MAGAZINE_STATS: readonly Stat[] = ["baseMagazine", "magazine", "flatMagazine"];

/** The stats behind each factor of the formula. */
export const FACTOR_STATS = {
  baseDamage: ["baseDamage", "baseDamageScale"],
  types: DAMAGE_TYPES,
  damageBonus: [
    "damage",
    "originalDamage",
    "damagePerStatus",
    "extraStatusTypes",
    "abilityMultiplier",
  ],
  faction: ["factionDamage"],
  multipliers: ["damageMultiplier"],
  swing: ["initialCombo"],
  critical: [
    ...CRIT_CHANCE_STATS,
    ...CRIT_MULTIPLIER_STATS,
    "critTierChance",
    "nonCritDamage",
    "weakPointCritChance",
    "weakPointFlatCritChance",
    "headshotDamage",
    "weakPointDamage",
    "bodyDamage",
  ],
  multishot: [...MULTISHOT_STATS, "extraPelletDamage"],
  magazineEnds: ["firstShotDamage", "lastShotDamage"],
  shotRate: RATE_STATS,
  sustainedRate: [...RATE_STATS, ...MAGAZINE_STATS, "reloadSpeed", "ammoEfficiency"],
  swingRate: RATE_STATS,
} as const satisfies Record<string, readonly Stat[]>;

export type FactorId = keyof typeof FACTOR_STATS;

export interface Factor {
  id: FactorId;
  value: number;
  sources: Contribution[];
}

export interface DamageBreakdown {
  /** The products of these add up to `shot`. */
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

function sharedFactors({ setup, totals, order }: Prepared, attack: BaseAttack) {
  return {
    baseDamage: baseDamage(setup, attack, totals),
    types: typeFactor(attack.shares, totals, order, setup.quantised),
    damageBonus: damageFactor(setup, attack, totals),
    faction: factionFactor(totals),
    multipliers: multiplierOf(totals, STAT.damageMultiplier),
    swing: swingFactor(setup, totals),
  };
}

const RATE_FACTOR: Partial<Record<DamageGoal, FactorId>> = {
  sustained: "sustainedRate",
  burst: "shotRate",
  perSecond: "swingRate",
  slidePerSecond: "swingRate",
};

export function goalBreakdown(prepared: Prepared, goal: DamageGoal): DamageBreakdown {
  const { setup, totals } = prepared;
  const attacks = setup.attacks.map((attack) => {
    const shared = sharedFactors(prepared, attack);
    const factors = factorsOf(prepared, {
      ...shared,
      critical: meanHitFactor(setup, attack, totals),
      multishot: pelletWeight(setup, attack, totals),
    });
    return {
      name: attack.name,
      factors,
      value: shared.types * untypedDamage(setup, attack, totals),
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
  attack: BaseAttack,
  share?: number,
): DamageBreakdown {
  const shared = sharedFactors(prepared, attack);
  const factors = factorsOf(
    prepared,
    share === undefined
      ? { ...shared, multishot: multishot(attack, prepared.totals) }
      : { ...shared, types: share },
  );
  const value = factors.reduce((product, factor) => product * factor.value, 1);
  return { attacks: [{ name: attack.name, factors, value }], shot: value, factors: [] };
}

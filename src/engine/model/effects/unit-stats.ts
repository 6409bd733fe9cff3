/**
 * The stats of frames and companions. They have totals of their own, because the weapon
 * optimiser's speed depends on the width of a weapon's.
 */
import { recordOf } from "#engine/shared/records.ts";
import type { StatKind } from "./stats.ts";

const KINDS = {
  health: "percent",
  shield: "percent",
  armor: "percent",
  energy: "percent",
  sprintSpeed: "percent",
  abilityStrength: "percent",
  abilityDuration: "percent",
  abilityEfficiency: "percent",
  abilityRange: "percent",
  fourthStrength: "percent",
  /** Sources multiply: 50% and 50% give 75%. */
  damageReduction: "percent",
  /** The pieces of a set add up, and then count as one source of damage reduction. */
  setDamageReduction: "percent",

  // A companion gains this share of its frame's figure.
  healthLink: "percent",
  shieldLink: "percent",
  armorLink: "percent",

  // Bonuses that grow with another figure.
  energyPerArmor: "percent",
  energyFromArmorCap: "flat",
  strengthPerHealth: "percent",
  strengthFromHealthCap: "percent",
  shieldPerStrength: "percent",

  shieldMultiplier: "multiplying",
  strengthMultiplier: "multiplying",
  rangeMultiplier: "multiplying",

  flatHealth: "flat",
  flatShield: "flat",
  flatArmor: "flat",
  flatEnergy: "flat",
  shieldGateSetTo: "flat",
  noShield: "flag",

  // These change no figure; the builder lists their totals.
  castingSpeed: "percent",
  parkourVelocity: "percent",
  knockdownResistance: "percent",
  tauResistance: "percent",
  shieldRecharge: "percent",
  rechargeDelay: "percent",
  healthRegen: "flat",
  energyRegen: "flat",
} as const satisfies Record<string, StatKind>;

export type UnitStat = keyof typeof KINDS;

export const UNIT_STATS = Object.keys(KINDS) as UnitStat[];

/** Each stat's position in a unit's totals. */
export const UNIT_STAT = { ...recordOf(UNIT_STATS, (_, index) => index) };

export const isUnitStat = (name: string): name is UnitStat => Object.hasOwn(KINDS, name);

export const unitStatKind = (stat: UnitStat): StatKind => KINDS[stat];

/** Multipliers are held as logarithms, so that totals can be added and a higher total is better. */
function asTotal(stat: UnitStat, value: number): number {
  if (stat === "damageReduction") return -Math.log1p(-Math.min(value, 0.999));
  return KINDS[stat] === "multiplying" ? Math.log1p(Math.max(value, -0.999)) : value;
}

export function unitTotalsOf(bonuses: readonly { stat: UnitStat; value: number }[]): Float64Array {
  const totals = new Float64Array(UNIT_STATS.length);
  for (const { stat, value } of bonuses) totals[UNIT_STAT[stat]] += asTotal(stat, value);
  return totals;
}

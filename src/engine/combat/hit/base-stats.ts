/** The weapon before mods: the catalogue's mode with overrides, bonus element and conversions. */

import { BASE_STATS, type BaseStat, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Attack, Falloff, FireMode } from "#engine/model/catalogue/types.ts";
import { DAMAGE_TYPES, isDamageType } from "#engine/model/effects/damage-types.ts";
import { STAT, STATS, type Stat, type Totals } from "#engine/model/effects/stats.ts";
import { clamp, sum } from "#engine/shared/numbers.ts";

export interface BaseAttack extends Omit<Attack, "damage"> {
  /** Of one pellet, before any Incarnon perk. */
  baseDamage: number;
  /** Each type's part of it. */
  shares: Float64Array;
  /** The share of damage left at the scenario's distance. */
  falloffFactor: number;
}

const BASE_STAT_RANGE: Record<"damage" | (BaseStat & keyof (Attack & FireMode)), [number, number]> =
  {
    damage: [0, 1_000_000],
    critChance: [0, 10],
    critMultiplier: [1, 100],
    statusChance: [0, 10],
    pellets: [1, 100],
    fireRate: [0.05, 100],
    magazine: [1, 10_000],
    reloadSeconds: [0.01, 100],
  };

export const rangeOfBaseStat = (stat: BaseStat) =>
  BASE_STAT_RANGE[isDamageType(stat) ? "damage" : stat];

/** The Arsenal counts a burst weapon's shots a second, where the catalogue counts its bursts. */
const listedFireRate = ({ fireRate, burst, burstDelay, chargeSeconds }: FireMode) =>
  burst > 1 && fireRate > 0
    ? burst / (chargeSeconds + 1 / fireRate + burst * burstDelay)
    : fireRate;

/** A burst weapon has several delays but one fire rate, so an override scales them all alike. */
function withFireRate(mode: FireMode, fireRate: number): FireMode {
  if (mode.burst === 1 || mode.fireRate === 0) return { ...mode, fireRate };
  const speed = fireRate / listedFireRate(mode);
  return {
    ...mode,
    fireRate: mode.fireRate * speed,
    burstDelay: mode.burstDelay / speed,
    chargeSeconds: mode.chargeSeconds / speed,
  };
}

/** The base stats that matter in this mode, and any other that a link has overridden. */
export function editableBaseStats({ mode, overrides }: WeaponBuild): BaseStat[] {
  const isBow = mode.trigger === "bow";
  const runsDry = !isBow && mode.magazine > 0 && mode.ammoPerShot > 0;
  const matters: Partial<Record<BaseStat, boolean>> = {
    pellets: mode.trigger !== "melee" || mode.attacks[0].pellets > 1,
    fireRate: !isBow && (mode.fireRate > 0 || mode.chargeSeconds === 0),
    magazine: runsDry,
    reloadSeconds: runsDry || isBow,
  };
  return BASE_STATS.filter((stat) => stat in overrides || (matters[stat] ?? true));
}

/** The catalogue's value of a stat that the player can override. */
export function listedBaseStat(mode: FireMode, stat: BaseStat): number {
  const [main] = mode.attacks;
  if (isDamageType(stat)) return main.damage[STAT[stat]];
  if (stat === "fireRate") return listedFireRate(mode);
  return stat === "magazine" || stat === "reloadSeconds" ? mode[stat] : main[stat];
}

/** Damage and pellets override the main attack only. Critical and status figures override every attack. */
export function overriddenMode({ mode, overrides }: WeaponBuild): FireMode {
  if (Object.keys(overrides).length === 0) return mode;
  const attacks = mode.attacks.map((attack, index) => ({
    ...attack,
    critChance: overrides.critChance ?? attack.critChance,
    critMultiplier: overrides.critMultiplier ?? attack.critMultiplier,
    statusChance: overrides.statusChance ?? attack.statusChance,
    ...(index === 0 && {
      pellets: overrides.pellets ?? attack.pellets,
      damage: DAMAGE_TYPES.map((type, position) => overrides[type] ?? attack.damage[position]),
    }),
  }));
  return {
    ...(overrides.fireRate === undefined ? mode : withFireRate(mode, overrides.fireRate)),
    attacks,
    magazine: overrides.magazine ?? mode.magazine,
    reloadSeconds: overrides.reloadSeconds ?? mode.reloadSeconds,
    battery: overrides.reloadSeconds === undefined ? mode.battery : undefined,
    shellReload: overrides.reloadSeconds === undefined ? mode.shellReload : undefined,
  };
}

/** Whether a row of the Arsenal depends on a base stat that the player entered. */
export function isFigureEdited({ overrides }: WeaponBuild, row: string): boolean {
  if (row === "total")
    return Object.keys(overrides).some((stat) => stat === "pellets" || isDamageType(stat));
  // An element from a mod is a share of all the base damage.
  if (isDamageType(row)) return Object.keys(overrides).some(isDamageType);
  return ({ multishot: "pellets", attackSpeed: "fireRate" }[row] ?? row) in overrides;
}

/** Whether the mode's figures can be worked out at all. */
export const isDamageKnown = (build: WeaponBuild) =>
  build.mode.doubt !== "unknownDamage" || sum(overriddenMode(build).attacks[0].damage) > 0;

const CONVERSIONS = [
  [STAT.toPuncture, STAT.puncture],
  [STAT.toHeat, STAT.heat],
  [STAT.toCold, STAT.cold],
  [STAT.toElectricity, STAT.electricity],
  [STAT.toToxin, STAT.toxin],
  [STAT.toViral, STAT.viral],
];

/** Stats that change the weapon's base figures, before mods apply. */
export const BASE_CHANGING_STATS: readonly Stat[] = [
  "baseDamageScale",
  "critMultiplierSetTo",
  "battery",
  ...CONVERSIONS.map(([stat]) => STATS[stat]),
];

function convert(shares: Float64Array, totals: Totals): void {
  const asked = sum(CONVERSIONS.map(([stat]) => totals[stat]));
  if (asked <= 0) return;
  const converted = Math.min(1, asked);
  for (let type = 0; type < shares.length; type++) shares[type] *= 1 - converted;
  for (const [stat, type] of CONVERSIONS) shares[type] += (totals[stat] * converted) / asked;
}

export function falloffFactor({ start, end, reduction }: Falloff, distance: number): number {
  if (end <= start) return distance > start ? 1 - reduction : 1;
  return 1 - reduction * clamp((distance - start) / (end - start), 0, 1);
}

function shareAtDistance({ falloff, radial, armsAfterMetres }: Attack, distance: number): number {
  if (distance > 0 && distance < armsAfterMetres) return 0;
  // An explosion's falloff is measured from its centre, where we take the target to be.
  return falloff && !radial ? falloffFactor(falloff, distance) : 1;
}

export function baseAttack(attack: Attack, build: WeaponBuild, totals: Totals): BaseAttack {
  const shares = new Float64Array(attack.damage);
  if (build.bonusElement) {
    shares[STAT[build.bonusElement.type]] += build.bonusElement.value * sum(attack.damage);
  }
  const total = sum(shares);
  for (let type = 0; type < shares.length; type++) shares[type] /= total || 1;
  convert(shares, totals);

  // No spread here: V8 runs the formula faster when every attack has the same fields in the same order.
  return {
    name: attack.name,
    baseDamage: total * Math.max(0, 1 + totals[STAT.baseDamageScale]),
    shares,
    pellets: attack.pellets,
    fixedPellets: attack.fixedPellets,
    critChance: attack.critChance,
    critMultiplier: totals[STAT.critMultiplierSetTo] || attack.critMultiplier,
    statusChance: attack.statusChance,
    forcedProcs: attack.forcedProcs,
    radial: attack.radial,
    noHeadBonus: attack.noHeadBonus,
    takesHeadshotBonus: attack.takesHeadshotBonus,
    onlyOnHeadshot: attack.onlyOnHeadshot,
    conditionOverload: attack.conditionOverload,
    conditionOverloadBase: attack.conditionOverloadBase,
    compression: attack.compression,
    punchThrough: attack.punchThrough,
    takesPunchThrough: attack.takesPunchThrough,
    falloff: attack.falloff,
    fixedRadius: attack.fixedRadius,
    sphereMetres: attack.sphereMetres,
    widthMetres: attack.widthMetres,
    armsAfterMetres: attack.armsAfterMetres,
    repeats: attack.repeats,
    chain: attack.chain,
    falloffFactor: shareAtDistance(attack, build.scenario.distance),
  };
}

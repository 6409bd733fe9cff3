/**
 * Which part of the formula each stat feeds. Breakdowns list their sources by group, and the
 * optimiser works out by group how a stat moves its score. A stat without a group is a type error.
 */

import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import { LISTED_ONLY_STATS, STATS, type Stat } from "#engine/model/effects/stats.ts";
import { recordOf } from "#engine/shared/records.ts";

const GROUPS = {
  ...recordOf(DAMAGE_TYPES, () => "types" as const),
  baseDamage: "baseDamage",
  baseDamageScale: "baseDamage",
  damage: "damageBonus",
  originalDamage: "damageBonus",
  damagePerStatus: "damageBonus",
  extraStatusTypes: "damageBonus",
  abilityMultiplier: "damageBonus",
  factionDamage: "faction",
  damageMultiplier: "multipliers",
  initialCombo: "combo",
  baseCritChance: "critChance",
  critChance: "critChance",
  critChancePerCombo: "critChance",
  flatCritChance: "critChance",
  critChanceSetTo: "critChance",
  critFromStatus: "critChance",
  bodyCritLock: "critChance",
  baseCritMultiplier: "critMultiplier",
  critMultiplierSetTo: "critMultiplier",
  lowCritMultiplier: "critMultiplier",
  critDamage: "critMultiplier",
  flatCritDamage: "critMultiplier",
  critDamageMultiplier: "critMultiplier",
  critTierChance: "critTier",
  nonCritDamage: "hitBonus",
  bodyDamage: "hitBonus",
  weakPointCritChance: "weakPointCrit",
  weakPointFlatCritChance: "weakPointCrit",
  headshotDamage: "weakPointDamage",
  weakPointDamage: "weakPointDamage",
  baseMultishot: "multishot",
  multishot: "multishot",
  flatMultishot: "multishot",
  multishotLock: "multishot",
  extraPelletDamage: "extraPellets",
  firstShotDamage: "firstShot",
  lastShotDamage: "lastShot",
  fireRate: "rate",
  attackSpeed: "rate",
  chargeRate: "rate",
  fireRateLock: "rate",
  baseMagazine: "magazine",
  magazine: "magazine",
  flatMagazine: "magazine",
  ammoEfficiency: "ammoEfficiency",
  reloadSpeed: "reload",
  baseStatusChance: "statusChance",
  statusChance: "statusChance",
  statusChancePerCombo: "statusChance",
  flatStatusChance: "statusChance",
  statusFromCrit: "statusChance",
  statusDuration: "statusDuration",
  statusDamage: "statusEffects",
  toxinStatusDamage: "statusEffects",
  statusDamageMultiplier: "statusEffects",
  slashOnCrit: "statusEffects",
  slashOnImpact: "statusEffects",
  magneticOnImpact: "statusEffects",
  slowSlashOnImpact: "slowStatusEffects",
  slowMagneticOnImpact: "slowStatusEffects",
  punchThrough: "punchThrough",
  range: "range",
  comboDuration: "comboDuration",
  comboSeconds: "comboDuration",
  windUpSpeed: "windUp",
  // Limits and conversions, which change how other stats work.
  lowCritLimit: "special",
  critFromStatusCap: "special",
  statusFromCritCap: "special",
  toPuncture: "special",
  toHeat: "special",
  toCold: "special",
  toElectricity: "special",
  toToxin: "special",
  toViral: "special",
  ...recordOf(LISTED_ONLY_STATS, () => "listedOnly" as const),
} as const;

export type StatGroup = (typeof GROUPS)[keyof typeof GROUPS];

export const GROUP_OF: Record<Stat, StatGroup> = GROUPS;

export const statsIn = (...groups: StatGroup[]) =>
  STATS.filter((stat) => groups.includes(GROUP_OF[stat]));

import type { Faction } from "../effects/conditions.ts";
import type { DamageByType, DamageType } from "../effects/damage-types.ts";

export interface EnemyFaction {
  id: string;
  /** Its damage multiplier for each damage type: 1.5, 1 or 0.5. */
  modifiers: number[];
  /** Which "Damage to" mods hit it. */
  factionMod?: Faction;
  /** Coefficient and exponent for low levels, then for high ones. */
  healthCurve: number[];
  shieldCurve: number[];
}

/** What health, a shield or armour was made of in 2020. */
export interface Material {
  id: string;
  /** Added to 1, for each damage type. */
  modifiers: number[];
}

/**
 * Defences that are not counted: attenuation of unknown size, a cap on the damage of a second, a
 * Sentient's adaptation, and times or layers that weapons cannot harm.
 */
export const UNCOUNTED_DEFENCES = ["attenuation", "secondCap", "adaptation", "phases"] as const;

export type UncountedDefence = (typeof UNCOUNTED_DEFENCES)[number];

type EnemyTag = "boss" | "acolyte" | "demolisher" | UncountedDefence;

/** Of a weapon's damage a second, once that is over `above`, the enemy takes `share` and `plus`. */
export interface DpsBand {
  above: number;
  share: number;
  plus: number;
}

export interface Enemy {
  /** Its name in links. */
  id: string;
  name: string;
  faction: string;
  /** It has this faction's weaknesses instead of its own. */
  weaknessOf?: string;
  baseLevel: number;
  /** The level it is usually met at; 0 where that varies. */
  spawnLevel: number;
  /** At the base level; 0 where it has no such layer. */
  health: number;
  shield: number;
  armor: number;
  overguard: number;
  /** Damage multipliers by part; 0 where it has no such part. */
  head: number;
  weakPoint: number;
  body: number;
  headUnknown: boolean;
  headCrit: boolean;
  /** Every part doubles criticals. */
  bodyCrit: boolean;
  /** 0 where it has no Eximus form. */
  eximusHealth: number;
  eximusOverguard: number;
  steelPathHealthBonus: number;
  steelPathShieldBonus: number;
  statusImmune: DamageType[];
  /** The share of damage that it ignores: by type, and of all damage. */
  typeResistance: DamageByType;
  damageReduction: number;
  /** Attenuation: the most that one shot can approach, as a share of its health; 0 for no limit. */
  hitCap: number;
  /** Attenuation by the weapon's damage a second, in rising order. */
  dpsBands: DpsBand[];
  tags: EnemyTag[];
  /** Classic only: its materials. */
  healthType?: string;
  shieldType?: string;
  armorType?: string;
  /** Classic only: 0 normal, 1 no damage over time, 2 no status, 3 the Eidolon rule, 4 that rule with only Void. */
  ignoreProc: number;
}

export interface Bestiary {
  factions: EnemyFaction[];
  enemies: Enemy[];
  materials: Material[];
  classicEnemies: Enemy[];
  /** Kinds of enemy with no figures of their own, from which a custom enemy starts. */
  models: Enemy[];
}

export const makeEnemy = (
  fields: Partial<Enemy> & Pick<Enemy, "id" | "name" | "faction">,
): Enemy => ({
  baseLevel: 1,
  spawnLevel: 0,
  health: 0,
  shield: 0,
  armor: 0,
  overguard: 0,
  head: 0,
  weakPoint: 0,
  body: 1,
  headUnknown: false,
  headCrit: false,
  bodyCrit: false,
  eximusHealth: 0,
  eximusOverguard: 12,
  steelPathHealthBonus: 0,
  steelPathShieldBonus: 0,
  statusImmune: [],
  typeResistance: {},
  damageReduction: 0,
  hitCap: 0,
  dpsBands: [],
  tags: [],
  ignoreProc: 0,
  ...fields,
});

/** An ability's figures. The game's data, a player's edits and the skills file all have this shape. */
import type { DamageType } from "../effects/damage-types.ts";

export const ABILITY_TAGS = [
  "damage",
  "buff",
  "mobility",
  "perception",
  "control",
  "summon",
] as const;

export const GROUP_KINDS = [
  "damage",
  "buff",
  "debuff",
  "summon",
  "damageReduction",
  "control",
  "special",
  "move",
  "exaltedWeapon",
] as const;

/** What a figure measures. */
export const FIELDS = [
  "damage",
  "rangeDamage",
  "duration",
  "tick",
  "amount",
  "angle",
  "range",
  "distance",
  "projectileSpeed",
  "effect",
  "durability",
  "rate",
  "times",
  "health",
  "value",
] as const;

export const FIGURE_UNITS = ["%", "m", "s", "x", "deg", "m/s", "deg/s", "x/s"] as const;

/** The stat that scales a figure. With `cost` or `drain`, it scales like the ability's cost or drain. */
export const SCALES = [
  "strength",
  "duration",
  "range",
  "efficiency",
  "cost",
  "drain",
  "health",
  "armor",
] as const;

/** Scaling rules other than value × stat: see `scaling.ts`. */
export const RULES = ["inverse", "bonus", "remainder", "cubeRoot"] as const;

export const TARGETS = ["all", "ranged", "melee", "projectile"] as const;
export const DIRECTIVES = ["none", "weak", "directive"] as const;

export const ABILITY_LIMITS = { value: 1e9, name: 80, description: 500, groups: 20, figures: 50 };

export type GroupKind = (typeof GROUP_KINDS)[number];
export type Field = (typeof FIELDS)[number];
export type Scale = (typeof SCALES)[number];

export interface AbilityFigure {
  field: Field;
  /** Shown in place of the field's name. An effect's label names the stat that it changes. */
  label?: string;
  /** As the game prints it with every stat at 100%: 50 with the unit % is one half. */
  value: number;
  unit?: (typeof FIGURE_UNITS)[number];
  scale?: Scale;
  rule?: (typeof RULES)[number];
  /** Added to the value for each point of armour, before scaling. */
  perArmor?: number;
  /** Limits after scaling. */
  min?: number;
  max?: number;
  /** The value and the upper limit on another frame, where the Helminth weakens them. */
  subsumed?: number;
  subsumedMax?: number;
  types?: DamageType[];
}

export interface Group {
  kind: GroupKind;
  figures: AbilityFigure[];
  description?: string;
  /** Which weapons it acts on. */
  target?: (typeof TARGETS)[number];
  /** How precisely it must be aimed. */
  directive?: (typeof DIRECTIVES)[number];
  /** The class of weapon whose mods it takes. */
  affectedBy?: string;
  /** The exalted weapon that these figures describe. If absent, they describe the frame. */
  weapon?: string;
}

/** What changes while a mod is equipped. */
interface Augment {
  mod: string;
  cost?: number;
  groups: Group[];
}

export interface Ability {
  /** Its English name. */
  id: string;
  tags: (typeof ABILITY_TAGS)[number][];
  oneHanded?: boolean;
  cost: number;
  /** Energy each second while the ability is channelled. */
  drain?: number;
  costPerUse?: number;
  /** Hildryn pays in shields. */
  resource?: "shield";
  groups: Group[];
  augment?: Augment;
}

/** What a player cannot edit. */
export interface AbilityFacts {
  description: string;
  /** Its figures may be from before a rework. */
  dated: boolean;
  /** The id of the buff that it gives to weapons. */
  buff?: string;
}

/** The data file of abilities, by id. Their translations are in a separate file for each language. */
export type AbilityBook = Record<string, AbilityFacts & { ability: Ability }>;

/** `terms` translates English names and labels. `descriptions` is by ability id. */
export interface AbilityWords {
  terms: Record<string, string>;
  descriptions: Record<string, string>;
}

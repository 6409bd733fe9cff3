/** An ability's figures. The game's data, a player's edits and the skills file all follow `schema.ts`. */
import type * as v from "valibot";
import type { abilitySchema } from "./schema.ts";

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

export type Ability = v.InferOutput<typeof abilitySchema>;
export type Group = Ability["groups"][number];
export type AbilityFigure = Group["figures"][number];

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

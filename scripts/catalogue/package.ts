/** Reads @wfcd/items as plain JSON: importing the module would parse every translation first. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Polarity } from "#engine/model/catalogue/types.ts";
import type { DamageByType } from "#engine/model/effects/damage-types.ts";

const root = dirname(createRequire(import.meta.url).resolve("@wfcd/items"));

export const packageVersion: string = JSON.parse(
  readFileSync(join(root, "package.json"), "utf8"),
).version;

export const readPackage = <Data>(file: string): Data =>
  JSON.parse(readFileSync(join(root, "data", "json", `${file}.json`), "utf8"));

export interface RawItem {
  uniqueName: string;
  name: string;
  type: string;
  productCategory?: string;
  releaseDate?: string;
  tradable?: boolean;
  imageName?: string;
  /** `type` is what drops, and `chance` is in percent. */
  drops?: { location: string; type: string; chance: number | null }[];
}

export interface RawComponent extends RawItem {
  itemCount: number;
  ducats?: number;
}

export interface RawAttack {
  name: string;
  speed?: number;
  /** Percent, as is `status_chance`. */
  crit_chance: number;
  crit_mult: number;
  status_chance: number;
  shot_type?: string;
  charge_time?: number;
  falloff?: { start: number; end: number; reduction: number };
  damage: DamageByType;
}

/** Top-level `damage` is left out on purpose: it has puncture and slash swapped. */
export interface RawWeapon extends RawItem {
  attacks?: RawAttack[];
  totalDamage: number;
  fireRate: number;
  trigger?: string;
  multishot?: number;
  magazineSize?: number;
  reloadTime?: number;
  masteryReq?: number;
  maxLevelCap?: number;
  polarities?: string[];
  exilusPolarity?: string;
  stancePolarity?: string;
  heavyAttackDamage?: number;
  slideAttack?: number;
  windUp?: number;
  followThrough?: number;
  comboDuration?: number;
  range?: number;
  components?: RawComponent[];
  buildPrice?: number;
  buildTime?: number;
  marketCost?: number;
  bpCost?: number;
  vaulted?: boolean;
  vaultDate?: string;
  wikiaUrl?: string;
}

export interface RawMod extends RawItem {
  compatName?: string;
  polarity?: string;
  rarity?: string;
  baseDrain?: number;
  fusionLimit?: number;
  isExilus?: boolean;
  isUtility?: boolean;
  transmutable?: boolean;
  description?: string;
  modSet?: string;
  modSetValues?: number[];
  levelStats?: { stats: string[] }[];
  /** On a set's own row: its bonus for 1, 2, … pieces. */
  stats?: string[];
}

export interface RawUnit extends RawItem {
  health?: number;
  shield?: number;
  armor?: number;
  power?: number;
  sprintSpeed?: number;
  polarities?: string[];
  aura?: string | string[];
  exilusPolarity?: string;
  exalted?: string[];
  abilities?: { uniqueName: string; name: string; description: string }[];
}

interface RawTranslation {
  name?: string;
  /** A node's planet. */
  systemName?: string;
  description?: string | string[];
  levelStats?: { stats: string[] }[];
  abilities?: { abilityUniqueName: string; abilityName: string; description: string }[];
}

export type Translations = Record<string, Partial<Record<string, RawTranslation>> | undefined>;

/** The export holds 32-bit floats: 0.25999999 is 0.26. */
export const tidy = (value: number) => Number(value.toPrecision(6));

export const plainName = (name: string) => name.replace(/<[^>]*>/g, "").trim();

export const polarityOf = (name: string | undefined) =>
  (name === "aura" || name === "universal" ? "omni" : name) as Polarity | undefined;

/** The package re-cases names; the game writes MK1-Braton, AX-52 and Bane of Grineer. */
export const gameName = (name: string) =>
  plainName(name)
    .replace(/^(Mk1|Ax|Efv)-/, (prefix) => prefix.toUpperCase())
    .replace(/(?<= )(Of|The|And)(?= )/g, (word) => word.toLowerCase());

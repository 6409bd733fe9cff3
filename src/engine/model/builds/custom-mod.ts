import { makeMod } from "../catalogue/defaults.ts";
import type { Mod } from "../catalogue/types.ts";
import { DAMAGE_TYPES } from "../effects/damage-types.ts";
import { effect } from "../effects/effects.ts";
import type { Stat } from "../effects/stats.ts";

export const CUSTOM_KEY = "zC";
export const MAX_CUSTOM_STATS = 6;
/** As a fraction: 10,000%. */
export const MAX_CUSTOM_VALUE = 100;

/** The stats that a custom mod or buff can have. Links store these names. */
export const CUSTOM_STATS: readonly Stat[] = [
  "damage",
  "multishot",
  "critChance",
  "critDamage",
  "statusChance",
  "fireRate",
  "attackSpeed",
  "magazine",
  "reloadSpeed",
  "factionDamage",
  "damageMultiplier",
  "flatCritChance",
  "flatStatusChance",
  "headshotDamage",
  "statusDamage",
  "statusDuration",
  ...DAMAGE_TYPES.filter((type) => type !== "true"),
];

export interface CustomStat {
  stat: Stat;
  value: number;
}

/** For a mod that is newer than our data. It drains nothing, since its drain is unknown. */
export const customMod = (stats: readonly CustomStat[]): Mod =>
  makeMod({
    key: CUSTOM_KEY,
    name: "Custom Mod",
    rarity: "custom",
    effects: stats.map(({ stat, value }) => effect(stat, value)),
  });

/** What a new custom mod or buff starts with. */
export const FIRST_CUSTOM_STAT: CustomStat = { stat: "damage", value: 1 };

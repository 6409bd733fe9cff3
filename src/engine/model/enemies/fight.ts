/** Who is fought and how. */
import type { Weapon } from "../catalogue/types.ts";
import type { Target } from "./target.ts";

/** Links store these names. */
export const FIGHT_KINDS = ["steelPath", "starChart", "levelCap", "boss", "custom"] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];

/** How many enemies stand around the one aimed at. Links store these names. */
export const CROWDS = ["alone", "pack", "horde", "grid"] as const;
export type Crowd = (typeof CROWDS)[number];

/** How long a fight lasts. Our convention, and that of wfsim's boards. */
export const USUAL_SECONDS = 180;

/** A fight that has not ended by then is called off. */
export const FIGHT_SECONDS = 600;

export const killsPerMinute = (secondsPerKill: number) => 60 / secondsPerKill;

/** Headshot chances. */
export const AIMS = { body: 0, mixed: 0.3, heads: 1 };

export interface Fight {
  fightKind: FightKind;
  /** Each is fought equally often, in a crowd of its own kind. With no enemies, a build has only its damage figures. */
  enemies: readonly Target[];
  crowd: Crowd;
  headshotChance: number;
  /** Kills set off on-kill bonuses. */
  killStacks: boolean;
}

export const NO_FIGHT: Fight = {
  fightKind: "custom",
  enemies: [],
  crowd: "alone",
  headshotChance: 0,
  killStacks: true,
};

/** The player may put any enemy in place of the lineup's. */
export const hasOwnEnemy = (kind: FightKind) => kind === "boss" || kind === "custom";

/** The enemy whose faction and head the damage figures use. Undefined in a fight against several. */
export const soleEnemy = ({ enemies }: Pick<Fight, "enemies">) =>
  enemies.length === 1 ? enemies[0] : undefined;

/** A player cannot aim a melee swing or a companion's shots at heads. */
export const canAim = ({ melee, category }: Weapon) => !melee && category !== "companion";

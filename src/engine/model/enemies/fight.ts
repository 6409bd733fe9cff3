/** Who is fought and how. */
import type { Weapon } from "../catalogue/types.ts";
import type { Target } from "./target.ts";

/** Links store these names. */
export const FIGHT_KINDS = ["steelPath", "starChart", "levelCap", "boss", "custom"] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];

/** A fight that has not ended by then is called off. */
export const FIGHT_SECONDS = 600;

/** Headshot chances. */
export const AIMS = { body: 0, mixed: 0.3, heads: 1 };

export interface Fight {
  fightKind: FightKind;
  /** Fought one at a time, each equally often. With no enemies, a build has only its damage figures. */
  enemies: readonly Target[];
  headshotChance: number;
  /** On-kill bonuses are active, kept up by earlier kills. */
  killStacks: boolean;
}

export const NO_FIGHT: Fight = {
  fightKind: "custom",
  enemies: [],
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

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
  /** Each is met equally often, one at a time. With none, a build has only its damage figures. */
  enemies: readonly Target[];
  headshotChance: number;
  /** Earlier kills keep up the bonuses that need them. */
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

/** The damage figures take its faction and its head. Undefined against a mix. */
export const soleEnemy = ({ enemies }: Pick<Fight, "enemies">) =>
  enemies.length === 1 ? enemies[0] : undefined;

/** A swing, or a companion's shot, lands where it lands. */
export const canAim = ({ melee, category }: Weapon) => !melee && category !== "companion";

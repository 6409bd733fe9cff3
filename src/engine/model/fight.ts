/** Who is fought and how. The game defines no typical fight, so the stock ones are our convention. */
import type { Bestiary } from "../catalogue/enemies.ts";
import type { Weapon } from "../catalogue/types.ts";
import { enemyTarget, RULE_SETS, targetUnder } from "../enemy/rule-sets.ts";
import { LEVEL_RANGE, type RuleSetId, type Target, USUAL_ENCOUNTER } from "../enemy/target.ts";

/** Links store these names. */
export const FIGHT_KINDS = ["steelPath", "starChart", "levelCap", "boss", "custom"] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];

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

interface Lineup {
  level: number;
  steelPath: boolean;
  enemies: string[];
  eximus?: string;
  /** Stands in under a rule set that has none of `enemies`. */
  standIn?: string;
}

const COMMON_FACTIONS = [
  "elite-lancer",
  "heavy-gunner",
  "corpus-tech",
  "ancient-healer",
  "corrupted-heavy-gunner",
];

/** A link names only the kind, so a lineup never changes: add a new kind instead. */
const LINEUPS: Record<FightKind, Lineup> = {
  steelPath: { level: 150, steelPath: true, enemies: COMMON_FACTIONS, eximus: "corpus-tech" },
  starChart: { level: 40, steelPath: false, enemies: COMMON_FACTIONS },
  levelCap: {
    level: LEVEL_RANGE.max,
    steelPath: true,
    enemies: ["thrax-centurion"],
    standIn: "corrupted-heavy-gunner",
  },
  boss: {
    level: 150,
    steelPath: true,
    enemies: ["demolisher-devourer"],
    standIn: "wolf-of-saturn-six",
  },
  custom: { level: 150, steelPath: true, enemies: ["corrupted-heavy-gunner"] },
};

/** The player may put any enemy in place of the lineup's. */
export const hasOwnEnemy = (kind: FightKind) => kind === "boss" || kind === "custom";

export function stockFight(
  bestiary: Bestiary,
  rules: RuleSetId,
  fightKind: FightKind,
  headshotChance = AIMS.mixed,
): Fight {
  const { level, steelPath, enemies: ids, eximus, standIn = "" } = LINEUPS[fightKind];
  const targetsOf = (id: string) =>
    enemyTarget(bestiary, RULE_SETS[rules], id, {
      ...USUAL_ENCOUNTER,
      level,
      steelPath,
      eximus: id === eximus,
    }) ?? [];
  const enemies = ids.flatMap(targetsOf);
  return {
    fightKind,
    enemies: enemies.length > 0 ? enemies : [standIn].flatMap(targetsOf),
    headshotChance,
    killStacks: fightKind !== "boss",
  };
}

/** The same fight under another rule set. An enemy that it does not know gives way to the stock one. */
export function fightUnder(bestiary: Bestiary, rules: RuleSetId, fight: Fight): Fight {
  const { fightKind, enemies, headshotChance, killStacks } = fight;
  const own = hasOwnEnemy(fightKind)
    ? enemies.flatMap((target) => targetUnder(bestiary, RULE_SETS[rules], target) ?? [])
    : [];
  return {
    fightKind,
    enemies: own.length < enemies.length ? stockFight(bestiary, rules, fightKind).enemies : own,
    headshotChance,
    killStacks,
  };
}

/** The damage figures take its faction and its head. Undefined against a mix. */
export const soleEnemy = ({ enemies }: Pick<Fight, "enemies">) =>
  enemies.length === 1 ? enemies[0] : undefined;

/** A swing, or a companion's shot, lands where it lands. */
export const canAim = ({ melee, category }: Weapon) => !melee && category !== "companion";

/** The game defines no typical fight, so these are our convention. */
import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import {
  AIMS,
  type Crowd,
  type Fight,
  type FightKind,
  hasOwnEnemy,
} from "#engine/model/enemies/fight.ts";
import { LEVEL_RANGE, type RuleSetId, USUAL_ENCOUNTER } from "#engine/model/enemies/target.ts";
import { enemyTarget, RULE_SETS, targetUnder } from "./rule-sets.ts";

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

export const usualCrowd = (kind: FightKind): Crowd => (kind === "boss" ? "alone" : "pack");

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
    crowd: usualCrowd(fightKind),
    headshotChance,
    killStacks: fightKind !== "boss",
  };
}

/** The same fight under another rule set. If that lacks the enemy, the stock enemy is used. */
export function fightUnder(bestiary: Bestiary, rules: RuleSetId, fight: Fight): Fight {
  const { fightKind, enemies, crowd, headshotChance, killStacks } = fight;
  const own = hasOwnEnemy(fightKind)
    ? enemies.flatMap((target) => targetUnder(bestiary, RULE_SETS[rules], target) ?? [])
    : [];
  return {
    fightKind,
    enemies: own.length < enemies.length ? stockFight(bestiary, rules, fightKind).enemies : own,
    crowd,
    headshotChance,
    killStacks,
  };
}

/** The player's fight, which holds for every weapon until they change it. */
import * as v from "valibot";
import { readFightKind, writeFightKind, writeOwnEnemy } from "#engine/combat/rules/fight-text.ts";
import { RULE_SETS } from "#engine/combat/rules/rule-sets.ts";
import { readTarget } from "#engine/combat/rules/target-text.ts";
import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import { AIMS, CROWDS, type Fight, hasOwnEnemy } from "#engine/model/enemies/fight.ts";
import type { RuleSetId } from "#engine/model/enemies/target.ts";
import { readOneOf } from "#engine/shared/text-values.ts";
import { definePreference, oneRecord } from "./preferences.ts";

const text = v.fallback(v.string(), "");
const chance = v.pipe(
  v.number(),
  v.toMinValue<number, number>(AIMS.body),
  v.toMaxValue<number, number>(AIMS.heads),
);

/** The fields are written as in a link. With no crowd, the kind has its usual one. */
const FightSchema = v.object({ kind: text, enemy: text, crowd: text });
const FIGHT = definePreference(oneRecord("fight", 1), FightSchema);

/** Stored separately, since a melee weapon has a fight but no aim. */
const AIM = definePreference(
  oneRecord("aim", 1),
  v.object({ headshotChance: v.fallback(v.optional(chance), undefined) }),
);

export const writeFight = (fight: Fight) =>
  FIGHT.change({ kind: writeFightKind(fight), enemy: writeOwnEnemy(fight), crowd: fight.crowd });

export const writeAim = (headshotChance: number) => AIM.change({ headshotChance });

export function fightIn(
  record: Partial<Record<"kind" | "enemy" | "crowd", unknown>>,
  bestiary: Bestiary,
  rules: RuleSetId,
): Fight | undefined {
  const { kind, enemy, crowd } = v.parse(FightSchema, record);
  const stock = readFightKind(kind, bestiary, rules);
  if (!stock) return undefined;
  const own = hasOwnEnemy(stock.fightKind) && readTarget(enemy, bestiary, RULE_SETS[rules]);
  return {
    ...stock,
    enemies: own ? [own] : stock.enemies,
    crowd: readOneOf(crowd, CROWDS) ?? stock.crowd,
  };
}

/** The fight and the aim are each undefined until the player has chosen them. */
export async function readFight(bestiary: Bestiary, rules: RuleSetId) {
  const [record, { headshotChance }] = await Promise.all([FIGHT.read(), AIM.read()]);
  return { fight: fightIn(record, bestiary, rules), headshotChance };
}

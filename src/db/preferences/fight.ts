/** The player's fight, which holds for every weapon until they change it. */
import * as v from "valibot";
import { readFightKind, writeFightKind, writeOwnEnemy } from "#engine/combat/rules/fight-text.ts";
import { RULE_SETS } from "#engine/combat/rules/rule-sets.ts";
import { readTarget } from "#engine/combat/rules/target-text.ts";
import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import { AIMS, type Fight, hasOwnEnemy } from "#engine/model/enemies/fight.ts";
import type { RuleSetId } from "#engine/model/enemies/target.ts";
import { definePreference, oneRecord } from "./preferences.ts";

const text = v.fallback(v.string(), "");
const chance = v.pipe(
  v.number(),
  v.toMinValue<number, number>(AIMS.body),
  v.toMaxValue<number, number>(AIMS.heads),
);

/** Both fields are written as in a link. */
const FIGHT = definePreference(oneRecord("fight", 1), v.object({ kind: text, enemy: text }));

/** Stored separately, since a melee weapon has a fight but no aim. */
const AIM = definePreference(
  oneRecord("aim", 1),
  v.object({ headshotChance: v.fallback(v.optional(chance), undefined) }),
);

export const writeFight = (fight: Fight) =>
  FIGHT.change({ kind: writeFightKind(fight), enemy: writeOwnEnemy(fight) });

export const writeAim = (headshotChance: number) => AIM.change({ headshotChance });

/** The fight and the aim are each undefined until the player has chosen them. */
export async function readFight(bestiary: Bestiary, rules: RuleSetId) {
  const [{ kind, enemy }, { headshotChance }] = await Promise.all([FIGHT.read(), AIM.read()]);
  const stock = readFightKind(kind, bestiary, rules);
  const own =
    stock && hasOwnEnemy(stock.fightKind) && readTarget(enemy, bestiary, RULE_SETS[rules]);
  return { fight: own ? { ...stock, enemies: [own] } : stock, headshotChance };
}

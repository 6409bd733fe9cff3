/** The player's fight, which holds for every weapon until they change it. */
import type { Bestiary } from "#engine/catalogue/enemies.ts";
import { RULE_SETS } from "#engine/enemy/rule-sets.ts";
import type { RuleSetId } from "#engine/enemy/target.ts";
import { readFightKind, writeFightKind, writeOwnEnemy } from "#engine/links/fight-field.ts";
import { readTarget } from "#engine/links/target-field.ts";
import { AIMS, type Fight, hasOwnEnemy } from "#engine/model/fight.ts";
import { clamp } from "#engine/numbers.ts";
import { readPreference, writePreference } from "./preferences.ts";

const FORMAT = 1;

/** Two records, since a melee weapon has a fight but no aim. */
export const writeFight = (fight: Fight) =>
  writePreference("fight", {
    format: FORMAT,
    kind: writeFightKind(fight),
    enemy: writeOwnEnemy(fight),
  });

export const writeAim = (headshotChance: number) =>
  writePreference("aim", { format: FORMAT, headshotChance });

async function readFields(id: string): Promise<Record<string, unknown>> {
  const stored = Object(await readPreference(id));
  return stored.format === FORMAT ? stored : {};
}

/** Each is undefined until the player has chosen it. */
export async function readFight(bestiary: Bestiary, rules: RuleSetId) {
  const [{ kind, enemy }, aim] = await Promise.all([readFields("fight"), readFields("aim")]);
  const stock = readFightKind(String(kind), bestiary, rules);
  const own =
    stock && hasOwnEnemy(stock.fightKind) && readTarget(String(enemy), bestiary, RULE_SETS[rules]);
  return {
    fight: own ? { ...stock, enemies: [own] } : stock,
    headshotChance:
      typeof aim.headshotChance === "number"
        ? clamp(aim.headshotChance, AIMS.body, AIMS.heads)
        : undefined,
  };
}

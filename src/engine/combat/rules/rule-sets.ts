import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import {
  customEnemy,
  type Encounter,
  type RuleSetId,
  type Target,
  targetOf,
} from "#engine/model/enemies/target.ts";
import { CLASSIC } from "./classic/rules.ts";
import type { RuleSet } from "./common/rule-set.ts";
import { CURRENT } from "./current/rules.ts";

export const RULE_SETS: Record<RuleSetId, RuleSet> = { current: CURRENT, classic: CLASSIC };

/** One for each kind of enemy. Tenno has no row in either table, so it is a custom enemy of that model. */
export const TARGET_PRESETS = {
  grineer: "heavy-gunner",
  corpus: "corpus-tech",
  infested: "ancient-healer",
  orokin: "corrupted-heavy-gunner",
  eidolon: "eidolon-teralyst",
  orb: "profit-taker-orb",
  tenno: "tenno",
};

const allowed = (rules: RuleSet, encounter: Encounter): Encounter =>
  rules.hasModifiers ? encounter : { ...encounter, steelPath: false, eximus: false };

/** A custom enemy of a generic model, with the rule set's usual head. */
export function modelTarget(
  bestiary: Bestiary,
  rules: RuleSet,
  id: string,
  encounter: Encounter,
  own: Parameters<typeof customEnemy>[1] = {},
): Target | undefined {
  const model = bestiary.models.find((candidate) => candidate.id === id);
  if (!model) return undefined;
  // The models' 60% resistance is a rule of 2020, as their materials are.
  const damageReduction = rules.hasModifiers ? 0 : model.damageReduction;
  const enemy = customEnemy(
    { ...model, damageReduction },
    { head: rules.usualHead.multiplier, ...own },
  );
  return targetOf(bestiary, enemy, allowed(rules, encounter), true);
}

/** The rule set's enemy of this id, if it has one. */
export function enemyTarget(
  bestiary: Bestiary,
  rules: RuleSet,
  id: string,
  encounter: Encounter,
): Target | undefined {
  const enemy = rules.enemies(bestiary).find((candidate) => candidate.id === id);
  return enemy && targetOf(bestiary, enemy, allowed(rules, encounter));
}

/** The same enemy under another rule set. */
export function targetUnder(
  bestiary: Bestiary,
  rules: RuleSet,
  target: Target,
): Target | undefined {
  const { id, faction, baseLevel, health, shield, armor, overguard } = target.enemy;
  return target.isCustom
    ? modelTarget(bestiary, rules, id, target, {
        faction,
        baseLevel,
        health,
        shield,
        armor,
        overguard,
      })
    : enemyTarget(bestiary, rules, id, target);
}

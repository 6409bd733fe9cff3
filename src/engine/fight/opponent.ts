/** Moving a build to another target or rule set. */
import type { Catalogue } from "../catalogue/catalogue.ts";
import { RULE_SETS, targetUnder } from "../enemy/rule-sets.ts";
import type { RuleSetId } from "../enemy/target.ts";
import { withRivenRevalued } from "../riven/riven-mod.ts";
import { type WeaponBuild, withScenario } from "../weapon/build.ts";

/** The target is dropped if the other rule set does not know it. */
export function withRules(catalogue: Catalogue, build: WeaponBuild, rules: RuleSetId): WeaponBuild {
  const { target } = build.scenario;
  if (rules === build.scenario.rules) return build;
  return withScenario(withRivenRevalued(catalogue, withScenario(build, { rules })), {
    target: target && (targetUnder(catalogue.bestiary, RULE_SETS[rules], target) ?? null),
  });
}

/** Two builds are only comparable in the same fight, with the same aim. */
export function inFightOf(build: WeaponBuild, other: WeaponBuild): WeaponBuild {
  const { rules, target, headshotChance, distance } = build.scenario;
  return withScenario(other, { rules, target, headshotChance, distance });
}

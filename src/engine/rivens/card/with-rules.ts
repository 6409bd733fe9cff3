import { fightUnder } from "#engine/combat/rules/stock-fights.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { RuleSetId } from "#engine/model/enemies/target.ts";
import { withRivenRevalued } from "./riven-mod.ts";

/** Another rule set gives the build's riven other values, and its fight other enemies. */
export function withRules(catalogue: Catalogue, build: WeaponBuild, rules: RuleSetId): WeaponBuild {
  if (rules === build.scenario.rules) return build;
  return withScenario(
    withRivenRevalued(catalogue, withScenario(build, { rules })),
    fightUnder(catalogue.bestiary, rules, build.scenario),
  );
}

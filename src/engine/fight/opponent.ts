/** Moving a build to another fight or rule set. */
import type { Catalogue } from "../catalogue/catalogue.ts";
import type { RuleSetId } from "../enemy/target.ts";
import { canAim, type Fight, fightUnder } from "../model/fight.ts";
import { withRivenRevalued } from "../riven/riven-mod.ts";
import { damageGoalOf, type WeaponBuild, withScenario } from "../weapon/build.ts";

export function withRules(catalogue: Catalogue, build: WeaponBuild, rules: RuleSetId): WeaponBuild {
  if (rules === build.scenario.rules) return build;
  return withScenario(
    withRivenRevalued(catalogue, withScenario(build, { rules })),
    fightUnder(catalogue.bestiary, rules, build.scenario),
  );
}

/** With no enemy there is no kill to time, so a damage figure becomes the goal. */
export function withFight(build: WeaponBuild, fight: Fight): WeaponBuild {
  const { fightKind, enemies, headshotChance, killStacks } = fight;
  const { goal } = build.scenario;
  return withScenario(build, {
    fightKind,
    enemies,
    killStacks,
    headshotChance: canAim(build.weapon) ? headshotChance : 0,
    goal: goal === "kill" && enemies.length === 0 ? damageGoalOf(build) : goal,
  });
}

/** Two builds are only comparable in the same fight, with the same aim. */
export function inFightOf({ scenario }: WeaponBuild, other: WeaponBuild): WeaponBuild {
  const { rules, distance, burstWindow } = scenario;
  return withScenario(withFight(other, scenario), { rules, distance, burstWindow });
}

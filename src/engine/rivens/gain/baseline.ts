/** The build that a riven is judged on, before any mods. */

import { writeOwnEnemy } from "#engine/combat/rules/fight-text.ts";
import { RULE_SETS } from "#engine/combat/rules/rule-sets.ts";
import { readTarget } from "#engine/combat/rules/target-text.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { USUAL_CONSTRAINTS } from "#engine/model/builds/constraints.ts";
import {
  damageGoalOf,
  newBuild,
  type WeaponBuild,
  withMode,
  withoutMods,
} from "#engine/model/builds/weapon-build.ts";
import { type DamageGoal, damageGoalsFor } from "#engine/model/builds/weapon-goals.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { NO_FIGHT } from "#engine/model/enemies/fight.ts";
import type { RuleSetId } from "#engine/model/enemies/target.ts";
import { openingMode } from "#engine/model/items/modes.ts";

/** The player's goal and enemy, in a form that fits any weapon and can be stored. */
export interface GainGoal {
  /** Most recent first. A weapon uses the first that applies to it, since guns and melee have different goals. */
  goals: readonly DamageGoal[];
  /** The enemy, in a link's notation; empty for none. */
  target: string;
  headshotChance: number;
  /** With an enemy, the gain is in the speed of the kill instead of the goal's figure. */
  isTimed: boolean;
}

export const USUAL_GAIN_GOAL: GainGoal = {
  goals: [],
  target: "",
  headshotChance: 0,
  isTimed: true,
};

export interface GainSettings extends GainGoal {
  rules: RuleSetId;
  burstWindow: number;
}

export const bareBuild = (weapon: Weapon) => withMode(newBuild(weapon), openingMode(weapon));

/** Keeps the mode, perks, arcanes and buffs of `build`. */
export function baselineOf(
  catalogue: Catalogue,
  build: WeaponBuild,
  settings: GainSettings,
): WeaponBuild {
  const { rules, burstWindow, headshotChance } = settings;
  const own = damageGoalsFor(build.weapon, build.mode);
  const target = readTarget(settings.target, catalogue.bestiary, RULE_SETS[rules]);
  const { requireRange, requireCombo } = build.constraints;
  const constraints = { ...USUAL_CONSTRAINTS, requireRange, requireCombo };
  return withScenario<WeaponBuild>(
    { ...withoutMods(build), constraints },
    {
      ...NO_FIGHT,
      goal: settings.goals.find((goal) => own.includes(goal)) ?? own[0],
      enemies: target ? [target] : [],
      rules,
      burstWindow,
      headshotChance,
    },
  );
}

/** Whether the build has any mod, arcane, buff, perk, bonus element or edited stat. */
export const hasExtras = ({ slots, buffs, perks, bonusElement, overrides }: WeaponBuild) =>
  [...slots, ...buffs, ...perks, bonusElement, ...Object.values(overrides)].some(
    (extra) => extra !== null,
  );

/** Takes the goal and enemy that the player set on one weapon, to use on all. */
export function gainGoalOf(build: WeaponBuild, before: GainGoal): GainGoal {
  const { scenario } = build;
  return {
    goals: [...new Set([damageGoalOf(build), ...before.goals])],
    target: writeOwnEnemy(scenario),
    headshotChance: scenario.headshotChance,
    isTimed: before.isTimed,
  };
}

/** The build that a riven is judged on, before any mods. */

import type { Catalogue } from "../catalogue/catalogue.ts";
import type { Weapon } from "../catalogue/types.ts";
import { RULE_SETS } from "../enemy/rule-sets.ts";
import type { RuleSetId } from "../enemy/target.ts";
import { writeOwnEnemy } from "../links/fight-field.ts";
import { openingMode } from "../links/find-weapon.ts";
import { readTarget } from "../links/target-field.ts";
import { USUAL_CONSTRAINTS } from "../model/constraints.ts";
import { NO_FIGHT } from "../model/fight.ts";
import {
  damageGoalOf,
  newBuild,
  type WeaponBuild,
  withMode,
  withoutMods,
  withScenario,
} from "../weapon/build.ts";
import { type DamageGoal, damageGoalsFor } from "../weapon/goals.ts";

/** The player's goal and enemy, in a form that fits any weapon and can be stored. */
export interface Yardstick {
  /** A weapon takes the first that it has: a gun's goal means nothing to a sword. */
  goals: readonly DamageGoal[];
  /** As a link writes it; empty for none. */
  target: string;
  headshotChance: number;
  /** With an enemy, the gain is in the speed of the kill instead of the goal's figure. */
  isTimed: boolean;
}

export const USUAL_YARDSTICK: Yardstick = {
  goals: [],
  target: "",
  headshotChance: 0,
  isTimed: true,
};

export interface Assumed extends Yardstick {
  rules: RuleSetId;
  burstWindow: number;
}

export const bareBuild = (weapon: Weapon) => withMode(newBuild(weapon), openingMode(weapon));

/** Keeps the mode, perks, arcanes and buffs of `build`. */
export function baselineOf(
  catalogue: Catalogue,
  build: WeaponBuild,
  assumed: Assumed,
): WeaponBuild {
  const { rules, burstWindow, headshotChance } = assumed;
  const own = damageGoalsFor(build.weapon, build.mode);
  const target = readTarget(assumed.target, catalogue.bestiary, RULE_SETS[rules]);
  const { requireRange, requireCombo } = build.constraints;
  const constraints = { ...USUAL_CONSTRAINTS, requireRange, requireCombo };
  return withScenario<WeaponBuild>(
    { ...withoutMods(build), constraints },
    {
      ...NO_FIGHT,
      goal: assumed.goals.find((goal) => own.includes(goal)) ?? own[0],
      enemies: target ? [target] : [],
      rules,
      burstWindow,
      headshotChance,
    },
  );
}

/** Whether it has more than the weapon and its mode. */
export const hasExtras = ({ loadout, buffs, perks, bonusElement, overrides }: WeaponBuild) =>
  [...loadout, ...buffs, ...perks, bonusElement, ...Object.values(overrides)].some(
    (extra) => extra !== null,
  );

/** What the player set on one weapon, to hold for the others too. */
export function yardstickOf(build: WeaponBuild, before: Yardstick): Yardstick {
  const { scenario } = build;
  return {
    goals: [...new Set([damageGoalOf(build), ...before.goals])],
    target: writeOwnEnemy(scenario),
    headshotChance: scenario.headshotChance,
    isTimed: before.isTimed,
  };
}

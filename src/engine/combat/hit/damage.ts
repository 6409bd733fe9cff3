/** The formula: the figure on screen, its breakdown and the optimiser's score all come from here. */

import { damageGoalOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { type DamageGoal, swingOf } from "#engine/model/builds/weapon-goals.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import type { BaseAttack } from "./base-stats.ts";
import { type ElementOrder, typeFactor } from "./elements.ts";
import { meanHitFactor, pelletWeight, plainDamage } from "./hit.ts";
import { burstRate, shotsPerMagazine, sustainedRate, swingRate, wholeShots } from "./rates.ts";
import { type Prepared, prepare, type Setup } from "./setup.ts";

/** One attack's mean damage in a shot, but for its damage types. */
export const untypedDamage = (setup: Setup, attack: BaseAttack, totals: Totals, low = totals) =>
  plainDamage(setup, attack, totals) *
  meanHitFactor(setup, attack, totals, low) *
  pelletWeight(setup, attack, totals);

/** A burst leaves a magazine's ends out, unless every shot is both. */
export const spreadsMagazineEnds = (setup: Setup, goal: DamageGoal, totals: Totals) =>
  goal === "burst"
    ? wholeShots(setup, totals) === 1
    : goal === "singleShot" || goal === "sustained";

/** What bonuses to a magazine's first and last shot make of the figure. */
export function magazineEndsFactor(
  setup: Setup,
  goal: DamageGoal,
  totals: Totals,
  low = totals,
): number {
  if (goal === "firstShot") return 1 + totals[STAT.firstShotDamage];
  const bonus = totals[STAT.firstShotDamage] + totals[STAT.lastShotDamage];
  if (bonus === 0 || !spreadsMagazineEnds(setup, goal, low)) return 1;
  return 1 + bonus / shotsPerMagazine(setup, low);
}

/** Shots or hits in the figure: a second's worth, or one. */
export function goalRate(setup: Setup, goal: DamageGoal, totals: Totals, low = totals): number {
  switch (goal) {
    case "sustained":
      return sustainedRate(setup, totals, low);
    case "burst":
      return burstRate(setup, totals, low);
    case "perSecond":
    case "slidePerSecond":
      return swingRate(setup, totals);
    default:
      return 1;
  }
}

/** From the mean damage of a shot to the figure. */
export const goalFactor = (setup: Setup, goal: DamageGoal, totals: Totals, low = totals) =>
  magazineEndsFactor(setup, goal, totals, low) * goalRate(setup, goal, totals, low);

function meanShot(setup: Setup, totals: Totals, order: ElementOrder): number {
  let damage = 0;
  for (const attack of setup.attacks) {
    const types = typeFactor(attack.shares, totals, order, setup.quantised);
    damage += types * untypedDamage(setup, attack, totals);
  }
  return damage;
}

export const goalValue = ({ setup, totals, order }: Prepared, goal: DamageGoal) =>
  meanShot(setup, totals, order) * goalFactor(setup, goal, totals);

/** Before armour and status damage. */
export const damageFigure = (build: WeaponBuild, goal = damageGoalOf(build)) =>
  goalValue(prepare(build, "dealt", swingOf(goal)), goal);

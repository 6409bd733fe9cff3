/** The damage figures: the hit profile's average shot, times the shots that the figure covers. */

import { damageGoalOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { type DamageGoal, swingOf } from "#engine/model/builds/weapon-goals.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { lesser } from "#engine/shared/numbers.ts";
import type { AttackProfile } from "./attack-profile.ts";
import type { BaseAttack } from "./base-stats.ts";
import { typeFactor } from "./elements.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { burstRate, shotsPerMagazine, sustainedRate, swingRate, wholeShots } from "./rates.ts";
import type { Setup } from "./setup.ts";

/** One attack's mean damage in a shot, before its damage types. */
export function untypedDamage(attack: AttackProfile, statusTypes: number): number {
  const chanceBonus = attack.critPerStatus * statusTypes;
  const hit = attack.damageAt(statusTypes) * attack.meanFactor(chanceBonus);
  return hit * attack.meanWeight * attack.extraHitFactor(chanceBonus);
}

/** Whether first-shot and last-shot bonuses count. Burst DPS has them only with a one-shot magazine. */
export const countsMagazineEnds = (setup: Setup, goal: DamageGoal, totals: Totals) =>
  goal === "burst"
    ? wholeShots(setup, totals) === 1
    : goal === "singleShot" || goal === "sustained";

/** The figure's multiplier from bonuses to a magazine's first and last shot. */
export function magazineEndsFactor(
  setup: Setup,
  goal: DamageGoal,
  totals: Totals,
  low = totals,
): number {
  if (goal === "firstShot") return 1 + totals[STAT.firstShotDamage];
  const bonus = totals[STAT.firstShotDamage] + totals[STAT.lastShotDamage];
  if (bonus === 0 || !countsMagazineEnds(setup, goal, low)) return 1;
  return 1 + bonus / shotsPerMagazine(setup, low);
}

/** The shots or hits that the figure covers: those of one second, or just one. */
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

/** The share of its pellets that the average shot has, where each shot of a magazine adds one. */
export function spooledPelletShare(setup: Setup, goal: DamageGoal, totals: Totals): number {
  if (!setup.pelletsSpool || goal !== "sustained") return 1;
  const { pellets } = setup.attacks[0];
  const shots = shotsPerMagazine(setup, totals);
  let missing = 0;
  for (let shot = 0; shot < shots && shot + 1 < pellets; shot++)
    missing += lesser(1, shots - shot) * (pellets - shot - 1);
  return 1 - missing / (pellets * shots);
}

/** From the mean damage of a shot to the figure. */
export const goalFactor = (setup: Setup, goal: DamageGoal, totals: Totals, low = totals) =>
  magazineEndsFactor(setup, goal, totals, low) *
  spooledPelletShare(setup, goal, totals) *
  goalRate(setup, goal, totals, low);

/** How often an attack of one shot hits. Under steady fire, one that the next shot replaces is cut short. */
export function goalRepeats(
  setup: Setup,
  { repeats }: BaseAttack,
  goal: DamageGoal,
  totals: Totals,
  low = totals,
): number {
  if (!repeats) return 1;
  const { count, onHead, replaces, seconds } = repeats;
  const mean = count + ((onHead || count) - count) * setup.headshotChance;
  if (!replaces || (goal !== "sustained" && goal !== "burst")) return mean;
  return lesser(mean, Math.max(1, 1 / (seconds * goalRate(setup, goal, totals, low))));
}

/** Call `profile.loadDamage` first if the totals have changed. */
export function goalValue({ setup, totals, order, profile }: Prepared, goal: DamageGoal): number {
  let shot = 0;
  for (const attack of profile.attacks) {
    const types = typeFactor(attack.base.shares, totals, order, setup.quantised);
    const repeats = goalRepeats(setup, attack.base, goal, totals);
    shot += types * repeats * untypedDamage(attack, setup.statusTypes);
  }
  return shot * goalFactor(setup, goal, totals);
}

/** Before armour and status damage. */
export const damageFigure = (build: WeaponBuild, goal = damageGoalOf(build)) =>
  goalValue(prepare(build, "dealt", swingOf(goal)), goal);

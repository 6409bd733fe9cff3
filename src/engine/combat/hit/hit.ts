/**
 * What one pellet deals. Where a larger total can lower the result, the function reads that total
 * from `low`. For a build, `low` is `totals`; the optimiser passes the two corners of a range of
 * builds and gets an upper bound from the same code.
 */
import { multiplierOf, STAT, type Totals } from "#engine/model/effects/stats.ts";
import { BODY, type BodyPart } from "#engine/model/enemies/body-parts.ts";
import { atLeastZero, round } from "#engine/shared/numbers.ts";
import type { BaseAttack } from "./base-stats.ts";
import type { Setup } from "./setup.ts";

/** The game stores a weapon's critical multiplier in steps of this size. */
const CRIT_STEP = 32 / 4095;
/** Weak-point damage counts this many times on a head. */
const HEAD_WEAK_POINT_FACTOR = 1.5;

export function comboMultiplier({ rules, combo, maxCombo }: Setup, totals: Totals): number {
  if (maxCombo === 1) return 1;
  const level = Math.max(combo, rules.comboLevel(totals[STAT.initialCombo]));
  return rules.comboMultiplier(Math.min(maxCombo, level));
}

const comboSteps = (setup: Setup, totals: Totals) =>
  Math.min(comboMultiplier(setup, totals), setup.rules.maxComboBonus) - 1;

export const baseDamage = (setup: Setup, attack: BaseAttack, totals: Totals) =>
  atLeastZero(attack.baseDamage + totals[STAT.baseDamage] * setup.flatDamageShare);

/** Serration and its kind, with Condition Overload, which joins them in one of three ways. */
export function damageFactor(setup: Setup, attack: BaseAttack, totals: Totals): number {
  const original =
    totals[STAT.baseDamage] === 0
      ? 1
      : attack.baseDamage / (baseDamage(setup, attack, totals) || 1);
  const plain =
    atLeastZero(1 + totals[STAT.damage] + totals[STAT.originalDamage] * original) *
    multiplierOf(totals, STAT.abilityMultiplier) *
    attack.falloffFactor;
  const overload =
    totals[STAT.damagePerStatus] * (setup.statusTypes + totals[STAT.extraStatusTypes]);
  if (overload <= 0 || attack.conditionOverload === "none") return plain;
  return attack.conditionOverload === "adding"
    ? plain + overload * original * attack.conditionOverloadBase
    : plain * (1 + overload);
}

export const factionFactor = (totals: Totals) => atLeastZero(1 + totals[STAT.factionDamage]);

export const swingFactor = (setup: Setup, totals: Totals) =>
  setup.swingMultiplier * (setup.heavy ? comboMultiplier(setup, totals) : 1);

/** One pellet before damage types, criticals and body part. Status effects grow from this. */
export const plainDamage = (setup: Setup, attack: BaseAttack, totals: Totals) =>
  baseDamage(setup, attack, totals) *
  damageFactor(setup, attack, totals) *
  factionFactor(totals) *
  multiplierOf(totals, STAT.damageMultiplier) *
  swingFactor(setup, totals);

function moddedCrit(setup: Setup, attack: BaseAttack, totals: Totals, added: number, more: number) {
  const perCombo = totals[STAT.critChancePerCombo];
  const bonus = totals[STAT.critChance] + more + (perCombo && perCombo * comboSteps(setup, totals));
  const base = attack.critChance + totals[STAT.baseCritChance] + added;
  return base * (1 + bonus) + totals[STAT.flatCritChance];
}

function moddedStatus(setup: Setup, attack: BaseAttack, totals: Totals, added: number) {
  const perCombo = totals[STAT.statusChancePerCombo];
  const bonus = totals[STAT.statusChance] + (perCombo && perCombo * comboSteps(setup, totals));
  const base = attack.statusChance + totals[STAT.baseStatusChance] + added;
  return atLeastZero(base * (1 + bonus) + totals[STAT.flatStatusChance]);
}

export function critChance(setup: Setup, attack: BaseAttack, totals: Totals, part = BODY): number {
  if (totals[STAT.critChanceSetTo] > 0) return totals[STAT.critChanceSetTo];
  const onWeakPoint = part.kind !== "body";
  if (!onWeakPoint && totals[STAT.bodyCritLock] > 0) return 0;
  const share = totals[STAT.critFromStatus];
  const fromStatus =
    share &&
    Math.min(totals[STAT.critFromStatusCap], share * moddedStatus(setup, attack, totals, 0));
  const more = onWeakPoint ? totals[STAT.weakPointCritChance] : 0;
  const flat = onWeakPoint ? totals[STAT.weakPointFlatCritChance] : 0;
  return atLeastZero(moddedCrit(setup, attack, totals, fromStatus, more) + flat);
}

export function statusChance(setup: Setup, attack: BaseAttack, totals: Totals): number {
  const share = totals[STAT.statusFromCrit];
  const fromCrit =
    share &&
    Math.min(
      totals[STAT.statusFromCritCap],
      share * atLeastZero(moddedCrit(setup, attack, totals, 0, 0)),
    );
  return moddedStatus(setup, attack, totals, fromCrit);
}

export function critMultiplier(setup: Setup, attack: BaseAttack, totals: Totals, low = totals) {
  let base = attack.critMultiplier + totals[STAT.baseCritMultiplier];
  if (totals[STAT.lowCritLimit] > 0 && critChance(setup, attack, low) < totals[STAT.lowCritLimit]) {
    base += totals[STAT.lowCritMultiplier];
  }
  if (setup.quantised) base = round(base / CRIT_STEP) * CRIT_STEP;
  const modded = base * atLeastZero(1 + totals[STAT.critDamage]) + totals[STAT.flatCritDamage];
  return atLeastZero(modded) * multiplierOf(totals, STAT.critDamageMultiplier);
}

/** What each critical tier adds to a hit on this part. */
export const gainPerTier = (attack: BaseAttack, multiplier: number, part: BodyPart) =>
  (part.doublesCrits && !attack.noHeadBonus ? 2 : 1) * multiplier - 1;

/** The Vigilante set can raise a hit that is already critical by one tier. */
const meanTier = (chance: number, totals: Totals) =>
  chance + Math.min(1, totals[STAT.critTierChance]) * Math.min(1, chance);

export function partMultiplier(attack: BaseAttack, totals: Totals, part: BodyPart): number {
  if (attack.radial) return 1;
  if (part.kind === "body") return part.multiplier * atLeastZero(1 + totals[STAT.bodyDamage]);
  const weakPointDamage = atLeastZero(totals[STAT.weakPointDamage]);
  if (part.kind === "weakPoint") return part.multiplier + weakPointDamage;
  const head = attack.noHeadBonus ? 1 : part.multiplier + HEAD_WEAK_POINT_FACTOR * weakPointDamage;
  return head * atLeastZero(1 + totals[STAT.headshotDamage]);
}

/** The mean of body part × critical for hits on one part. */
function meanPartFactor(
  setup: Setup,
  attack: BaseAttack,
  totals: Totals,
  low: Totals,
  part: BodyPart,
): number {
  const gain = gainPerTier(attack, critMultiplier(setup, attack, totals, low), part);
  const best = gain >= 0 ? totals : low;
  let factor = atLeastZero(1 + meanTier(critChance(setup, attack, best, part), best) * gain);
  if (totals[STAT.nonCritDamage] > 0) {
    factor += totals[STAT.nonCritDamage] * (1 - Math.min(1, critChance(setup, attack, low, part)));
  }
  return factor * partMultiplier(attack, totals, part);
}

/** Explosions never hit a head. */
export const headShare = (setup: Setup, attack: BaseAttack) =>
  attack.radial ? 0 : setup.headshotChance;

/** The mean of body part × critical over the scenario's mix of body shots and headshots. */
export function meanHitFactor(setup: Setup, attack: BaseAttack, totals: Totals, low = totals) {
  const heads = headShare(setup, attack);
  let factor = 0;
  if (heads < 1) factor += (1 - heads) * meanPartFactor(setup, attack, totals, low, BODY);
  if (heads > 0) factor += heads * meanPartFactor(setup, attack, totals, low, setup.head);
  return factor;
}

export function multishot(attack: BaseAttack, totals: Totals): number {
  if (totals[STAT.multishotLock] > 0) return attack.pellets;
  const base = attack.pellets + totals[STAT.baseMultishot];
  return atLeastZero(base * (1 + totals[STAT.multishot]) + totals[STAT.flatMultishot]);
}

/** How many plain pellets' worth of damage one shot brings. */
export function pelletWeight(setup: Setup, attack: BaseAttack, totals: Totals): number {
  const pellets = multishot(attack, totals);
  const extra = totals[STAT.extraPelletDamage] * atLeastZero(pellets - attack.pellets);
  return (pellets + extra) * (attack.onlyOnHeadshot ? setup.headshotChance : 1);
}

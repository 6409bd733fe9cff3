/** What a weapon's status effects are made of. What they then do is the rule set's. */
import { damageVector, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { multiplierOf, STAT, type Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero, sum } from "#engine/shared/numbers.ts";
import type { BaseAttack } from "./base-stats.ts";
import { type ElementOrder, typeShares } from "./elements.ts";
import { factionFactor } from "./hit.ts";
import { fireRate } from "./rates.ts";
import type { Setup } from "./setup.ts";

/** Internal Bleeding and its kind work twice as often below this fire rate. */
const SLOW_FIRE_RATE = 2.5;

/** Each tick's share of the hit that caused it. Blast is a single delayed hit. */
const TICK_SHARES = Float64Array.from(
  damageVector({
    slash: 0.35,
    heat: 0.5,
    electricity: 0.5,
    toxin: 0.5,
    gas: 0.5,
    blast: 0.3,
  }),
);

/** Each type's chance to be drawn when a hit causes a status effect. */
export function procWeights(attack: BaseAttack, totals: Totals, order: ElementOrder): Float64Array {
  const shares = typeShares(attack.shares, totals, order, new Float64Array(TYPE_COUNT));
  const total = sum(shares);
  return shares.map((share) => (total > 0 ? share / total : 0));
}

/** One tick for each point of the hit without its damage types. Faction damage counts a second time. */
export function tickShare(totals: Totals, type: number): number {
  const bonus =
    totals[STAT.statusDamage] + (type === STAT.toxin ? totals[STAT.toxinStatusDamage] : 0);
  const element = type === STAT.slash || type === STAT.blast ? 0 : totals[type];
  return (
    TICK_SHARES[type] *
    atLeastZero(1 + element) *
    factionFactor(totals) *
    atLeastZero(1 + bonus) *
    multiplierOf(totals, STAT.statusDamageMultiplier)
  );
}

export const doesDamage = (type: number) => TICK_SHARES[type] > 0;

export const durationScale = (totals: Totals) => atLeastZero(1 + totals[STAT.statusDuration]);

/** A beam merges its pellets into one hit, with their summed damage and status chance. */
export const mergedStatusChance = (chance: number, pellets: number) => chance * pellets;

/** The chance that an Impact proc brings another. */
export function followUpChances(setup: Setup, totals: Totals, low = totals) {
  const slow = Number(fireRate(setup, low) < SLOW_FIRE_RATE);
  return {
    slash: totals[STAT.slashOnImpact] + slow * totals[STAT.slowSlashOnImpact],
    magnetic: totals[STAT.magneticOnImpact] + slow * totals[STAT.slowMagneticOnImpact],
  };
}

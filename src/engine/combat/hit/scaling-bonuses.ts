/** Bonuses whose size comes from another of the weapon's figures. `low` is explained in formula.ts. */
import { FIRST_ELEMENT, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { multiplierOf, STAT, type Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero, ceil, clamp, lesser, round } from "#engine/shared/numbers.ts";
import type { BaseAttack } from "./base-stats.ts";
import type { Setup } from "./setup.ts";

/** Primary Compression leaves this share of the radius. */
export const COMPRESSED_RADIUS = 0.2;

/** The metres of radius that Primary Compression trades for damage and ammo. */
export const metresCompressed = ({ compressibleMetres }: Setup, totals: Totals) =>
  (1 - COMPRESSED_RADIUS) * compressibleMetres * atLeastZero(1 + totals[STAT.blastRadius]);

export function moddedMagazine(rounds: number, totals: Totals): number {
  const base = Math.max(1, rounds + totals[STAT.baseMagazine]);
  const modded = base * (1 + totals[STAT.magazine]) + totals[STAT.flatMagazine];
  return Math.max(1, round(modded * multiplierOf(totals, STAT.magazineMultiplier)));
}

/** Primary Plated Round, after a reload of the whole magazine. */
export function damageFromMagazine({ reloadedRounds }: Setup, totals: Totals): number {
  const bonus = totals[STAT.damageFromMagazine];
  if (bonus === 0 || reloadedRounds === 0) return 0;
  return bonus * Math.sqrt(5 * moddedMagazine(reloadedRounds, totals));
}

const MOST_FROM_PUNCTURE = 50;

/** Melee Doughty: so much for each 10% chance of a Puncture status, rounded to a tenth. */
export function critDamageFromPuncture(
  { shares }: BaseAttack,
  statusChance: number,
  totals: Totals,
  low: Totals,
): number {
  const puncture = atLeastZero(shares[STAT.puncture] * (1 + totals[STAT.puncture]));
  if (puncture === 0) return 0;
  let all = puncture;
  for (let type = 0; type < TYPE_COUNT; type++) {
    if (type === STAT.puncture) continue;
    all += atLeastZero(shares[type] + low[type] * (type < FIRST_ELEMENT ? shares[type] : 1));
  }
  const tenths = (10 * statusChance * puncture) / all;
  return lesser(round(10 * tenths * totals[STAT.critDamageFromPuncture]) / 10, MOST_FROM_PUNCTURE);
}

/** What each hit adds to the critical chance under Secondary Enervate. */
export const CRIT_PER_HIT = 0.1;
const MOST_BIG_CRITS = 16;
const oddsOfBigCrits = new Float64Array(MOST_BIG_CRITS);

/**
 * Secondary Enervate's mean bonus, which starts again after `resetAfter` hits of tier 2 or more.
 * As in the wiki's table, it is that of a run of the mean length.
 */
export function meanCritRamp(chance: number, resetAfter: number): number {
  const last = clamp(ceil(resetAfter), 1, MOST_BIG_CRITS) - 1;
  // By the number of big criticals so far, the chance that a run has come this far.
  const odds = oddsOfBigCrits.fill(0);
  odds[0] = 1;
  let hits = 0;
  for (let hit = 0, running = 1; running > 1e-9; hit++) {
    hits += running;
    const big = lesser(chance + CRIT_PER_HIT * hit - 1, 1);
    if (big <= 0) continue;
    running -= odds[last] * big;
    for (let count = last; count > 0; count--) odds[count] += (odds[count - 1] - odds[count]) * big;
    odds[0] *= 1 - big;
  }
  return (CRIT_PER_HIT * (hits - 1)) / 2;
}

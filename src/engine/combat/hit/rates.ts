/** How often a weapon fires. `low` is explained in formula.ts. */
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero, ceil, clamp, floor, round } from "#engine/shared/numbers.ts";
import type { Setup } from "./setup.ts";

const MIN_FIRE_RATE = 0.05;
const MAX_SEMI_AUTO_RATE = 10;
const MIN_CHARGE_SPEED = 0.1;
const MIN_RECHARGE_DELAY = 0.5;
const MAX_AMMO_EFFICIENCY = 0.75;
/** Keeps a time finite under a penalty of 100% or more. */
const MIN_SPEED = 0.01;

function rateBonus(setup: Setup, totals: Totals): number {
  if (setup.trigger === "melee") return totals[STAT.attackSpeed];
  return totals[STAT.fireRateLock] > 0 ? 0 : totals[STAT.fireRate];
}

/** The modded fire rate or attack speed, before charging, bursts and the cap on semi-automatics. */
export const fireRate = (setup: Setup, totals: Totals) =>
  Math.max(MIN_FIRE_RATE, setup.fireRate * (1 + rateBonus(setup, totals)));

export const chargeSeconds = (setup: Setup, totals: Totals) =>
  setup.chargeSeconds /
  Math.max(MIN_CHARGE_SPEED, 1 + rateBonus(setup, totals) + totals[STAT.chargeRate]);

export const shortened = (seconds: number, speedBonus: number) =>
  seconds / Math.max(MIN_SPEED, 1 + speedBonus);

/** Magazine bonuses do not reach the rounds of an Incarnon form. */
export function magazineSize(setup: Setup, totals: Totals): number {
  if (setup.magazine === 0) return Number.POSITIVE_INFINITY;
  if (setup.incarnon) return setup.magazine;
  const base = Math.max(1, setup.magazine + totals[STAT.baseMagazine]);
  return Math.max(1, round(base * (1 + totals[STAT.magazine]) + totals[STAT.flatMagazine]));
}

export function shotsPerMagazine(setup: Setup, totals: Totals): number {
  const saved = setup.incarnon ? 0 : clamp(totals[STAT.ammoEfficiency], 0, MAX_AMMO_EFFICIENCY);
  return Math.max(1, magazineSize(setup, totals) / (setup.ammoPerShot * (1 - saved)));
}

/** Reload speed shortens only a battery's delay, not the recharge itself. */
export function reloadSeconds(setup: Setup, totals: Totals, low = totals): number {
  const seconds = shortened(setup.reloadSeconds, totals[STAT.reloadSpeed]);
  if (setup.rechargeRate === 0) return seconds;
  const delay = Math.max(Math.min(MIN_RECHARGE_DELAY, setup.reloadSeconds), seconds);
  return delay + magazineSize(setup, low) / setup.rechargeRate;
}

/** Fire rate shortens the gaps inside a burst, but a penalty does not lengthen them. */
export const burstDelay = (setup: Setup, totals: Totals) =>
  setup.burstDelay / (1 + atLeastZero(rateBonus(setup, totals)));

/** Shots a second while there is ammo in the magazine. */
export function shotRate(setup: Setup, totals: Totals): number {
  if (setup.trigger === "bow") {
    return 1 / (chargeSeconds(setup, totals) + reloadSeconds(setup, totals));
  }
  const rate = fireRate(setup, totals);
  const interval = setup.fireRate === 0 ? 0 : 1 / rate;
  const charge = setup.chargeSeconds && chargeSeconds(setup, totals);
  if (setup.burst > 1) {
    return setup.burst / (charge + interval + setup.burst * burstDelay(setup, totals));
  }
  if (charge > 0) return 1 / (charge + interval);
  return setup.trigger === "semi" ? Math.min(rate, MAX_SEMI_AUTO_RATE) : rate;
}

/** A bow's reload is part of every shot, and some weapons never run dry. */
export const stopsToReload = (setup: Setup) =>
  setup.trigger !== "bow" && setup.magazine > 0 && setup.ammoPerShot > 0;

/** What a reload adds to the wait between two shots. Some weapons start it without that wait. */
export const reloadPause = (setup: Setup, totals: Totals, low: Totals, interval: number) =>
  reloadSeconds(setup, totals, low) - (setup.reloadsAtOnce ? interval : 0);

/** Shots a second over many magazines. */
export function sustainedRate(setup: Setup, totals: Totals, low = totals): number {
  const rate = shotRate(setup, totals);
  if (!stopsToReload(setup)) return rate;
  const pause = reloadPause(setup, totals, low, 1 / rate);
  return 1 / (1 / rate + pause / shotsPerMagazine(setup, pause >= 0 ? totals : low));
}

export const wholeShots = (setup: Setup, totals: Totals) => floor(shotsPerMagazine(setup, totals));

/** A charged shot leaves at the end of its interval, any other at the start. */
const secondsToEmpty = (setup: Setup, shots: number, rate: number) =>
  (setup.chargeSeconds > 0 ? shots : shots - 1) / rate;

/** Shots a second in the player's burst window, which a reload may interrupt. */
export function burstRate(setup: Setup, totals: Totals, low = totals): number {
  const rate = shotRate(setup, totals);
  const window = setup.burstWindow;
  if (window === 0 || !stopsToReload(setup)) return rate;

  const shots = wholeShots(setup, totals);
  if (window < secondsToEmpty(setup, wholeShots(setup, low), rate)) return rate;

  // A reload is never quicker than the wait between two shots.
  const pause = Math.max(reloadSeconds(setup, totals, low), 1 / rate);
  const cycle = secondsToEmpty(setup, shots, rate) + pause;
  const cycles = floor(window / cycle);
  const rest = (window - cycles * cycle) * rate;
  const last = Math.min(shots, setup.chargeSeconds > 0 ? floor(rest) : Math.max(ceil(rest), 0));
  const counted = (cycles * shots + last) / window;

  const mayOutlastWindow = window < secondsToEmpty(setup, shots, shotRate(setup, low));
  return mayOutlastWindow ? Math.max(rate, counted) : counted;
}

/** Ordinary hits' worth of damage a second. */
export const swingRate = (setup: Setup, totals: Totals) =>
  fireRate(setup, totals) * setup.stanceRate;

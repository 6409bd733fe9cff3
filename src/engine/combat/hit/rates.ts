/** How often a weapon fires. `low` is explained in formula.ts. */
import { multiplierOf, STAT, type Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero, ceil, clamp, floor, lesser } from "#engine/shared/numbers.ts";
import { metresCompressed, moddedMagazine } from "./scaling-bonuses.ts";
import type { Setup } from "./setup.ts";

const MIN_FIRE_RATE = 0.05;
const MAX_SEMI_AUTO_RATE = 10;
const MIN_CHARGE_SPEED = 0.1;
const MIN_RECHARGE_DELAY = 0.5;
const MAX_AMMO_EFFICIENCY = 0.75;
/** Keeps a time finite under a penalty of 100% or more. */
const MIN_SPEED = 0.01;
const REVERT_SECONDS = 1;
/** Keeps a count of shots finite under infinite ammo. */
const MOST_SHOTS = 10_000;

function rateBonus(setup: Setup, totals: Totals): number {
  const isMelee = setup.trigger === "melee";
  if (!isMelee && totals[STAT.fireRateLock] > 0) return 0;
  const bonus = totals[isMelee ? STAT.attackSpeed : STAT.fireRate];
  if (totals[STAT.fireRateMultiplier] === 0 || bonus <= -1) return bonus;
  return (1 + bonus) * multiplierOf(totals, STAT.fireRateMultiplier) - 1;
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
  return setup.incarnon ? setup.magazine : moddedMagazine(setup.magazine, totals);
}

/** The shots that a magazine pays for. Ammo efficiency does not reach the rounds of an Incarnon form. */
function paidShots(setup: Setup, totals: Totals): number {
  if (setup.wholeMagazine === "damage") return 1;
  const perMetre = totals[STAT.ammoEfficiencyPerMetre];
  const efficiency =
    totals[STAT.ammoEfficiency] + (perMetre && perMetre * metresCompressed(setup, totals));
  const saved = setup.incarnon ? 0 : clamp(efficiency, 0, MAX_AMMO_EFFICIENCY);
  return Math.max(1, magazineSize(setup, totals) / (setup.ammoPerShot * (1 - saved)));
}

/** Infinite ammo reaches neither an Incarnon form nor a pull that fires the whole magazine. */
const hasInfiniteAmmo = (setup: Setup, totals: Totals) =>
  totals[STAT.infiniteAmmo] > 0 && !setup.incarnon && setup.wholeMagazine === undefined;

export const shotsPerMagazine = (setup: Setup, totals: Totals) =>
  hasInfiniteAmmo(setup, totals) ? Number.POSITIVE_INFINITY : paidShots(setup, totals);

export const wholeShots = (setup: Setup, totals: Totals) =>
  lesser(floor(shotsPerMagazine(setup, totals)), MOST_SHOTS);

/** What one shot takes from the magazine. It is 0 while ammo is infinite. */
export const ammoPerShot = (setup: Setup, totals: Totals) =>
  setup.magazine > 0 ? magazineSize(setup, totals) / shotsPerMagazine(setup, totals) : 0;

/** The shots of one trigger pull. */
export const burstSize = (setup: Setup, totals: Totals) =>
  setup.wholeMagazine === "burst" ? wholeShots(setup, totals) : setup.burst;

/** A shot that takes the whole magazine deals its listed damage for each round. */
export const roundsInShot = (setup: Setup, totals: Totals) =>
  setup.wholeMagazine === "damage" ? magazineSize(setup, totals) : 1;

/** Going into an Incarnon form, and coming out of it. */
export const transformSeconds = (setup: Setup, totals: Totals) => ({
  into: shortened(setup.secondsToTransform, totals[STAT.reloadSpeed]),
  out: setup.incarnon ? shortened(REVERT_SECONDS, totals[STAT.reloadSpeed]) : 0,
});

/** Reload speed shortens only a battery's delay, not the recharge itself. */
export function reloadSeconds(setup: Setup, totals: Totals, low = totals): number {
  const { shellReload } = setup;
  const unmodded = shellReload
    ? shellReload.fixed + shellReload.perShell * magazineSize(setup, low)
    : setup.reloadSeconds;
  const seconds = shortened(unmodded, totals[STAT.reloadSpeed]);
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
  const burst = burstSize(setup, totals);
  if (burst > 1 || setup.wholeMagazine === "burst")
    return burst / (charge + interval + burst * burstDelay(setup, totals));
  if (charge > 0) return 1 / (charge + interval);
  return setup.trigger === "semi" ? Math.min(rate, MAX_SEMI_AUTO_RATE) : rate;
}

/** A bow's reload is part of every shot, though its Incarnon rounds run out. Some weapons never run dry. */
export const stopsToReload = (setup: Setup) =>
  (setup.trigger !== "bow" || setup.incarnon) && setup.magazine > 0 && setup.ammoPerShot > 0;

/** From a magazine's end to the next one's start. An Incarnon form's rounds come by transforming twice. */
const refillSeconds = (setup: Setup, totals: Totals, low = totals) =>
  setup.incarnon
    ? shortened(setup.secondsToTransform + REVERT_SECONDS, totals[STAT.reloadSpeed])
    : reloadSeconds(setup, totals, low);

/** What a refill adds to the wait between two shots. Some weapons start it without that wait. */
export const reloadPause = (setup: Setup, totals: Totals, low: Totals, interval: number) =>
  refillSeconds(setup, totals, low) - (setup.reloadsAtOnce ? interval : 0);

/** The share of the fire rate that follows shot number `shot` of a held trigger, counted from 0. */
export function spoolFactor({ spool }: Pick<Setup, "spool">, shot: number): number {
  if (!spool) return 1;
  const factor = spool.start + shot * spool.step;
  return spool.step < 0 ? Math.max(spool.end, factor) : Math.min(spool.end, factor);
}

export function spoolWaitsOf(mode: Pick<Setup, "spool">): Float64Array {
  const { spool } = mode;
  const shots = spool?.step ? ceil((spool.end - spool.start) / spool.step) : 0;
  const waits = new Float64Array(shots + 1);
  for (let shot = 0; shot < shots; shot++)
    waits[shot + 1] = waits[shot] + 1 / spoolFactor(mode, shot);
  return waits;
}

/** How long a held trigger's first `shots` shots take, in waits at the listed rate. */
export function spooledWaits(setup: Setup, shots: number): number {
  const { spoolWaits } = setup;
  const counted = lesser(Math.floor(shots), spoolWaits.length - 1);
  return spoolWaits[counted] + (shots - counted) / spoolFactor(setup, counted);
}

/** The mean of those waits over a magazine. A reload starts the spool again. */
function meanWait(setup: Setup, totals: Totals, low: Totals): number {
  const { spool } = setup;
  if (!spool) return 1;
  const shots = shotsPerMagazine(setup, spool.step > 0 ? totals : low);
  return Number.isFinite(shots) ? spooledWaits(setup, shots) / shots : 1 / spool.end;
}

/** Shots a second over many magazines. With a `wait` of 1, as if the weapon did not spool. */
export function sustainedRate(
  setup: Setup,
  totals: Totals,
  low = totals,
  wait = meanWait(setup, totals, low),
): number {
  const rate = shotRate(setup, totals);
  if (!stopsToReload(setup)) return rate;
  const pause = reloadPause(setup, totals, low, 1 / rate);
  return 1 / (wait / rate + pause / shotsPerMagazine(setup, pause >= 0 ? totals : low));
}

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
  const pause = Math.max(refillSeconds(setup, totals, low), 1 / rate);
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

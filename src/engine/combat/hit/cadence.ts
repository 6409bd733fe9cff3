/** When each shot or swing lands, and how hard. A melee combo is a magazine with no reload. */
import type { StanceCombo } from "#engine/model/catalogue/types.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { floor } from "#engine/shared/numbers.ts";
import {
  burstDelay,
  chargeSeconds,
  fireRate,
  magazineSize,
  reloadSeconds,
  shotRate,
  shotsPerMagazine,
  stopsToReload,
} from "./rates.ts";
import type { Setup } from "./setup.ts";

export interface Cadence {
  /** Seconds to the first shot. */
  start: number;
  /** Mean seconds from shot to shot. */
  interval: number;
  burst: number;
  burstDelay: number;
  /** Added to the interval after the last shot of a magazine. */
  pause: number;
  /** For each shot of a magazine: its multiple of a plain shot, and the statuses that it forces. */
  strengths: Float64Array;
  forced: (readonly number[])[];
  /** 0 where there is no ammo to count. */
  magazine: number;
}

export const BEAM_RAMP = { from: 0.2, seconds: 0.6 };

/** When each hit lands inside a combo is unknown, so they are spaced evenly. */
export const swingSeconds = (setup: Setup, totals: Totals, combo: StanceCombo | undefined) =>
  (combo ? combo.seconds / combo.hits.length : 1) / fireRate(setup, totals);

function meleeCadence(setup: Setup, totals: Totals, combo: StanceCombo | undefined): Cadence {
  const hits = combo?.hits ?? [{ multiplier: 1, forcedProcs: [] }];
  return {
    start: 0,
    interval: swingSeconds(setup, totals, combo),
    burst: 1,
    burstDelay: 0,
    pause: 0,
    strengths: Float64Array.from(hits, ({ multiplier }) => multiplier),
    forced: hits.map(({ forcedProcs }) => forcedProcs.map((type) => STAT[type])),
    magazine: 0,
  };
}

export function cadenceOf(setup: Setup, totals: Totals, combo: StanceCombo | undefined): Cadence {
  if (setup.trigger === "melee") return meleeCadence(setup, totals, combo);

  const interval = 1 / shotRate(setup, totals);
  const reloads = stopsToReload(setup);
  const strengths = new Float64Array(reloads ? floor(shotsPerMagazine(setup, totals)) : 1).fill(1);
  if (reloads && setup.trigger === "held") {
    for (let shot = 0; shot < strengths.length && shot * interval < BEAM_RAMP.seconds; shot++) {
      strengths[shot] =
        BEAM_RAMP.from + ((1 - BEAM_RAMP.from) * shot * interval) / BEAM_RAMP.seconds;
    }
  }
  if (setup.magazine > 0 && setup.ammoPerShot > 0) {
    strengths[0] *= 1 + totals[STAT.firstShotDamage];
    strengths[strengths.length - 1] *= 1 + totals[STAT.lastShotDamage];
  }
  return {
    start: chargeSeconds(setup, totals),
    interval,
    burst: setup.burst,
    burstDelay: burstDelay(setup, totals),
    pause: reloads ? reloadSeconds(setup, totals) - (setup.reloadsAtOnce ? interval : 0) : 0,
    strengths,
    forced: [],
    magazine: reloads ? magazineSize(setup, totals) : 0,
  };
}

const cycleOf = ({ strengths, interval, pause }: Cadence) => strengths.length * interval + pause;

/** From shot to shot, with a share of the reload. */
export const meanInterval = (cadence: Cadence) => cycleOf(cadence) / cadence.strengths.length;

/** Seconds from the start of the fight to shot number `shot`, counted from 0. */
export function shotTime(cadence: Cadence, shot: number): number {
  const { start, interval, burst, strengths } = cadence;
  const position = shot % strengths.length;
  const inBurst = position % burst;
  const magazines = (shot - position) / strengths.length;
  return (
    start +
    magazines * cycleOf(cadence) +
    (position - inBurst) * interval +
    inBurst * cadence.burstDelay
  );
}

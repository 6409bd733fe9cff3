/** When each shot or swing lands, and how hard. */
import type { HitProfile } from "./hit-profile.ts";

export const BEAM_RAMP = { from: 0.2, seconds: 0.6 };

/** For each shot of a magazine or hit of a stance combo, its multiple of a plain one. */
export function shotStrengths(profile: HitProfile): Float64Array {
  const { setup, interval, shots } = profile;
  if (setup.stance) return Float64Array.from(setup.stance.hits, ({ multiplier }) => multiplier);
  const strengths = new Float64Array(shots).fill(1);
  if (profile.isBeam && profile.magazine > 0) {
    for (let shot = 0; shot < shots && shot * interval < BEAM_RAMP.seconds; shot++) {
      strengths[shot] =
        BEAM_RAMP.from + ((1 - BEAM_RAMP.from) * shot * interval) / BEAM_RAMP.seconds;
    }
  }
  strengths[0] *= 1 + profile.firstShotBonus;
  strengths[shots - 1] *= 1 + profile.lastShotBonus;
  return strengths;
}

/** From shot to shot, with a share of the reload. */
export const meanInterval = ({ interval, pause, shots }: HitProfile) => interval + pause / shots;

/** Seconds from the start of the fight to shot number `shot`, counted from 0. */
export function shotTime(profile: HitProfile, shot: number): number {
  const { start, interval, shots, pause, burstDelay, setup } = profile;
  const magazines = Math.floor(shot / shots);
  const position = (shot - magazines * shots) | 0;
  const inBurst = position % setup.burst;
  return (
    start +
    magazines * (shots * interval + pause) +
    (position - inBurst) * interval +
    inBurst * burstDelay
  );
}

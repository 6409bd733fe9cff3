/** When each shot or swing lands, and how hard. */
import type { HitProfile } from "./hit-profile.ts";
import { spooledWaits } from "./rates.ts";
import type { Setup } from "./setup.ts";

export const BEAM_RAMP_SECONDS = 0.6;

/** A beam's share of its damage after so long on one target; 1 for any other weapon. */
export const rampAt = ({ trigger, beamRampStart }: Setup, secondsOnTarget: number) =>
  trigger !== "held" || secondsOnTarget >= BEAM_RAMP_SECONDS
    ? 1
    : beamRampStart + ((1 - beamRampStart) * secondsOnTarget) / BEAM_RAMP_SECONDS;

/** For each shot of a magazine or hit of a stance combo, its multiple of a plain one. */
export function shotStrengths(profile: HitProfile): Float64Array {
  const { setup, interval, shots } = profile;
  if (setup.stance) return Float64Array.from(setup.stance.hits, ({ multiplier }) => multiplier);
  const strengths = new Float64Array(shots).fill(1);
  if (profile.isBeam && profile.magazine > 0) {
    for (let shot = 0; shot < shots && shot * interval < BEAM_RAMP_SECONDS; shot++)
      strengths[shot] = rampAt(setup, shot * interval);
  }
  strengths[0] *= 1 + profile.firstShotBonus;
  strengths[shots - 1] *= 1 + profile.lastShotBonus;
  return strengths;
}

/** From shot to shot, with a share of the spool and of the reload. */
export const meanInterval = ({ setup, interval, pause, shots, magazine }: HitProfile) =>
  magazine > 0 ? (interval * spooledWaits(setup, shots) + pause) / shots : interval;

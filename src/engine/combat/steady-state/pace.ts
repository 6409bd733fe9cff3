/**
 * Shots as a smooth function of time. Luck moves the killing blow by about half a shot either way,
 * so a shot counts half when it lands and the count rises evenly to the next. For a range of
 * builds, no build in it has landed more shots, or stronger ones, at any time.
 */

import { atLeastZero, sum } from "#engine/shared/numbers.ts";
import { BEAM_RAMP_SECONDS } from "../hit/cadence.ts";
import type { HitProfile } from "../hit/hit-profile.ts";

/** The first shot is spread over this long, so that builds which both kill in one shot can still be ranked. */
export const LEAD_SECONDS = 0.001;
/** Older ticks are summed in blocks, each this share of its age. */
const BLOCK_SHARE = 0.25;

/** Seconds from shot to shot in a whole fight: while the weapon fires, and with a share of its pauses. */
export interface Rhythm {
  firingInterval: number;
  interval: number;
}

export class Pace {
  /** Seconds to the first shot, and on average from one to the next. */
  start = 0;
  interval = 1;
  private firstBonus = 0;
  private lastBonus = 0;
  private rhythm: Rhythm | undefined = undefined;
  private rampShots: number | undefined = undefined;
  private readonly profile: HitProfile;
  /** The mean strength of a stance combo's hits. */
  private readonly meanSwing: number;
  /** The variance of their strengths, over the square of the mean. */
  readonly unevenness: number;

  constructor(profile: HitProfile) {
    this.profile = profile;
    const strengths = profile.setup.stance?.hits.map(({ multiplier }) => multiplier) ?? [1];
    this.meanSwing = sum(strengths) / strengths.length;
    const squares = sum(strengths.map((strength) => strength ** 2));
    this.unevenness = (strengths.length * squares) / sum(strengths) ** 2 - 1;
  }

  /** With `rampShots`, a beam starts its ramp again that often, whatever this enemy's life. */
  follow(rhythm: Rhythm, rampShots: number | undefined): void {
    this.rhythm = rhythm;
    this.rampShots = rampShots;
  }

  /** Reads the profile as it is loaded now. */
  update(): void {
    const { profile } = this;
    const { interval, pause, shots, fewestShots } = profile;
    this.lastBonus = profile.lastShotBonus;
    this.firstBonus = profile.firstShotBonus * (fewestShots === 1 ? 1 + this.lastBonus : 1);
    // Each shot takes its share of the reload, and lands at the end of its time.
    this.interval = this.rhythm?.interval ?? interval + pause / (pause >= 0 ? shots : fewestShots);
    this.start = this.interval;
  }

  shotsBy(seconds: number): number {
    const elapsed = seconds - this.start;
    if (elapsed < 0) return atLeastZero(0.5 + (0.5 * elapsed) / LEAD_SECONDS);
    return elapsed / this.interval + 0.5;
  }

  /** The ticks by `seconds`, if every shot left one stack: `count` a second apart, the first after `delay`. */
  ticksBy(seconds: number, delay: number, count: number): number {
    const oldest = seconds - delay - this.start + LEAD_SECONDS;
    let ticks = 0;
    for (let age = 0; age < count && age < oldest; ) {
      const block = Math.max(1, Math.floor(age * BLOCK_SHARE));
      ticks += Math.min(block, count - age) * this.shotsBy(seconds - delay - age - (block - 1) / 2);
      age += block;
    }
    return ticks;
  }

  /** The summed strength of the first `shots` shots, before a beam's ramp. */
  strengthOf(shots: number): number {
    return shots * this.meanStrength;
  }

  /** Of a whole fight's time. */
  get firingShare(): number {
    return this.rhythm ? this.rhythm.firingInterval / this.rhythm.interval : 1;
  }

  /** Of one shot, over a whole magazine or combo. */
  get meanStrength(): number {
    return this.meanSwing + (this.firstBonus + this.lastBonus) / this.profile.fewestShots;
  }

  /** A beam's mean strength in its first `seconds`. It starts again after a reload, at the unmodded rate. */
  rampOver(seconds: number): number {
    const { isBeam, magazine, shots, setup } = this.profile;
    if (!isBeam || magazine === 0) return 1;
    const { rhythm, rampShots } = this;
    const elapsed = atLeastZero(
      rampShots === undefined ? seconds : (rampShots - 0.5) * this.interval,
    );
    const held = rhythm ? elapsed * this.firingShare : Math.min(elapsed, shots / setup.fireRate);
    const share = held / BEAM_RAMP_SECONDS;
    const from = setup.beamRampStart;
    return from + (1 - from) * (share < 1 ? share / 2 : 1 - 0.5 / share);
  }
}

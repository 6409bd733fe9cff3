/**
 * Shots as a smooth function of time. Luck moves the killing blow by about half a shot either way,
 * so a shot counts half when it lands and the count rises evenly to the next. For a range of
 * builds, no build in it has landed more shots, or stronger ones, at any time.
 */

import { atLeastZero, sum } from "#engine/shared/numbers.ts";
import { BEAM_RAMP_SECONDS } from "../hit/cadence.ts";
import type { HitProfile } from "../hit/hit-profile.ts";

/** A `first` kill starts with a full magazine and ends at the death. A `repeated` one is one of many, and ends when the next enemy can be shot. */
export type Kill = "first" | "repeated";

/** The first shot is spread over this long, so that builds which both kill in one shot can still be ranked. */
export const LEAD_SECONDS = 0.001;
/** Older ticks are summed in blocks, each this share of its age. */
const BLOCK_SHARE = 0.25;
/** Luck decides whether a kill near the end of a magazine needs the reload, so it is spread over this share of one. */
const RELOAD_SPREAD = 0.3;

/** Seconds from shot to shot in a whole fight: while the weapon fires, and with a share of its pauses. */
export interface Rhythm {
  firingInterval: number;
  interval: number;
}

export class Pace {
  /** Seconds to the first shot, and on average from one to the next. */
  start = 0;
  interval = 1;
  private burst = 1;
  /** How far ahead of even spacing a burst's shots can be. */
  private burstLead = 0;
  private shots = 1;
  /** The shots that a reload is spread over, and how many of them are of the next magazine. */
  private slowed = 1;
  private carried = 0;
  /** Seconds for the shots before those, and for the whole magazine with its reload. */
  private firing = 0;
  private cycle = 1;
  private firstBonus = 0;
  private lastBonus = 0;
  private rhythm: Rhythm | undefined = undefined;
  private rampShots: number | undefined = undefined;
  private readonly profile: HitProfile;
  private readonly isRepeated: boolean;
  /** For each hit of a stance combo, the summed strength of the hits before it. */
  private readonly swung: Float64Array;
  /** The variance of their strengths, over the square of the mean. */
  readonly unevenness: number;

  constructor(profile: HitProfile, kill: Kill) {
    this.profile = profile;
    this.isRepeated = kill === "repeated";
    const strengths = profile.setup.stance?.hits.map(({ multiplier }) => multiplier) ?? [1];
    this.swung = Float64Array.from({ length: strengths.length + 1 }, (_, hit) =>
      sum(strengths.slice(0, hit)),
    );
    const squares = sum(strengths.map((strength) => strength ** 2));
    this.unevenness = (strengths.length * squares) / sum(strengths) ** 2 - 1;
  }

  /** For repeated kills. With `rampShots`, a beam starts its ramp again that often, whatever this enemy's life. */
  follow(rhythm: Rhythm, rampShots: number | undefined): void {
    this.rhythm = rhythm;
    this.rampShots = rampShots;
  }

  /** Reads the profile as it is loaded now. */
  update(): void {
    const { profile } = this;
    const { burst, interval, pause, fewestShots } = profile;
    this.interval = interval;
    this.start = profile.start;
    this.shots = pause >= 0 ? profile.shots : fewestShots;
    this.lastBonus = profile.lastShotBonus;
    this.firstBonus = profile.firstShotBonus * (fewestShots === 1 ? 1 + this.lastBonus : 1);

    if (this.isRepeated) {
      // Each shot takes its share of the reload, and lands at the end of its time.
      this.start =
        this.cycle =
        this.interval =
          this.rhythm?.interval ?? interval + pause / this.shots;
      this.shots = 1;
      return;
    }

    this.slowed = burst === 1 ? Math.max(1, RELOAD_SPREAD * (this.shots - 1)) : 1;
    this.carried = (this.slowed - 1) / 2;
    const last = this.shots - this.slowed;
    this.firing = last * interval;
    this.cycle = this.shots * interval + pause;
    if (burst === 1) return;
    // Where a burst falls depends on the magazine, so a range of magazines takes the earliest case.
    const isSettled = fewestShots === profile.shots;
    this.burst = isSettled ? burst : 1;
    this.burstLead = isSettled ? 0 : (burst - 1) * (interval - profile.burstDelay);
    this.firing -= (last % this.burst) * (interval - profile.burstDelay);
  }

  shotsBy(seconds: number): number {
    const elapsed = seconds - this.start;
    if (elapsed < 0) return atLeastZero(0.5 + (0.5 * elapsed) / LEAD_SECONDS);
    const { cycle, firing, shots, slowed, carried, interval } = this;
    const shifted = elapsed + this.burstLead - carried * interval;
    if (shifted < 0) return elapsed / interval + 0.5;
    const magazines = Math.floor(shifted / cycle);
    const into = shifted - magazines * cycle;
    const position =
      into >= firing ? shots - (slowed * (cycle - into)) / (cycle - firing) : this.positionAt(into);
    return magazines * shots + carried + position + 0.5;
  }

  private positionAt(seconds: number): number {
    const { burst, interval } = this;
    const { burstDelay } = this.profile;
    if (burst === 1) return seconds / interval;
    const bursts = Math.floor(seconds / (burst * interval));
    const into = seconds - bursts * burst * interval;
    const quick = (burst - 1) * burstDelay;
    return (
      bursts * burst +
      (into < quick ? into / burstDelay : burst - 1 + (into - quick) / (burst * interval - quick))
    );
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
    if (this.isRepeated) return shots * this.meanStrength;
    const { swung } = this;
    const { fewestShots } = this.profile;
    const hits = swung.length - 1;
    const combos = Math.floor(shots / hits);
    const into = shots - combos * hits;
    const hit = Math.min(hits - 1, into | 0);
    const plain = combos * swung[hits] + swung[hit] + (into - hit) * (swung[hit + 1] - swung[hit]);
    if (this.firstBonus === 0 && this.lastBonus === 0) return plain;

    const magazines = Math.floor(shots / fewestShots);
    const left = shots - magazines * fewestShots;
    return (
      plain +
      this.firstBonus * (magazines + Math.min(1, left)) +
      this.lastBonus * (magazines + atLeastZero(left - fewestShots + 1))
    );
  }

  /** Of a whole fight's time. */
  get firingShare(): number {
    return this.rhythm ? this.rhythm.firingInterval / this.rhythm.interval : 1;
  }

  /** Of one shot, over a whole magazine or combo. */
  get meanStrength(): number {
    const hits = this.swung.length - 1;
    return this.swung[hits] / hits + (this.firstBonus + this.lastBonus) / this.profile.fewestShots;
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

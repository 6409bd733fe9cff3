/**
 * Shots as a smooth function of time. Luck moves the killing blow by about half a shot either way,
 * so a shot counts half when it lands and the count rises evenly to the next. For a range of
 * builds, no build in it has landed more shots, or stronger ones, at any time.
 */

import type { StanceCombo } from "#engine/model/catalogue/types.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero, sum } from "#engine/shared/numbers.ts";
import { BEAM_RAMP, swingSeconds } from "../hit/cadence.ts";
import type { Meeting } from "../hit/engagement.ts";
import {
  burstDelay,
  chargeSeconds,
  reloadSeconds,
  shotRate,
  stopsToReload,
  wholeShots,
} from "../hit/rates.ts";
import type { Setup } from "../hit/setup.ts";

/** The first half shot lands over this long, so that of two builds that kill at once the stronger is sooner. */
export const LEAD_SECONDS = 0.001;
/** Older ticks are summed in blocks, each this share of its age. */
const BLOCK_SHARE = 0.25;
/** Luck decides whether a kill near the end of a magazine needs the reload, so it is spread over this share of one. */
const RELOAD_SPREAD = 0.3;

export class Pace {
  /** Seconds to the first shot, and on average from one to the next. */
  start = 0;
  interval = 1;
  private burst = 1;
  private burstDelay = 0;
  /** How far ahead of even spacing a burst's shots can be. */
  private burstLead = 0;
  private shots = 1;
  /** The shots that a reload is spread over, and how many of them are of the next magazine. */
  private slowed = 1;
  private carried = 0;
  /** The seconds of a magazine's other shots, and of all of it with its reload. */
  private firing = 0;
  private cycle = 1;
  private fewestShots = 1;
  private mostShots = 1;
  private firstBonus = 0;
  private lastBonus = 0;
  private readonly setup: Setup;
  private readonly combo: StanceCombo | undefined;
  private readonly isInTurn: boolean;
  private readonly reloads: boolean;
  private readonly hasEnds: boolean;
  /** For each hit of a melee combo, the summed strength of those before it. */
  private readonly swung: Float64Array;

  constructor(setup: Setup, combo: StanceCombo | undefined, meeting: Meeting) {
    this.isInTurn = meeting === "inTurn";
    this.setup = setup;
    this.combo = combo;
    const isMelee = setup.trigger === "melee";
    this.reloads = !isMelee && stopsToReload(setup);
    this.hasEnds = !isMelee && setup.magazine > 0 && setup.ammoPerShot > 0;
    const strengths = (isMelee && combo?.hits.map(({ multiplier }) => multiplier)) || [1];
    this.swung = Float64Array.from({ length: strengths.length + 1 }, (_, hit) =>
      sum(strengths.slice(0, hit)),
    );
  }

  load(high: Totals, low: Totals): void {
    const { setup } = this;
    if (setup.trigger === "melee") {
      this.cycle = this.interval = swingSeconds(setup, high, this.combo);
      this.start = this.isInTurn ? this.interval : 0;
      return;
    }
    const interval = 1 / shotRate(setup, high);
    this.interval = interval;
    this.start = setup.chargeSeconds && chargeSeconds(setup, high);
    let pause = 0;
    if (this.reloads) {
      pause = reloadSeconds(setup, high, low) - (setup.reloadsAtOnce ? interval : 0);
      this.mostShots = wholeShots(setup, high);
      this.fewestShots = high === low ? this.mostShots : wholeShots(setup, low);
      this.shots = pause >= 0 ? this.mostShots : this.fewestShots;
    }
    if (this.hasEnds) {
      this.firstBonus = high[STAT.firstShotDamage];
      this.lastBonus = high[STAT.lastShotDamage];
      if (this.fewestShots === 1) this.firstBonus *= 1 + this.lastBonus;
    }

    if (this.isInTurn) {
      // Each shot bears its share of the reload, and is paid for before it lands.
      this.start = this.cycle = this.interval = interval + pause / this.shots;
      this.shots = 1;
      return;
    }

    this.slowed = setup.burst === 1 ? Math.max(1, RELOAD_SPREAD * (this.shots - 1)) : 1;
    this.carried = (this.slowed - 1) / 2;
    const last = this.shots - this.slowed;
    this.firing = last * interval;
    this.cycle = this.shots * interval + pause;
    if (setup.burst === 1) return;
    // Where a burst falls depends on the magazine, so a range of magazines takes the earliest case.
    const isSettled = this.fewestShots === this.mostShots;
    this.burstDelay = burstDelay(setup, high);
    this.burst = isSettled ? setup.burst : 1;
    this.burstLead = isSettled ? 0 : (setup.burst - 1) * (interval - this.burstDelay);
    this.firing -= (last % this.burst) * (interval - this.burstDelay);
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
    if (burst === 1) return seconds / interval;
    const bursts = Math.floor(seconds / (burst * interval));
    const into = seconds - bursts * burst * interval;
    const quick = (burst - 1) * this.burstDelay;
    return (
      bursts * burst +
      (into < quick
        ? into / this.burstDelay
        : burst - 1 + (into - quick) / (burst * interval - quick))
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
    if (this.isInTurn) return shots * this.meanStrength;
    const { swung, fewestShots } = this;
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

  /** Of one shot, over a whole magazine or combo. */
  get meanStrength(): number {
    const hits = this.swung.length - 1;
    return this.swung[hits] / hits + (this.firstBonus + this.lastBonus) / this.fewestShots;
  }

  /** A beam's mean strength in its first `seconds`. It starts again after a reload, at the unmodded rate. */
  rampOver(seconds: number): number {
    if (!this.reloads || this.setup.trigger !== "held") return 1;
    const held = Math.min(atLeastZero(seconds), this.mostShots / this.setup.fireRate);
    const share = held / BEAM_RAMP.seconds;
    return BEAM_RAMP.from + (1 - BEAM_RAMP.from) * (share < 1 ? share / 2 : 1 - 0.5 / share);
  }
}

import type { MeleeStats } from "#engine/model/catalogue/types.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero, clamp } from "#engine/shared/numbers.ts";
import {
  comboLife,
  keptShare,
  levelAt,
  mostPoints,
  pointsFactor,
  REFILL_RATE,
} from "../../hit/melee-pace.ts";
import type { Setup } from "../../hit/setup.ts";

/** Times are rounded to microseconds, which must not cost a combo step. */
const ROUNDING = 1e-3;

/** The combo counter. Times are in seconds, and `totals` are those of the moment. */
export class ComboCounter {
  private points = 0;
  private readAt = 0;
  private endsAt = 0;
  private readonly most: number;
  private readonly setup: Setup;
  private readonly melee: MeleeStats;
  /** The level that the player set by hand, which holds. */
  private readonly held: number | undefined;

  constructor(setup: Setup, melee: MeleeStats, isHeld: boolean) {
    this.setup = setup;
    this.melee = melee;
    this.most = mostPoints(setup);
    this.held = isHeld ? setup.combo : undefined;
  }

  get level(): number {
    return this.held ?? levelAt(this.setup, this.points + ROUNDING);
  }

  /** Hits would raise it no further. */
  get isFull(): boolean {
    return this.held !== undefined || this.points >= this.most;
  }

  reset(totals: Totals): void {
    this.points = this.initial(totals);
    this.readAt = this.endsAt = 0;
  }

  /** Runs the timer and the refill up to `now`. Call it before any other method. */
  advance(now: number, totals: Totals): void {
    const initial = this.initial(totals);
    if (this.points < initial)
      this.points = Math.min(initial, this.points + REFILL_RATE * (now - this.readAt));
    else if (now > this.endsAt) this.points = initial;
    this.readAt = now;
  }

  /** Combo count chance adds its mean, without a roll. */
  gain(points: number, totals: Totals): void {
    const life = comboLife(this.melee, totals);
    if (points <= 0 || life === 0) return;
    this.points = Math.min(this.most, this.points + points * pointsFactor(totals));
    this.endsAt = this.readAt + life;
  }

  /** The timer stands still during a wind-up. */
  pause(seconds: number): void {
    this.endsAt += seconds;
  }

  /** A heavy attack restarts the timer, even one that spends nothing. */
  spend(isFree: boolean, totals: Totals): void {
    if (!isFree) this.points *= keptShare(totals);
    this.endsAt = this.readAt + comboLife(this.melee, totals);
  }

  lose(): void {
    this.points = 0;
  }

  secondsToRefill(totals: Totals): number {
    const missing = atLeastZero(this.initial(totals) - this.points);
    return this.held === undefined ? missing / REFILL_RATE : 0;
  }

  private initial(totals: Totals): number {
    return clamp(totals[STAT.initialCombo], 0, this.most);
  }
}

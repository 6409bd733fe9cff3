import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import type { Random } from "#engine/shared/random.ts";
import { SWING_SECONDS, tennokaiChance } from "../../hit/melee-pace.ts";

/** Whether a heavy attack that spends no combo is on offer. */
export class Tennokai {
  isReady = false;
  /** The stance data has hits but no presses, so they are told from the time swung. */
  private swung = 0;
  private presses = 0;
  private readonly dice: Random;

  constructor(dice: Random) {
    this.dice = dice;
  }

  reset(): void {
    this.isReady = false;
    this.swung = this.presses = 0;
  }

  /** Counts a light hit that takes so long at attack speed 1. */
  countHit(seconds: number, totals: Totals): void {
    const every = totals[STAT.tennokaiEvery];
    for (this.swung += seconds; this.swung > SWING_SECONDS - 1e-9; this.swung -= SWING_SECONDS) {
      if (every > 0 ? ++this.presses % every === 0 : this.dice.next() < tennokaiChance(totals))
        this.isReady = true;
    }
  }
}

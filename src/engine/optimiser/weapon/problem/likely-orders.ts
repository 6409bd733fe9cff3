/** A fight is too slow to score in every order of a build's elements, and one swap seldom changes which is best. */

import type { Totals } from "#engine/model/effects/stats.ts";
import { NO_BUILD } from "../../search/problem.ts";
import type { Arrangement } from "./element-orders.ts";

/** An order whose sketch is under this share of the best one's is not scored. */
const CLOSE = 0.8;

type Sketch = (arrangement: Arrangement, totals: Totals) => number;
type Score = (tried: Arrangement[], totals: Totals) => { score: number; best: Arrangement };

export class LikelyOrders {
  /** By the orders that a set of elements can take. */
  private readonly winners = new Map<Arrangement[], Arrangement>();
  private readonly sketchIn: Sketch;
  private readonly scoreIn: Score;

  constructor(sketchIn: Sketch, scoreIn: Score) {
    this.sketchIn = sketchIn;
    this.scoreIn = scoreIn;
  }

  /** In the order that won last time, if that still meets the constraints. */
  sketch(all: Arrangement[], totals: Totals): number {
    const winner = all.length === 1 ? all[0] : this.winners.get(all);
    const score = winner ? this.sketchIn(winner, totals) : NO_BUILD;
    if (score > 0 || all.length <= 1) return score;
    const best = this.sketched(all, totals)[all.length - 1];
    this.winners.set(all, best.arrangement);
    return best.score;
  }

  score(all: Arrangement[], totals: Totals): number {
    if (all.length <= 1) return this.scoreIn(all, totals).score;
    const sketched = this.sketched(all, totals);
    const least = CLOSE * Math.max(0, sketched[all.length - 1].score);
    const close = sketched.filter(({ score }) => score >= least).map((own) => own.arrangement);
    const { score, best } = this.scoreIn(close, totals);
    if (score === NO_BUILD) return score;
    // What changed the winner here may have changed the others too.
    if ((this.winners.get(all) ?? best) !== best) this.winners.clear();
    this.winners.set(all, best);
    return score;
  }

  /** The best comes last, since the sketches that follow are relative to the last build scored. */
  private sketched(all: Arrangement[], totals: Totals) {
    return all
      .map((arrangement) => ({ arrangement, score: this.sketchIn(arrangement, totals) }))
      .sort((a, b) => a.score - b.score);
  }
}

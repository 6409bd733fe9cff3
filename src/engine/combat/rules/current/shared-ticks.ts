import { Queue } from "../common/queue.ts";
import { MICROSECONDS, NEVER, type Ticking } from "../common/rule-set.ts";

/**
 * Electricity's or Gas's stacks. They share one clock, which the first of them starts, but each
 * has its own timer. An entry's amount is its tick on a neighbour, and its tag that on its own enemy.
 */
export class SharedTicks implements Ticking {
  readonly stacks = new Queue();
  nextTick = NEVER;
  /** The game adds one point to the hit behind a tick, once for all stacks. This is its share of the tick. */
  point = 0;
  /** What the newest stack's tick gains on its own enemy, and that point with it. */
  headFactor = 1;

  get toNeighbours(): number {
    return this.stacks.total + this.point;
  }

  get toHost(): number {
    return this.stacks.tagTotal + this.point * this.headFactor;
  }

  /** Ends every stack, and returns what their ticks would still have dealt to their own enemy. */
  takeAll(): number {
    const { stacks } = this;
    let damage = 0;
    for (; stacks.length > 0; stacks.shift())
      damage += stacks.tag * Math.max(0, Math.ceil((stacks.time - this.nextTick) / MICROSECONDS));
    this.nextTick = NEVER;
    return damage;
  }
}

import { TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { type ElementOrder, quantise, typeShares } from "./elements.ts";

const leastShares = new Float64Array(TYPE_COUNT);

/**
 * One attack's damage types after mods. For a range of builds, each figure is the highest of any build
 * in it. Both ends of the range must have the same primary elements, so that they combine alike.
 */
export class AttackTypes {
  /** The first `count` are present. */
  readonly types = new Uint8Array(TYPE_COUNT);
  count = 0;
  /** By type: as a multiple of the base damage, and the chance to be drawn for a proc. */
  readonly shares = new Float64Array(TYPE_COUNT);
  readonly procWeights = new Float64Array(TYPE_COUNT);
  /** The sum of `shares`. */
  total = 0;
  private readonly base: Float64Array;
  private readonly catchable: Float64Array;
  private readonly quantised: boolean;
  private readonly weakness: number;

  constructor(
    base: Float64Array,
    catchable: Float64Array,
    quantised: boolean,
    weakness = STAT.corrosive,
  ) {
    this.weakness = weakness;
    this.base = base;
    this.catchable = catchable;
    this.quantised = quantised;
  }

  load(high: Totals, low: Totals, order: ElementOrder): void {
    const { types, shares, procWeights, catchable } = this;
    typeShares(this.base, high, order, shares);
    const least = high === low ? shares : typeShares(this.base, low, order, leastShares);
    if (high[STAT.toWeakness] > 0) {
      this.turnToWeakness(shares, low[STAT.toWeakness], high[STAT.toWeakness]);
      if (high !== low) this.turnToWeakness(least, high[STAT.toWeakness], low[STAT.toWeakness]);
    }

    let count = 0;
    let leastCaught = 0;
    for (let type = 0; type < TYPE_COUNT; type++) {
      const share = shares[type];
      if (share === 0) continue;
      types[count++] = type;
      if (catchable[type]) leastCaught += least[type];
    }
    this.count = count;
    this.total = 0;

    for (let position = 0; position < count; position++) {
      const type = types[position];
      const share = shares[type];
      const all = leastCaught - least[type] + share;
      procWeights[type] = catchable[type] ? share / all : 0;
      if (this.quantised) shares[type] = quantise(share);
      this.total += shares[type];
    }
  }

  /** After elements have combined, so this one never does. */
  private turnToWeakness(shares: Float64Array, taken: number, given: number): void {
    if (this.weakness === STAT.corrosive) return;
    // A sum of bonuses is not exact, and what it leaves must not count as a type.
    const left = shares[STAT.corrosive] - taken;
    shares[STAT.corrosive] = left > 1e-9 ? left : 0;
    shares[this.weakness] += given;
  }
}

/** Mulberry32: small, quick, and the same numbers from a seed on every device. */
export class Random {
  /** In a typed array, since a plain 32-bit field would be boxed on each step. */
  private readonly state = new Int32Array(1);

  constructor(seed: number, stream = 0) {
    this.reseed(seed, stream);
  }

  /** Each stream of a seed is its own sequence, so run 7 is the same however many came before it. */
  reseed(seed: number, stream = 0): void {
    this.state[0] = Math.imul(seed, 0x9e3779b1) ^ Math.imul(stream + 1, 0x85ebca6b);
    this.state[0] = this.next() * 2 ** 32;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    const state = (this.state[0] + 0x6d2b79f5) | 0;
    this.state[0] = state;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  /** A whole number, with both ends included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  /** The whole part of `mean`, and one more with the chance of its fraction. */
  roll(mean: number): number {
    return Math.floor(mean + this.next());
  }
}

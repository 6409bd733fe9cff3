import { Random } from "#engine/shared/random.ts";

const hashOf = (label: string) =>
  [...label].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);

/** One random stream for each kind of roll, so that a mod which adds a roll leaves all others as they were. */
export class Dice {
  private readonly streams = new Map<string, { random: Random; hash: number }>();

  /** Ask once, before the fight, and keep the stream. */
  for(label: string): Random {
    const stream = this.streams.get(label) ?? { random: new Random(0), hash: hashOf(label) };
    this.streams.set(label, stream);
    return stream.random;
  }

  reseed(seed: number, run: number): void {
    for (const { random, hash } of this.streams.values()) random.reseed(seed ^ hash, run);
  }
}

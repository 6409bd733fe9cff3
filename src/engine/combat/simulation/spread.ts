import { sum } from "#engine/shared/numbers.ts";

/** Bins 1% wide from a millisecond to past the longest fight or the most shots; the first holds all below. */
const SMALLEST = 0.001;
const BIN_RATIO = 1.01;
const BIN_COUNT = 2200;

export interface Bar {
  from: number;
  to: number;
  /** Of all runs. */
  share: number;
}

/** The spread of any number of results, in fixed memory. Quantiles are within 1%, and exact where results repeat. */
export class Spread {
  count = 0;
  private readonly counts = new Float64Array(BIN_COUNT);
  private readonly sums = new Float64Array(BIN_COUNT);

  /** An infinite result counts, and sorts last. */
  add(value: number): void {
    this.count++;
    if (!Number.isFinite(value)) return;
    const bin = Math.min(
      BIN_COUNT - 1,
      Math.max(0, Math.ceil(Math.log(value / SMALLEST) / Math.log(BIN_RATIO))),
    );
    this.counts[bin]++;
    this.sums[bin] += value;
  }

  get finiteShare(): number {
    return this.counts.reduce((total, count) => total + count) / this.count;
  }

  /** Infinite if any result is. */
  get mean(): number {
    return this.finiteShare < 1 ? Number.POSITIVE_INFINITY : sum(this.sums) / this.count;
  }

  quantile(share: number): number {
    let seen = 0;
    for (const [bin, count] of this.counts.entries()) {
      seen += count;
      if (count > 0 && seen >= share * this.count) return this.sums[bin] / count;
    }
    return Number.POSITIVE_INFINITY;
  }

  /** Equal bars over the finite results, or fewer where they are too close for that many. */
  histogram(most: number): Bar[] {
    const filled = [...this.counts.keys()].filter((bin) => this.counts[bin] > 0);
    const means = filled.map((bin) => this.sums[bin] / this.counts[bin]);
    if (filled.length === 0) return [];
    const [low, high] = [means[0], means[means.length - 1]];
    const count = Math.max(
      1,
      Math.min(most, Math.floor((high - low) / (high * (BIN_RATIO - 1) || 1))),
    );
    const width = (high - low) / count;
    const bars = Array.from({ length: count }, (_, bar) => ({
      from: low + bar * width,
      to: low + (bar + 1) * width,
      share: 0,
    }));
    for (const [index, bin] of filled.entries()) {
      bars[Math.min(count - 1, Math.floor((means[index] - low) / (width || 1)))].share +=
        this.counts[bin] / this.count;
    }
    return bars;
  }
}

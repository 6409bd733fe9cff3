const FIELDS = 4;

/**
 * Timed entries, first in first out, in a ring that grows as needed. A status has one duration, so
 * its entries arrive in order of time, and no heap is needed.
 */
export class Queue {
  length = 0;
  private entries = new Float64Array(16 * FIELDS);
  private start = 0;

  /** Of the first entry; infinite when there is none. */
  get time(): number {
    return this.length > 0 ? this.entries[this.start] : Number.POSITIVE_INFINITY;
  }

  get amount(): number {
    return this.entries[this.start + 1];
  }

  /** A number that the caller uses to identify the entry. */
  get tag(): number {
    return this.entries[this.start + 2];
  }

  get ticksLeft(): number {
    return this.entries[this.start + 3];
  }

  /** The sum of all amounts. */
  get total(): number {
    let total = 0;
    for (let entry = 0; entry < this.length; entry++)
      total += this.entries[(this.start + entry * FIELDS + 1) & (this.entries.length - 1)];
    return total;
  }

  push(time: number, amount = 0, tag = 0, ticksLeft = 0): void {
    if (this.length * FIELDS === this.entries.length) this.grow();
    const at = (this.start + this.length++ * FIELDS) & (this.entries.length - 1);
    this.entries[at] = time;
    this.entries[at + 1] = amount;
    this.entries[at + 2] = tag;
    this.entries[at + 3] = ticksLeft;
  }

  shift(): void {
    this.start = (this.start + FIELDS) & (this.entries.length - 1);
    this.length--;
  }

  clear(): void {
    this.length = 0;
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.entries.length);
    larger.set(this.entries.subarray(this.start));
    larger.set(this.entries.subarray(0, this.start), this.entries.length - this.start);
    this.entries = larger;
    this.start = 0;
  }
}

const FIELDS = 4;
const FIRST_SIZE = 16 * FIELDS;
/** Most queues of a crowd are never used. */
const UNUSED = new Float64Array(0);

/**
 * Timed entries, first in first out, in a ring that grows as needed. Stacks of one kind last about
 * equally long, so no heap is needed: an entry that is due sooner than the one before it waits for that.
 */
export class Queue {
  length = 0;
  private entries = UNUSED;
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
    return this.sumOf(1);
  }

  get tagTotal(): number {
    return this.sumOf(2);
  }

  push(time: number, amount = 0, tag = 0, ticksLeft = 0): void {
    if (this.length * FIELDS === this.entries.length) this.grow();
    const at = this.indexOf(this.length++);
    this.entries[at] = time;
    this.entries[at + 1] = amount;
    this.entries[at + 2] = tag;
    this.entries[at + 3] = ticksLeft;
  }

  append(other: Queue): void {
    const { entries } = other;
    for (let entry = 0; entry < other.length; entry++) {
      const at = other.indexOf(entry);
      this.push(entries[at], entries[at + 1], entries[at + 2], entries[at + 3]);
    }
  }

  shift(): void {
    this.start = (this.start + FIELDS) & (this.entries.length - 1);
    this.length--;
  }

  clear(): void {
    this.length = 0;
  }

  private indexOf(entry: number): number {
    return (this.start + entry * FIELDS) & (this.entries.length - 1);
  }

  private sumOf(field: number): number {
    let total = 0;
    for (let entry = 0; entry < this.length; entry++)
      total += this.entries[this.indexOf(entry) + field];
    return total;
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.entries.length || FIRST_SIZE);
    larger.set(this.entries.subarray(this.start));
    larger.set(this.entries.subarray(0, this.start), this.entries.length - this.start);
    this.entries = larger;
    this.start = 0;
  }
}

import { NEVER } from "../../rules/common/rule-set.ts";

/**
 * Events of the same microsecond go in this order, so that a stack's last tick lands, and a shot
 * gains nothing from a bonus that ends as it is fired. Enemies go by the number of their spot.
 */
export const TURNS = { ticks: 0, lingering: 1e4, bonuses: 2e4, player: 3e4 };

/** Something that acts at a time, and may be set again. */
export class Timer {
  time = NEVER;
  /** Its place in the agenda's heap; -1 while it is not set. */
  position = -1;
  readonly turn: number;
  readonly act: () => void;

  constructor(turn: number, act: () => void) {
    this.turn = turn;
    this.act = act;
  }
}

const isBefore = (a: Timer, b: Timer) => a.time < b.time || (a.time === b.time && a.turn < b.turn);

/** The event queue: a binary heap of the timers that are set, so an enemy that nothing has hit costs nothing. */
export class Agenda {
  /** Whole microseconds, so that ties are exact. */
  now = 0;
  private readonly heap: Timer[] = [];

  get nextTime(): number {
    return this.heap.length > 0 ? this.heap[0].time : NEVER;
  }

  clear(): void {
    while (this.heap.length > 0) this.set(this.heap[this.heap.length - 1], NEVER);
    this.now = 0;
  }

  /** Sets or moves a timer. `NEVER` stops it. */
  set(timer: Timer, time: number): void {
    if (timer.time === time) return;
    const { heap } = this;
    const { position } = timer;
    timer.time = time;
    if (time !== NEVER) {
      this.settle(timer, position < 0 ? heap.length : position);
      return;
    }
    timer.position = -1;
    const last = heap.pop() as Timer;
    if (last !== timer) this.settle(last, position);
  }

  /** Goes to the next event and runs it. */
  step(): void {
    const timer = this.heap[0];
    this.now = timer.time;
    this.set(timer, NEVER);
    timer.act();
  }

  /** Runs every event up to and including `time`. */
  runUntil(time: number): void {
    while (this.nextTime <= time) this.step();
    this.now = time;
  }

  private settle(timer: Timer, from: number): void {
    const { heap } = this;
    let position = from;
    while (position > 0 && isBefore(timer, heap[(position - 1) >> 1]))
      position = this.moveInto(position, (position - 1) >> 1);
    for (let child = 2 * position + 1; child < heap.length; child = 2 * position + 1) {
      if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
      if (!isBefore(heap[child], timer)) break;
      position = this.moveInto(position, child);
    }
    heap[position] = timer;
    timer.position = position;
  }

  private moveInto(hole: number, from: number): number {
    this.heap[hole] = this.heap[from];
    this.heap[hole].position = hole;
    return from;
  }
}

import type { Earned } from "../../hit/earned.ts";
import { Queue } from "../../rules/common/queue.ts";
import { NEVER, toMicroseconds } from "../../rules/common/rule-set.ts";
import { type Agenda, Timer, TURNS } from "./agenda.ts";

/** One counter of stacks, which decays by its trigger's rule. */
export class Bonus {
  readonly earned: Earned;
  level = 0;
  /** Called each time that it is earned, for what is given once, such as ammo. */
  onEarned: (() => void) | undefined = undefined;
  /** The shots that it has left, where it lasts for a number of them. */
  shotsLeft = 0;

  /** Summed over all runs: microseconds with any stack, and stacks × microseconds. */
  activeTime = 0;
  stackTime = 0;
  private talliedTo = 0;

  private endsAt = NEVER;
  private readonly lasts: number;
  private readonly refreshes: boolean;
  private readonly shots: number;
  /** When each stack ends, where each has its own timer. */
  private readonly ends: Queue | undefined;
  /** When the events came that have yet to add up to a stack. */
  private readonly events = new Queue();
  private readonly timer = new Timer(TURNS.bonuses, () => this.decay());
  private readonly agenda: Agenda;
  private readonly onChange: () => void;

  constructor(earned: Earned, agenda: Agenda, onChange: () => void) {
    const { seconds, decay, refreshes = true, shots = 1 } = earned.trigger ?? {};
    this.earned = earned;
    this.agenda = agenda;
    this.onChange = onChange;
    this.refreshes = refreshes;
    this.shots = shots;
    this.lasts = seconds ? toMicroseconds(seconds) : NEVER;
    this.ends = decay === "ownTimers" && seconds ? new Queue() : undefined;
  }

  /** For a new fight, whose clock starts again. */
  reset(): void {
    this.talliedTo = 0;
    this.lose();
  }

  /** Counts one event, of the `count` that a stack takes. */
  count(count: number): void {
    const { events } = this;
    const { now } = this.agenda;
    if (count > 1) {
      const within = this.earned.trigger?.withinSeconds;
      while (events.time < now) events.shift();
      events.push(within ? now + toMicroseconds(within) : NEVER);
      if (events.length < count) return;
      events.clear();
    }
    this.earn();
  }

  earn(): void {
    const { maxStacks } = this.earned;
    if (!this.refreshes && this.level === maxStacks) return;
    this.onEarned?.();
    this.shotsLeft = this.shots;
    this.endsAt = this.agenda.now + this.lasts;
    if (this.ends?.length === maxStacks) this.ends.shift();
    this.ends?.push(this.endsAt);
    // A timer that is already set stays: on firing it finds the new end, which saves moving it on each hit.
    if (this.timer.time === NEVER) this.agenda.set(this.timer, this.endsAt);
    this.set(Math.min(maxStacks, this.level + 1));
  }

  lose(): void {
    this.events.clear();
    this.ends?.clear();
    this.agenda.set(this.timer, NEVER);
    this.set(0);
  }

  set(level: number): void {
    if (level === this.level) return;
    this.tally();
    this.level = level;
    this.onChange();
  }

  /** Brings `activeTime` and `stackTime` up to now. */
  tally(): void {
    const time = this.agenda.now - this.talliedTo;
    this.talliedTo = this.agenda.now;
    if (this.level > 0) this.activeTime += time;
    this.stackTime += this.level * time;
  }

  private decay(): void {
    const { agenda, ends } = this;
    if (ends) {
      while (ends.time <= agenda.now) ends.shift();
      this.set(ends.length);
    } else if (this.endsAt <= agenda.now) {
      this.set(this.earned.trigger?.decay === "oneAtATime" ? this.level - 1 : 0);
      this.endsAt += this.lasts;
    }
    if (this.level > 0) agenda.set(this.timer, ends ? ends.time : this.endsAt);
  }
}

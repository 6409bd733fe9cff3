import { MICROSECONDS, toMicroseconds } from "../common/rule-set.ts";
import { HEAT_RECOVERY_SECONDS, HEAT_STEP_SECONDS, HEAT_STRIP } from "./statuses.ts";

const NEVER = Number.POSITIVE_INFINITY;

/** Heat is unlike the other statuses: all stacks share one tick and one timer, which each proc refreshes. */
export class Burn {
  stacks = 0;
  /** The summed damage of the hits that caused the stacks. */
  hitDamage = 0;
  strip = 0;
  nextTick = NEVER;
  endsAt = NEVER;
  nextStep = NEVER;
  private step = 0;
  private readonly lasts: number;
  private readonly stepTime: number;
  private readonly cap: number;

  constructor(seconds: number, durationScale: number, cap: number) {
    this.lasts = toMicroseconds(seconds);
    this.stepTime = toMicroseconds(HEAT_STEP_SECONDS * durationScale);
    this.cap = cap;
  }

  clear(): void {
    this.stacks = this.hitDamage = this.strip = this.step = 0;
    this.nextTick = this.endsAt = this.nextStep = NEVER;
  }

  add(hitDamage: number, time: number): void {
    if (this.stacks === 0) {
      this.nextTick = time + MICROSECONDS;
      this.nextStep = time + this.stepTime;
    }
    // At the cap an average stack makes room.
    if (this.stacks < this.cap) this.stacks++;
    else this.hitDamage -= this.hitDamage / this.cap;
    this.hitDamage += hitDamage;
    this.endsAt = time + this.lasts;
  }

  ticked(): void {
    this.nextTick += MICROSECONDS;
  }

  end(): void {
    this.nextStep = this.endsAt + toMicroseconds(HEAT_RECOVERY_SECONDS);
    this.stacks = this.hitDamage = 0;
    this.nextTick = this.endsAt = NEVER;
  }

  /** The strip deepens while it burns, and heals after. */
  takeStep(): void {
    const isBurning = this.stacks > 0;
    const last = isBurning ? HEAT_STRIP.length - 1 : 0;
    this.step += Math.sign(last - this.step);
    this.strip = HEAT_STRIP[this.step];
    const wait = isBurning ? this.stepTime : toMicroseconds(HEAT_RECOVERY_SECONDS);
    this.nextStep = this.step === last ? NEVER : this.nextStep + wait;
  }
}

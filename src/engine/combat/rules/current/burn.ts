import { MICROSECONDS, NEVER, toMicroseconds } from "../common/rule-set.ts";
import { HEAT_RECOVERY_SECONDS, HEAT_STEP_SECONDS, HEAT_STRIP } from "./statuses.ts";

/** Heat is unlike the other statuses: all stacks share one tick and one timer, which each proc refreshes. */
export class Burn {
  stacks = 0;
  strip = 0;
  nextTick = NEVER;
  endsAt = NEVER;
  nextStep = NEVER;
  private step = 0;
  private stepTime = 0;
  /** The summed damage of the hits that caused the stacks, and a tick's share of it. */
  private hitDamage = 0;
  private share = 0;

  clear(): void {
    this.stacks = this.hitDamage = this.strip = this.step = 0;
    this.nextTick = this.endsAt = this.nextStep = NEVER;
  }

  /** The first proc fixes the bonuses for the whole burn. */
  start(time: number, share: number, durationScale: number): void {
    this.share = share;
    this.stepTime = toMicroseconds(HEAT_STEP_SECONDS * durationScale);
    this.nextTick = time + MICROSECONDS;
    this.nextStep = time + this.stepTime;
  }

  add(hitDamage: number, endsAt: number, cap: number): void {
    // At the cap an average stack makes room.
    if (this.stacks < cap) this.stacks++;
    else this.hitDamage -= this.hitDamage / cap;
    this.hitDamage += hitDamage;
    this.endsAt = endsAt;
  }

  get damageLeft(): number {
    const ticks = Math.floor((this.endsAt - this.nextTick) / MICROSECONDS) + 1;
    return ticks * (this.hitDamage + 1) * this.share;
  }

  /** Returns the tick's damage. */
  takeTick(): number {
    this.nextTick += MICROSECONDS;
    return (this.hitDamage + 1) * this.share;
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

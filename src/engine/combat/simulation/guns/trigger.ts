import { STAT } from "#engine/model/effects/stats.ts";
import { clamp } from "#engine/shared/numbers.ts";
import { BEAM_RAMP_SECONDS, rampAt } from "../../hit/cadence.ts";
import { spoolFactor } from "../../hit/rates.ts";
import { MICROSECONDS } from "../../rules/common/rule-set.ts";
import type { Battle } from "../core/battle.ts";
import type { Bonus } from "../core/bonus.ts";
import { NO_STATUSES } from "../core/striker.ts";
import type { Magazine } from "./magazine.ts";

/** A beam keeps its ramp for `holds` seconds after its last hit, and loses it over `falls`. */
const RAMP_AT_REST = { holds: 0.8, falls: 2 };

function setAll(bonuses: readonly Bonus[], isOn: boolean): void {
  for (let next = 0; next < bonuses.length; next++) bonuses[next].set(Number(isOn));
}

/** The held trigger: bursts, spool and a beam's ramp. */
export class Trigger {
  /** What the last shot dealt. */
  dealt = 0;
  /** Shots since the trigger was pulled. */
  private held = 0;
  private secondsOnTarget = 0;
  private lastShotAt = 0;
  private deaths = 0;
  private readonly battle: Battle;
  private readonly onFirstShot: Bonus[];
  private readonly onLastShot: Bonus[];

  constructor(battle: Battle) {
    this.battle = battle;
    this.onFirstShot = battle.stacks.following("firstShot");
    this.onLastShot = battle.stacks.following("lastShot");
  }

  reset(): void {
    this.held = this.secondsOnTarget = this.lastShotAt = this.deaths = 0;
  }

  release(): void {
    this.held = 0;
  }

  /** Readies the next shot, and returns its multiple of a plain one. */
  aim(magazine: Magazine): number {
    const { form, runsDry } = magazine;
    form.current();
    const isFirst = !runsDry || magazine.spent === 0;
    const isLast = !runsDry || magazine.lacks(2);
    setAll(this.onFirstShot, isFirst);
    setAll(this.onLastShot, isLast);
    const { setup, firstShotBonus, lastShotBonus, isBeam } = form.current();
    return (
      (isFirst ? 1 + firstShotBonus : 1) *
      (isLast ? 1 + lastShotBonus : 1) *
      (isBeam ? rampAt(setup, this.ramp(form.profile.interval)) : 1)
    );
  }

  /** Fires one shot and pays for it. */
  pull(magazine: Magazine): void {
    const strength = this.aim(magazine);
    const { form } = magazine;
    const { setup } = form.profile;
    const pelletShare = setup.pelletsSpool
      ? Math.min(1, (this.held + 1) / setup.attacks[0].pellets)
      : 1;
    const { volley } = this.battle;
    const cost = magazine.cost * pelletShare;
    magazine.spent += cost;
    this.dealt = volley.fire(form, strength, NO_STATUSES, pelletShare);
    if (volley.directHits === 0) magazine.refill(0, cost * form.totals[STAT.missRefund]);
    this.held++;
  }

  isBetweenBursts({ form }: Magazine): boolean {
    return this.held % form.profile.burst === 0;
  }

  /** Seconds from the last shot to the next. One that `isLast` waits as if its burst were over. */
  waitAfter({ form }: Magazine, isLast: boolean): number {
    const { setup, interval, burst, burstDelay } = form.profile;
    const inBurst = (this.held - 1) % burst;
    if (inBurst < burst - 1 && !isLast) return burstDelay;
    return ((inBurst + 1) * interval - inBurst * burstDelay) / spoolFactor(setup, this.held - 1);
  }

  /** How far the beam has ramped up, in seconds. It starts anew on each enemy. */
  private ramp(interval: number): number {
    const { arena, agenda } = this.battle;
    const idle = (agenda.now - this.lastShotAt) / MICROSECONDS;
    const lost = Math.max(0, idle - RAMP_AT_REST.holds) / RAMP_AT_REST.falls;
    const gained = this.held > 0 ? Math.min(idle, interval) : -lost * BEAM_RAMP_SECONDS;
    const isNew = arena.deathsAt(0) !== this.deaths;
    this.secondsOnTarget = isNew ? 0 : clamp(this.secondsOnTarget + gained, 0, BEAM_RAMP_SECONDS);
    this.deaths = arena.deathsAt(0);
    this.lastShotAt = agenda.now;
    return this.secondsOnTarget;
  }
}

import { DAMAGE_TYPES, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { Queue } from "../common/queue.ts";
import {
  type Attacker,
  type Defences,
  type Foe,
  MICROSECONDS,
  tickType,
  toMicroseconds,
} from "../common/rule-set.ts";
import { classicDefences } from "./defences.ts";
import { armorShare, halvedShare, secondsOf, shieldShare, ticksOf } from "./statuses.ts";

const NEVER = Number.POSITIVE_INFINITY;

/** Damage types with their shares. */
type Mix = (readonly [type: number, share: number])[];

/** A target under the rules of 2020. */
export class ClassicFoe implements Foe {
  readonly overguard = 0;
  readonly critChanceBonus = 0;
  readonly critMultiplierBonus = 0;
  readonly statusChanceFactor = 1;
  readonly lostTo: Float64Array;
  shield = 0;
  health = 0;
  armor = 0;
  statusTypes = 0;
  diedAt = NEVER;
  onTick: Foe["onTick"] = undefined;

  private now = 0;
  private readonly defences: Defences;
  private readonly attacker: Attacker;
  private readonly mixes: Mix[];
  private readonly ticks = new Queue();
  private readonly expiries = DAMAGE_TYPES.map(() => new Queue());
  /** Procs that are still on the target, and all there have been. */
  private readonly active = new Float64Array(TYPE_COUNT);
  private readonly ever = new Float64Array(TYPE_COUNT);

  constructor(target: Target, attacker: Attacker) {
    this.defences = classicDefences(target, attacker);
    this.attacker = attacker;
    this.mixes = attacker.shares.map((shares) =>
      [...shares.entries()].filter(([, share]) => share > 0),
    );
    this.lostTo = new Float64Array(attacker.shares.length + TYPE_COUNT);
    this.revive();
  }

  revive(): void {
    ({ shield: this.shield, health: this.health, armor: this.armor } = this.defences);
    for (const queue of [this.ticks, ...this.expiries]) queue.clear();
    this.active.fill(0);
    this.ever.fill(0);
    this.now = this.statusTypes = 0;
    this.diedAt = NEVER;
  }

  stacksOf(type: number): number {
    return this.active[type];
  }

  hit(attack: number, damage: number, _onWeakPoint: boolean, critChance: number): number {
    return this.suffer(this.mixes[attack], attack, damage, critChance);
  }

  afflict(type: number, count: number, hitDamage: number): void {
    const { durationScale, tickShares } = this.attacker;
    if (durationScale <= 0 || this.diedAt !== NEVER) return;
    this.expiries[type].push(this.now + toMicroseconds(secondsOf(type, durationScale)), count);
    this.changeActive(type, count);

    const before = this.ever[type];
    this.ever[type] += count;
    if (type === STAT.magnetic) this.shield *= shieldShare(count);
    if (type === STAT.viral) this.health *= halvedShare(this.ever[type]) / halvedShare(before);
    this.armor = this.defences.armor * armorShare(this.ever[STAT.corrosive], this.ever[STAT.heat]);

    const ticks =
      this.defences.takesTicks && tickShares[type] > 0 ? ticksOf(type, durationScale).count : 0;
    if (ticks > 0) this.tick(type, count * hitDamage * tickShares[type], ticks);
  }

  advance(time: number): void {
    while (this.ticks.time <= time && this.diedAt === NEVER) {
      const { amount, tag, ticksLeft } = this.ticks;
      this.now = this.ticks.time;
      this.ticks.shift();
      this.tick(tag, amount, ticksLeft);
    }
    this.now = time;
    for (const [type, queue] of this.expiries.entries()) {
      for (; queue.time <= time; queue.shift()) this.changeActive(type, -queue.amount);
    }
  }

  /** A fraction of a proc counts as that fraction of a status type. */
  private changeActive(type: number, by: number): void {
    const before = Math.min(1, this.active[type]);
    this.active[type] = Math.max(0, this.active[type] + by);
    this.statusTypes += Math.min(1, this.active[type]) - before;
  }

  private tick(type: number, damage: number, ticksLeft: number): void {
    const dealt = this.suffer([[tickType(type), 1]], this.mixes.length + type, damage, 0);
    this.onTick?.(this.now, dealt);
    if (ticksLeft > 1) this.ticks.push(this.now + MICROSECONDS, damage, type, ticksLeft - 1);
  }

  /** The shield comes first; the share of the hit that it cannot absorb goes on to health. */
  private suffer(mix: Mix, source: number, damage: number, critChance: number): number {
    const { defences } = this;
    let [toShield, passing, blocked] = [0, 0, 0];
    for (const [type, share] of mix) {
      const toHealth = damage * share * defences.toHealth(type, this.armor);
      toShield += damage * share * defences.toShield(type);
      if (defences.passesShield(type)) passing += toHealth;
      else blocked += toHealth;
    }
    toShield = defences.limitHit(toShield, critChance);
    const absorbed = Math.min(this.shield, toShield);
    const through = this.shield === 0 ? 1 : toShield > 0 ? 1 - absorbed / toShield : 0;
    const dealt = defences.limitHit(passing + blocked * through, critChance);

    this.lostTo[source] += absorbed + Math.min(dealt, this.health);
    this.shield -= absorbed;
    this.health = Math.max(0, this.health - dealt);
    if (this.health === 0 && this.diedAt === NEVER) this.diedAt = this.now;
    return absorbed + dealt;
  }
}

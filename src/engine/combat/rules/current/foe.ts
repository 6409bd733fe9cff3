/**
 * A target under today's rules. Events of the same microsecond go in this order: ticks, so that a
 * stack's last tick lands; then expiries; then the weapon's hits.
 */
import { DAMAGE_TYPES, perType, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { Queue } from "../common/queue.ts";
import {
  type Attacker,
  type Foe,
  MICROSECONDS,
  tickType,
  toMicroseconds,
} from "../common/rule-set.ts";
import { Blow, Body } from "./body.ts";
import { Burn } from "./burn.ts";
import { currentDefences } from "./defences.ts";
import {
  amplifier,
  armorLeft,
  BLAST_SPLASH,
  capOf,
  coldCritBonus,
  FREEZE,
  MAGNETIC_BURST,
  punctureCritBonus,
  secondsOf,
  TOUGH_CAP,
  tauStatusFactor,
  ticksOf,
} from "./statuses.ts";

const NEVER = Number.POSITIVE_INFINITY;
/** For each status, the damage types of its ticks. */
const TICK_TYPES = DAMAGE_TYPES.map((_, status) => perType((type) => type === tickType(status)));

export class CurrentFoe extends Body implements Foe {
  statusTypes = 0;
  critChanceBonus = 0;
  critMultiplierBonus = 0;
  statusChanceFactor = 1;
  diedAt = NEVER;
  onTick: Foe["onTick"] = undefined;
  readonly lostTo: Float64Array;

  private now = 0;
  /** No later than the next event of any kind but a stack's tick. */
  private nextTimer = NEVER;
  private thawsAt = NEVER;
  /** The damage of the Blast stacks that went off at their cap. */
  private detonated = 0;
  /** For each type, when each stack ends. */
  private readonly stacks = DAMAGE_TYPES.map(() => new Queue());
  /** The next tick of every ticking stack. Its tag holds the stack's type and its number among that type's procs. */
  private readonly ticks = new Queue();
  private readonly procCounts = new Int32Array(TYPE_COUNT);
  private readonly burn: Burn;
  private readonly blows: Blow[];
  private readonly tickBlows: Blow[];
  private readonly tickShares: Float64Array;
  private readonly lasts: Float64Array;
  private readonly caps: Float64Array;
  private readonly tickCounts: Float64Array;
  private readonly canFreeze: boolean;

  constructor(target: Target, { shares, tickShares, durationScale }: Attacker) {
    const defences = currentDefences(target);
    super(defences);
    this.blows = shares.map((own) => new Blow(own, defences));
    this.tickBlows = TICK_TYPES.map((own) => new Blow(own, defences));
    this.tickShares = tickShares;
    this.lasts = perType((type) => toMicroseconds(secondsOf(type, durationScale)));
    this.caps = perType((type) => capOf(type, target.enemy));
    this.tickCounts = perType((type) =>
      tickShares[type] > 0 ? ticksOf(type, durationScale).count : 0,
    );
    this.burn = new Burn(secondsOf(STAT.heat, durationScale), durationScale, this.caps[STAT.heat]);
    this.canFreeze = !target.enemy.tags.includes("demolisher");
    this.lostTo = new Float64Array(shares.length + TYPE_COUNT);
    this.revive();
  }

  revive(): void {
    this.restore();
    for (const queue of this.stacks) queue.clear();
    this.ticks.clear();
    this.burn.clear();
    this.procCounts.fill(0);
    this.now = this.statusTypes = this.critChanceBonus = this.critMultiplierBonus = 0;
    this.detonated = 0;
    this.statusChanceFactor = 1;
    this.diedAt = this.nextTimer = this.thawsAt = NEVER;
  }

  stacksOf(type: number): number {
    return type === STAT.heat ? this.burn.stacks : this.stacks[type].length;
  }

  /** The Blast damage sent to each neighbour so far. Only stacks that go off early send any: at their cap, or on death. */
  get blastSplash(): number {
    const onDeath = this.diedAt === NEVER ? 0 : this.stacks[STAT.blast].total;
    return BLAST_SPLASH * (this.detonated + onDeath);
  }

  hit(attack: number, damage: number, onWeakPoint: boolean): number {
    return this.suffer(this.blows[attack], attack, damage, onWeakPoint);
  }

  afflict(type: number, _count: number, hitDamage: number): void {
    if (this.lasts[type] <= 0 || this.diedAt !== NEVER) return;
    if (type === STAT.heat) this.ignite(hitDamage);
    else if (type === STAT.cold) this.chill();
    else this.stack(type, hitDamage);
  }

  advance(time: number): void {
    while (this.diedAt === NEVER) {
      const nextTick = this.ticks.time;
      if (nextTick <= this.nextTimer && nextTick <= time) this.runTick(nextTick);
      else if (this.nextTimer <= time) this.runTimers(this.nextTimer);
      else break;
    }
    this.now = time;
  }

  private suffer(blow: Blow, source: number, damage: number, ignoresGate: boolean): number {
    const dealt = this.take(blow, damage, this.now, ignoresGate);
    this.lostTo[source] += this.lost;
    if (this.health === 0 && this.diedAt === NEVER) this.diedAt = this.now;
    if (this.broke > 0) this.burstMagnetic(this.broke);
    return dealt;
  }

  private tick(type: number, damage: number): void {
    const dealt = this.suffer(this.tickBlows[type], this.blows.length + type, damage, true);
    this.onTick?.(this.now, dealt);
  }

  private burstMagnetic(layer: number): void {
    const { share, ticks } = MAGNETIC_BURST;
    const damage = (layer * share * this.stacks[STAT.magnetic].length) / ticks;
    if (damage > 0) this.ticks.push(this.now + MICROSECONDS, damage, STAT.magnetic, ticks);
  }

  private ignite(hitDamage: number): void {
    const { burn } = this;
    if (burn.stacks === 0) this.statusTypes++;
    burn.add(hitDamage, this.now);
    this.nextTimer = Math.min(this.nextTimer, burn.nextTick, burn.nextStep, burn.endsAt);
  }

  private chill(): void {
    if (this.thawsAt !== NEVER) return;
    const cap = this.overguard > 0 ? TOUGH_CAP : this.caps[STAT.cold];
    this.addStack(STAT.cold, cap, 0);
    if (!this.canFreeze || this.stacks[STAT.cold].length < FREEZE.stacks) return;
    this.thawsAt = this.now + toMicroseconds(FREEZE.seconds);
    this.nextTimer = Math.min(this.nextTimer, this.thawsAt);
    this.critMultiplierBonus = FREEZE.critBonus;
  }

  private stack(type: number, hitDamage: number): void {
    const queue = this.stacks[type];
    if (type === STAT.blast) {
      this.addStack(type, this.caps[type], hitDamage * this.tickShares[type]);
      if (queue.length < this.caps[type]) return;
      this.detonated += queue.total;
      this.expire(type, NEVER);
      return;
    }
    this.addStack(type, this.caps[type], 0);
    if (this.tickCounts[type] === 0) return;

    // Electricity and Gas merge their stacks into one tick, which gets the extra point once.
    const isMerged = type === STAT.electricity || type === STAT.gas;
    const damage = (hitDamage + (isMerged && queue.length > 1 ? 0 : 1)) * this.tickShares[type];
    if (isMerged) this.tick(type, damage);
    const ticksLeft = this.tickCounts[type] - Number(isMerged);
    const tag = type + TYPE_COUNT * this.procCounts[type]++;
    if (ticksLeft > 0) this.ticks.push(this.now + MICROSECONDS, damage, tag, ticksLeft);
  }

  /** At the cap, a new stack replaces the oldest. */
  private addStack(type: number, cap: number, amount: number): void {
    const queue = this.stacks[type];
    const endsAt = this.now + this.lasts[type];
    const isFull = queue.length >= cap;
    if (isFull) queue.shift();
    else if (queue.length === 0) this.statusTypes++;
    queue.push(endsAt, amount);
    if (endsAt < this.nextTimer) this.nextTimer = endsAt;
    if (!isFull) this.applyStacks(type);
  }

  private applyStacks(type: number): void {
    const stacks = this.stacks[type].length;
    if (type === STAT.viral) this.healthFactor = amplifier(stacks);
    else if (type === STAT.corrosive) this.applyArmor();
    else if (type === STAT.magnetic) this.shieldFactor = amplifier(stacks);
    else if (type === STAT.puncture) this.critChanceBonus = punctureCritBonus(stacks);
    else if (type === STAT.cold) this.critMultiplierBonus = coldCritBonus(stacks);
    else if (type === STAT.tau) this.statusChanceFactor = tauStatusFactor(stacks);
  }

  private applyArmor(): void {
    this.keepArmor(armorLeft(this.stacks[STAT.corrosive].length, this.burn.strip));
  }

  private runTick(time: number): void {
    const { amount, tag, ticksLeft } = this.ticks;
    const type = tag % TYPE_COUNT;
    this.now = time;
    this.ticks.shift();
    const wasReplaced = (tag - type) / TYPE_COUNT < this.procCounts[type] - this.caps[type];
    if (wasReplaced) return;
    this.tick(type === STAT.magnetic ? STAT.electricity : type, amount);
    if (ticksLeft > 1) this.ticks.push(time + MICROSECONDS, amount, tag, ticksLeft - 1);
  }

  /** Ends the stacks of one type that are due by `time`; a Blast goes off as it ends. */
  private expire(type: number, time: number): void {
    const queue = this.stacks[type];
    while (queue.length > 0 && queue.time <= time) {
      const { amount } = queue;
      queue.shift();
      if (type === STAT.blast && this.diedAt === NEVER) this.tick(type, amount);
    }
    if (queue.length === 0) this.statusTypes--;
    this.applyStacks(type);
  }

  private thaw(): void {
    const queue = this.stacks[STAT.cold];
    queue.clear();
    for (let stack = 0; stack < FREEZE.stacksLeft; stack++)
      queue.push(this.now + this.lasts[STAT.cold]);
    this.thawsAt = NEVER;
    this.applyStacks(STAT.cold);
  }

  private runBurn(time: number): void {
    const { burn } = this;
    if (burn.nextTick <= time) {
      this.tick(STAT.heat, (burn.hitDamage + 1) * this.tickShares[STAT.heat]);
      burn.ticked();
    }
    if (burn.nextStep <= time) {
      burn.takeStep();
      this.applyArmor();
    }
    if (burn.endsAt <= time) {
      burn.end();
      this.statusTypes--;
    }
  }

  private runTimers(time: number): void {
    const { burn } = this;
    this.now = time;
    this.runBurn(time);
    if (this.thawsAt <= time) this.thaw();

    let next = Math.min(burn.nextTick, burn.nextStep, burn.endsAt, this.thawsAt);
    for (let type = 0; type < TYPE_COUNT; type++) {
      const queue = this.stacks[type];
      if (queue.length === 0 || (type === STAT.cold && this.thawsAt !== NEVER)) continue;
      if (queue.time <= time) this.expire(type, time);
      next = Math.min(next, queue.time);
    }
    this.nextTimer = next;
  }
}

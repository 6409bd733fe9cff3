/** An enemy under today's rules. Within one microsecond its ticks come before its expiries, so that a stack's last tick lands. */
import { DAMAGE_TYPES, perType, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Blow } from "../common/blow.ts";
import { Queue } from "../common/queue.ts";
import {
  type Attacker,
  type Foe,
  MICROSECONDS,
  NEVER,
  type Surroundings,
  toMicroseconds,
} from "../common/rule-set.ts";
import { Body } from "./body.ts";
import { Burn } from "./burn.ts";
import { Primed } from "./primed.ts";
import { SharedTicks } from "./shared-ticks.ts";
import {
  amplifier,
  armorLeft,
  BLAST_SPLASH,
  capOf,
  coldCritBonus,
  DEEPEST_STRIP,
  FREEZE,
  MAGNETIC_BURST,
  punctureCritBonus,
  secondsOf,
  spreadMetres,
  TOUGH_CAP,
  tauStatusFactor,
} from "./statuses.ts";

/** With Heat, the statuses that `dealTicksLeft` ends. */
const ENDED_AT_ONCE = [STAT.slash, STAT.toxin, STAT.electricity, STAT.gas];

export class CurrentFoe extends Body implements Foe {
  readonly spot: number;
  statusTypes = 0;
  critChanceBonus = 0;
  critMultiplierBonus = 0;
  statusChanceFactor = 1;
  nextTickAt = NEVER;

  /** No later than the next event that deals no damage. */
  private nextTimer = NEVER;
  private thawsAt = NEVER;
  /** The share of its armour that is gone for good. */
  private stripped = 0;
  private readonly arcs = new SharedTicks();
  private readonly gas = new SharedTicks();
  private readonly burn = new Burn();
  /** For each type, when each stack ends. */
  private readonly stacks = Array.from(
    DAMAGE_TYPES,
    (_, type) => this.sharedTicksOf(type)?.stacks ?? new Queue(),
  );
  /** The next tick of each stack that ticks by itself. Its tag holds its type, and its number among that type's procs. */
  private readonly ticks = new Queue();
  private readonly procCounts = new Int32Array(TYPE_COUNT);
  private readonly caps: Float64Array;
  private readonly canFreeze: boolean;
  private readonly capsHits: boolean;
  private readonly around: Surroundings;
  private readonly primed: Primed | undefined;
  /** The types that are on it whatever the weapon does, one bit each. */
  private readonly primedTypes: number;

  constructor(around: Surroundings, spot: number) {
    super(around.defences, around.attacker.overguardFactor);
    const { enemy } = around.target;
    this.around = around;
    this.spot = spot;
    this.caps = perType((type) => capOf(type, enemy, around.attacker));
    this.capsHits = enemy.hitCap > 0;
    this.canFreeze = !enemy.tags.includes("demolisher");
    this.primed = Primed.on(enemy, around.defences, around.attacker);
    this.primedTypes = this.primed?.bits ?? 0;
    if (this.primed) this.addPrimed(this.primed);
  }

  replace(): void {
    this.restore();
    this.stopClocks();
    for (let type = 0; type < TYPE_COUNT; type++) {
      this.stacks[type].clear();
      this.procCounts[type] = 0;
    }
    this.burn.clear();
    this.statusTypes = this.critChanceBonus = this.critMultiplierBonus = this.stripped = 0;
    this.statusChanceFactor = 1;
    if (this.primed) this.addPrimed(this.primed);
  }

  stacksOf(type: number): number {
    const own = type === STAT.heat ? this.burn.stacks : this.stacks[type].length;
    return this.primed ? this.primed.with(type, own) : own;
  }

  hit(blow: Blow, damage: number, onHead: boolean): number {
    if (this.health === 0) return 0;
    const taken = this.capsHits ? this.attenuated(blow, damage) : damage;
    const dealt = this.take(blow, taken, this.around.now, onHead || blow.isTick);
    blow.tally(this.spot, this.lost);
    if (this.health === 0) this.die(blow, onHead);
    else if (this.broke > 0) this.burstMagnetic(this.broke);
    return dealt;
  }

  afflict(type: number, _count: number, hitDamage: number, by: Attacker, headFactor: number): void {
    const lasts = toMicroseconds(secondsOf(type, by.durationScale));
    if (lasts <= 0 || this.health === 0) return;
    const share = by.tickShares[type];
    const shared = this.sharedTicksOf(type);
    if (shared) this.joinTicks(shared, type, lasts, hitDamage, share, headFactor);
    else if (type === STAT.heat) this.ignite(hitDamage, share, lasts, by.durationScale);
    else if (type === STAT.cold) this.chill(lasts);
    else if (type === STAT.blast) this.prime(lasts, hitDamage * share);
    else this.stack(type, lasts, share && (hitDamage + 1) * share);
  }

  dealTicksLeft(): void {
    const { ticks, burn } = this;
    const { now } = this.around;
    for (let left = ticks.length; left > 0 && this.health > 0; left--) {
      const { time, amount, tag, ticksLeft } = ticks;
      ticks.shift();
      if (tag % TYPE_COUNT === STAT.magnetic) ticks.push(time, amount, tag, ticksLeft);
      else this.tick(tag % TYPE_COUNT, amount * ticksLeft);
    }
    if (burn.stacks > 0 && this.health > 0) {
      this.tick(STAT.heat, burn.damageLeft);
      burn.endsAt = now;
      burn.end();
      this.countType(STAT.heat, -1);
      this.nextTimer = Math.min(this.nextTimer, burn.nextStep);
    }
    for (const type of ENDED_AT_ONCE) {
      const shared = this.sharedTicksOf(type);
      if (this.stacks[type].length === 0 || this.health === 0) continue;
      const damage = shared?.takeAll() ?? 0;
      this.stacks[type].clear();
      this.countType(type, -1);
      if (damage > 0) this.tick(type, damage);
    }
  }

  stripArmor(share: number): void {
    this.stripped = Math.min(1, this.stripped + share);
    this.applyArmor();
  }

  advance(time: number): void {
    while (this.nextTickAt <= time || this.nextTimer <= time) {
      if (this.nextTickAt <= this.nextTimer) this.runTicks(this.nextTickAt);
      else this.runTimers(this.nextTimer);
    }
  }

  private addPrimed({ types }: Primed): void {
    this.statusTypes = types.length;
    for (let position = 0; position < types.length; position++) this.applyStacks(types[position]);
    this.applyArmor();
  }

  /** A type has come or gone. */
  private countType(type: number, change: number): void {
    if (!(this.primedTypes & (1 << type))) this.statusTypes += change;
  }

  private sharedTicksOf(type: number): SharedTicks | undefined {
    if (type === STAT.electricity) return this.arcs;
    return type === STAT.gas ? this.gas : undefined;
  }

  private wakeAt(time: number): void {
    if (time >= this.nextTickAt) return;
    this.nextTickAt = time;
    this.around.wake(this);
  }

  /** Its stacks stay, for whatever reads them at its death. */
  private stopClocks(): void {
    this.ticks.clear();
    this.arcs.nextTick = this.gas.nextTick = this.nextTimer = this.thawsAt = NEVER;
    this.nextTickAt = NEVER;
  }

  private die(blow: Blow, onHead: boolean): void {
    const { around } = this;
    const blasts = this.stacks[STAT.blast].total;
    if (around.isCrowded && this.gas.stacks.length > 0) around.leaveGas(this.spot, this.gas);
    this.stopClocks();
    around.wake(this);
    around.died(this, blow, onHead);
    if (blasts > 0) this.spread(STAT.blast, BLAST_SPLASH * blasts, 0);
  }

  private tick(type: number, damage: number, onHead = false): void {
    if (this.health === 0) return;
    this.around.ticked(this, type, this.hit(this.around.tickBlows[type], damage, onHead));
  }

  private spread(type: number, damage: number, stacks: number): void {
    const { around } = this;
    if (around.isCrowded)
      around.splash(this.spot, spreadMetres(type, stacks), around.tickBlows[type], damage);
  }

  /** Status damage and faction bonuses count twice: in the burst, and again in its ticks. */
  private burstMagnetic(layer: number): void {
    const { attacker, defences } = this.around;
    const damage = layer * MAGNETIC_BURST * this.stacks[STAT.magnetic].length;
    if (damage > 0 && defences.canCatch(STAT.electricity))
      this.afflict(STAT.electricity, 1, damage * attacker.statusFactor, attacker, 1);
  }

  private tickLater(damage: number, tag: number, count: number): void {
    const time = this.around.now + MICROSECONDS;
    this.ticks.push(time, damage, tag, count);
    this.wakeAt(time);
  }

  private ignite(hitDamage: number, share: number, lasts: number, durationScale: number): void {
    const { burn } = this;
    const { now } = this.around;
    if (burn.stacks === 0) {
      this.countType(STAT.heat, 1);
      burn.start(now, share, durationScale);
    }
    burn.add(hitDamage, now + lasts, this.caps[STAT.heat]);
    this.nextTimer = Math.min(this.nextTimer, burn.nextStep, burn.endsAt);
    this.wakeAt(burn.nextTick);
  }

  private chill(lasts: number): void {
    if (this.thawsAt !== NEVER) return;
    this.addStack(STAT.cold, this.overguard > 0 ? TOUGH_CAP : this.caps[STAT.cold], lasts);
    if (!this.canFreeze || this.stacks[STAT.cold].length < FREEZE.stacks) return;
    this.thawsAt = this.around.now + toMicroseconds(FREEZE.seconds);
    this.nextTimer = Math.min(this.nextTimer, this.thawsAt);
    this.critMultiplierBonus = FREEZE.critBonus;
  }

  /** At their cap all Blast stacks go off at once, and reach the neighbours. */
  private prime(lasts: number, damage: number): void {
    const queue = this.stacks[STAT.blast];
    this.addStack(STAT.blast, this.caps[STAT.blast], lasts, damage);
    if (queue.length < this.caps[STAT.blast]) {
      this.wakeAt(queue.time);
      return;
    }
    const { total } = queue;
    queue.clear();
    this.countType(STAT.blast, -1);
    this.tick(STAT.blast, total);
    this.spread(STAT.blast, BLAST_SPLASH * total, 0);
  }

  /** After a headshot the tick lands on the head too, and takes the headshot bonuses again. */
  private joinTicks(
    shared: SharedTicks,
    type: number,
    lasts: number,
    hitDamage: number,
    share: number,
    headFactor: number,
  ): void {
    const isFirst = shared.stacks.length === 0;
    const damage = hitDamage * share;
    shared.point = share;
    shared.headFactor = headFactor;
    this.addStack(type, this.caps[type], lasts, damage, damage * headFactor);
    if (!isFirst) return;
    this.tickTogether(shared, type, this.around.now);
    if (this.health > 0) this.wakeAt(shared.nextTick);
  }

  private stack(type: number, lasts: number, tickDamage: number): void {
    this.addStack(type, this.caps[type], lasts);
    const count = Math.floor(lasts / MICROSECONDS);
    if (tickDamage > 0 && count > 0)
      this.tickLater(tickDamage, type + TYPE_COUNT * this.procCounts[type]++, count);
  }

  /** At the cap, a new stack replaces the oldest. */
  private addStack(type: number, cap: number, lasts: number, amount = 0, tag = 0): void {
    const queue = this.stacks[type];
    const endsAt = this.around.now + lasts;
    const isFull = queue.length >= cap;
    if (isFull) queue.shift();
    else if (queue.length === 0) this.countType(type, 1);
    queue.push(endsAt, amount, tag);
    if (endsAt < this.nextTimer) this.nextTimer = endsAt;
    if (!isFull) this.applyStacks(type);
  }

  private applyStacks(type: number): void {
    const stacks = this.stacksOf(type);
    if (type === STAT.viral) this.healthFactor = amplifier(stacks);
    else if (type === STAT.corrosive) this.applyArmor();
    else if (type === STAT.magnetic) this.shieldFactor = amplifier(stacks);
    else if (type === STAT.puncture) this.critChanceBonus = punctureCritBonus(stacks);
    else if (type === STAT.cold) this.critMultiplierBonus = coldCritBonus(stacks);
    else if (type === STAT.tau) this.statusChanceFactor = tauStatusFactor(stacks);
  }

  private applyArmor(): void {
    const burnt = this.primedTypes & (1 << STAT.heat) ? DEEPEST_STRIP : this.burn.strip;
    const left = armorLeft(this.stacksOf(STAT.corrosive), burnt);
    this.keepArmor(left * (1 - this.stripped));
  }

  private runTicks(time: number): void {
    const { ticks, burn, arcs, gas } = this;
    while (ticks.time <= time) this.tickStack(time);
    if (this.health > 0 && burn.nextTick <= time) this.tick(STAT.heat, burn.takeTick());
    if (arcs.nextTick <= time) this.tickTogether(arcs, STAT.electricity, time);
    if (gas.nextTick <= time) this.tickTogether(gas, STAT.gas, time);
    if (this.stacks[STAT.blast].time <= time) this.expire(STAT.blast, time);
    const own = Math.min(ticks.time, burn.nextTick, this.stacks[STAT.blast].time);
    this.nextTickAt = Math.min(this.health > 0 ? own : NEVER, arcs.nextTick, gas.nextTick);
  }

  private tickStack(time: number): void {
    const { amount, tag, ticksLeft } = this.ticks;
    const type = tag % TYPE_COUNT;
    this.ticks.shift();
    const wasReplaced = (tag - type) / TYPE_COUNT < this.procCounts[type] - this.caps[type];
    if (wasReplaced) return;
    if (ticksLeft > 1) this.ticks.push(time + MICROSECONDS, amount, tag, ticksLeft - 1);
    this.tick(type, amount);
  }

  /** A stack ticks from its first moment to before its last, so one that ends now is left out. */
  private tickTogether(shared: SharedTicks, type: number, time: number): void {
    const { stacks } = shared;
    this.expire(type, time);
    shared.nextTick = stacks.length > 0 ? time + MICROSECONDS : NEVER;
    if (stacks.length === 0) return;
    const { toNeighbours, toHost } = shared;
    const { length } = stacks;
    this.tick(type, toHost, toHost > toNeighbours);
    this.spread(type, toNeighbours, length);
  }

  /** Ends the stacks of one type that are due by `time`; a Blast goes off as it ends. */
  private expire(type: number, time: number): void {
    const queue = this.stacks[type];
    if (queue.time > time) return;
    while (queue.time <= time && this.health > 0) {
      const { amount } = queue;
      queue.shift();
      if (type === STAT.blast) this.tick(type, amount);
    }
    if (queue.length === 0) this.countType(type, -1);
    this.applyStacks(type);
  }

  private thaw(time: number): void {
    const queue = this.stacks[STAT.cold];
    const lasts = toMicroseconds(secondsOf(STAT.cold, this.around.attacker.durationScale));
    queue.clear();
    for (let stack = 0; stack < FREEZE.stacksLeft; stack++) queue.push(time + lasts);
    this.thawsAt = NEVER;
    this.applyStacks(STAT.cold);
  }

  private runTimers(time: number): void {
    const { burn } = this;
    if (burn.nextStep <= time) {
      burn.takeStep();
      this.applyArmor();
    }
    if (burn.endsAt <= time) {
      burn.end();
      this.countType(STAT.heat, -1);
    }
    if (this.thawsAt <= time) this.thaw(time);

    let next = Math.min(burn.nextStep, burn.endsAt, this.thawsAt);
    for (let type = 0; type < TYPE_COUNT; type++) {
      const queue = this.stacks[type];
      const isHeld = type === STAT.blast || (type === STAT.cold && this.thawsAt !== NEVER);
      if (queue.length === 0 || isHeld) continue;
      this.expire(type, time);
      next = Math.min(next, queue.time);
    }
    this.nextTimer = next;
  }
}

/** Today's statuses on average. */
import { perType } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { atLeastZero, lesser } from "#engine/shared/numbers.ts";
import type { Attacker, Defences, MeanFoe, MeanStatuses, Spread } from "../common/rule-set.ts";
import { clockTicks, meanSpread } from "./mean-spread.ts";
import { at, type Curve, stacksUpTo } from "./poisson.ts";
import { Primed } from "./primed.ts";
import {
  amplifier,
  capOf,
  coldCritBonus,
  corrodedShare,
  DEEPEST_STRIP,
  FREEZE,
  HEAT_STEP_SECONDS,
  HEAT_STRIP,
  MAGNETIC_BURST,
  punctureCritBonus,
  secondsOf,
  TOUGH_CAP,
  tauStatusFactor,
  ticksOf,
} from "./statuses.ts";

/** No burn outlasts a fight. */
const MOST_TICKS = 1000;

/** The statuses that change what later hits deal, one bit each. */
const WEAKENING = (
  ["viral", "puncture", "corrosive", "heat", "magnetic", "cold", "tau"] as const
).reduce((bits, type) => bits | (1 << STAT[type]), 0);

/** The steps of the strip, smoothed, since the moment of the first proc is not known. */
function stripAfter(steps: number): number {
  const position = atLeastZero(steps - 0.5);
  if (position >= HEAT_STRIP.length - 1) return DEEPEST_STRIP;
  const step = position | 0;
  return HEAT_STRIP[step] + (position - step) * (HEAT_STRIP[step + 1] - HEAT_STRIP[step]);
}

export class CurrentMeanFoe implements MeanFoe {
  statusTypes = 0;
  critChanceBonus = 0;
  critMultiplierBonus = 0;
  statusChanceFactor = 1;
  armor = 0;
  shieldFactor = 1;
  healthFactor = 1;
  private magnetic = 0;
  private readonly arcs: boolean;
  private readonly fullArmor: number;
  private readonly baseArmor: number;
  private readonly enemy: Target["enemy"];
  private readonly caps: Float64Array;
  private readonly stacks: Curve[];
  private readonly any = stacksUpTo(1);
  private readonly toughStacks = stacksUpTo(TOUGH_CAP);
  private readonly almostFrozen = stacksUpTo(FREEZE.stacks - 1);
  private readonly canFreeze: boolean;
  private readonly primed: Primed | undefined;

  constructor({ enemy }: Target, defences: Defences, attacker: Attacker) {
    this.primed = Primed.on(enemy, defences, attacker);
    this.fullArmor = defences.armor;
    this.enemy = enemy;
    this.arcs = defences.canCatch(STAT.electricity);
    this.baseArmor = enemy.armor;
    this.caps = perType((type) => capOf(type, enemy));
    // A status with no cap only deals ticks, so its number of stacks is never read.
    this.stacks = Array.from(this.caps, (cap) => stacksUpTo(Number.isFinite(cap) ? cap : 1));
    this.canFreeze = this.caps[STAT.cold] >= FREEZE.stacks && !enemy.tags.includes("demolisher");
  }

  expose(statuses: MeanStatuses, shots: number, seconds: number, hasOverguard: boolean): void {
    const { types, typeCount, procs, windowShots } = statuses;
    const primedTypes = this.primed ? this.primed.bits : 0;
    let statusTypes = 0;
    let armor = this.fullArmor && this.fullArmor * this.unstripped(statuses, shots);
    this.critChanceBonus = this.critMultiplierBonus = this.magnetic = 0;
    this.statusChanceFactor = this.shieldFactor = this.healthFactor = 1;

    for (let position = 0; position < typeCount; position++) {
      const type = types[position];
      const recent = procs[type] * lesser(shots, windowShots[type]);
      if (recent <= 0 || primedTypes & (1 << type)) continue;
      const any = at(this.any, recent);
      statusTypes += any;
      if (!(WEAKENING & (1 << type))) continue;

      const stacks = at(this.stacksOf(type, statuses), recent);
      if (type === STAT.magnetic) this.magnetic = stacks;
      if (type === STAT.viral) this.healthFactor = amplifier(stacks, any);
      else if (type === STAT.puncture) this.critChanceBonus = punctureCritBonus(stacks);
      else if (type === STAT.corrosive) armor *= corrodedShare(stacks, any);
      else if (type === STAT.heat) armor *= 1 - this.strip(statuses, shots, seconds, any);
      else if (type === STAT.magnetic) this.shieldFactor = amplifier(stacks, any);
      else if (type === STAT.cold) this.chill(statuses, recent, stacks, any, hasOverguard);
      else if (type === STAT.tau) this.statusChanceFactor = tauStatusFactor(stacks);
    }
    this.statusTypes = statusTypes;
    this.armor = armor;
    if (this.primed) this.addPrimed(this.primed, statuses, shots, hasOverguard);
  }

  /** The types that a primer has caused. The weapon's own stacks come on top. */
  private addPrimed(primed: Primed, statuses: MeanStatuses, shots: number, isGuarded: boolean) {
    const { procs, windowShots, profile } = statuses;
    this.statusTypes += primed.types.length;
    for (let position = 0; position < primed.types.length; position++) {
      const type = primed.types[position];
      const recent = procs[type] && atLeastZero(procs[type] * lesser(shots, windowShots[type]));
      const stacks = primed.meanWith(type, recent, profile);
      if (type === STAT.viral) this.healthFactor = amplifier(stacks);
      else if (type === STAT.puncture) this.critChanceBonus = punctureCritBonus(stacks);
      else if (type === STAT.corrosive) this.armor *= corrodedShare(stacks);
      else if (type === STAT.heat) this.armor *= 1 - DEEPEST_STRIP;
      else if (type === STAT.tau) this.statusChanceFactor = tauStatusFactor(stacks);
      else if (type === STAT.magnetic) {
        this.shieldFactor = amplifier(stacks);
        this.magnetic = at(this.stacks[type], recent);
      } else if (type === STAT.cold) {
        const own = at(this.stacks[type], recent);
        if (recent > 0) this.chill(statuses, recent, own, at(this.any, recent), isGuarded);
        this.critMultiplierBonus = Math.max(this.critMultiplierBonus, coldCritBonus(stacks));
      }
    }
  }

  private stacksOf(type: number, { profile }: MeanStatuses): Curve {
    const isRaised =
      (type === STAT.corrosive && profile.extraCorrosive > 0) ||
      (type === STAT.puncture && profile.extraPuncture > 0);
    return isRaised ? stacksUpTo(Math.ceil(capOf(type, this.enemy, profile))) : this.stacks[type];
  }

  /** The share of armour that strips for good have left. */
  private unstripped({ profile, procs, impactHits }: MeanStatuses, shots: number): number {
    const { stripOnPuncture, armorPerImpact } = profile;
    const perShot =
      stripOnPuncture * procs[STAT.puncture] + (armorPerImpact * impactHits) / this.baseArmor;
    return atLeastZero(1 - perShot * shots);
  }

  private strip(statuses: MeanStatuses, shots: number, seconds: number, any: number): number {
    const procs = statuses.procs[STAT.heat] * shots;
    const sinceFirstProc = seconds * atLeastZero(1 - at(this.any, procs) / procs);
    const step = HEAT_STEP_SECONDS * statuses.shortestScale;
    return Math.min(step > 0 ? stripAfter(sinceFirstProc / step) : 1, DEEPEST_STRIP * any);
  }

  /** Once Cold reaches ten it cycles: frozen for three seconds, then climbing again from three stacks. */
  private chill(
    statuses: MeanStatuses,
    recent: number,
    stacks: number,
    any: number,
    isGuarded: boolean,
  ) {
    this.critMultiplierBonus = coldCritBonus(
      isGuarded ? at(this.toughStacks, recent) : stacks,
      any,
    );
    if (isGuarded || !this.canFreeze) return;
    const perSecond =
      (statuses.procs[STAT.cold] * statuses.windowShots[STAT.cold]) /
      secondsOf(STAT.cold, statuses.shortestScale);
    const climb = (FREEZE.stacks - FREEZE.stacksLeft) / perSecond;
    const reachesTen = stacks - at(this.almostFrozen, recent);
    const frozen = (reachesTen * FREEZE.seconds) / (FREEZE.seconds + climb);
    this.critMultiplierBonus += frozen * (FREEZE.critBonus - this.critMultiplierBonus);
  }

  laterTicks(statuses: MeanStatuses, type: number, seconds: number): number {
    const { count } = ticksOf(type, statuses.longestScale);
    const procs = statuses.procs[type] * statuses.windowShots[type];
    if (count === 0 || procs === 0) return 0;
    if (type === STAT.blast) {
      // Blasts at the cap go off early, but none is lost.
      const fuse = secondsOf(type, statuses.shortestScale) * Math.min(1, this.caps[type] / procs);
      return statuses.ticksBy(seconds, fuse, 1);
    }
    if (this.sharesClock(type)) return clockTicks(statuses, type, seconds, count);
    if (type !== STAT.heat) return statuses.ticksBy(seconds, 1, count);

    // A Heat stack burns until the first gap between procs that is longer than its duration.
    const lifetime =
      procs > 10 ? MOST_TICKS : Math.min(MOST_TICKS, (count * Math.expm1(procs)) / procs);
    // It joins the burn's next tick, which is half a second away on average.
    const perSecond = procs / secondsOf(type, statuses.shortestScale);
    return statuses.ticksBy(seconds, 1 - at(this.any, perSecond) / 2, lifetime);
  }

  mostTicking(type: number): number {
    return type === STAT.blast ? Number.POSITIVE_INFINITY : this.caps[type];
  }

  burstAfter({ profile }: MeanStatuses, seconds: number): number {
    if (this.magnetic === 0 || seconds === 0 || !this.arcs) return 0;
    const ticks = lesser(ticksOf(STAT.electricity, profile.durationScale).count, seconds + 0.5);
    const tick = profile.statusFactor * profile.tickShares[STAT.electricity];
    return MAGNETIC_BURST * this.magnetic * tick * ticks;
  }

  sharesClock(type: number): boolean {
    return type === STAT.electricity || type === STAT.gas;
  }

  spread(statuses: MeanStatuses, type: number, procs: number, seconds: number, into: Spread): void {
    meanSpread(type, procs, seconds, this.caps[type], statuses.longestScale, into);
  }
}

/**
 * How much of the enemy is dead after some time, on average and with no dice. README.md explains
 * the method. No step may give less for more time or a stronger build: the optimiser's bound needs that.
 */

import { perType, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { atLeastZero, lesser } from "#engine/shared/numbers.ts";
import type { Duel } from "../hit/duel.ts";
import { doesDamage } from "../hit/hit-profile.ts";
import { type Defences, type MeanFoe, tickType } from "../rules/common/rule-set.ts";
import { Flow } from "./flow.ts";
import { MeanShot } from "./mean-shot.ts";

/** Three-point Gauss quadrature: where each slice is sampled, as a share of the shots, and its weight. */
const MOMENTS = Float64Array.of(0.5 - 0.15 ** 0.5, 0.5, 0.5 + 0.15 ** 0.5);
const WEIGHTS = Float64Array.of(5 / 18, 8 / 18, 5 / 18);
/** Stacks pile up, so ticks come late in a fight, and from its early hits. */
const TICK_WEIGHTS = Float64Array.of(0.15, 0.45, 0.4);
const TICK_MOMENT = 2 / 3;
const PROC_MOMENT = 1 / 3;
/** The delay of the first tick, other than one that comes with its hit. */
const FIRST_TICK_SECONDS = 1;

export class MeanFight {
  readonly shot: MeanShot;
  readonly foe: MeanFoe;
  /** In the last progress worked out: the share of the damage to health that ticks dealt, and that of a shot's which passes a shield. */
  tickShare = 0;
  passingShare = 0;
  private defences: Defences;
  private readonly duel: Duel;
  /** The first `tickingCount` are the status types that the build causes and that do damage. */
  private readonly ticking = new Int32Array(TYPE_COUNT);
  private tickingCount = 0;
  private readonly tickShares: Float64Array;
  private readonly ticksAtOnce: Float64Array;
  private readonly tickDamage = new Float64Array(TYPE_COUNT);
  /** Of the last progress: the shares of the shots spent on two layers, what each would take from all of them, and what health took. */
  private readonly spent = {
    onOverguard: 0,
    onHealth: 0,
    toOverguard: 0,
    toShield: 0,
    toHealth: 0,
    dealt: 0,
  };
  private readonly direct = new Flow();
  private readonly ticks = new Flow();

  constructor(duel: Duel) {
    const { rules, target, defences } = duel;
    this.duel = duel;
    this.defences = defences;
    this.tickShares = duel.profile.tickShares;
    this.foe = rules.meanFoe(target, defences, duel.profile);
    this.shot = new MeanShot(duel);
    this.ticksAtOnce = perType((type) => {
      const { delay, count } = rules.ticks(type, 1);
      return delay === 0 && count > 0 && !this.foe.sharesClock(type);
    });
    this.update();
  }

  /** Reads the duel's profile as it is loaded now. */
  update(): void {
    const { duel, shot, ticking } = this;
    shot.update();
    if (this.defences.limitsHits) this.defences = duel.rules.defences(duel.target, duel.profile);
    this.tickingCount = 0;
    if (!this.defences.takesTicks || shot.longestScale === 0) return;
    for (let position = 0; position < shot.typeCount; position++) {
      if (doesDamage(shot.types[position])) ticking[this.tickingCount++] = shot.types[position];
    }
  }

  /** 0 at the start and 1 when the target is dead. It keeps growing after that. */
  progressAt(seconds: number): number {
    const { shot, defences, direct, ticks } = this;
    const { pace } = shot;
    const shots = pace.shotsBy(seconds);
    if (shots === 0 || shot.hits === 0) return 0;
    const elapsed = seconds - pace.start;
    this.sumTicks(seconds);

    const ramp = pace.rampOver(elapsed);
    const strength = ramp * pace.strengthOf(shots);
    // The shield gate wastes the rest of a shot or more.
    let gated = strength;
    if (defences.shield > 0 && defences.gate.seconds > 0) {
      const held = (1 - defences.gate.share) * (1 - this.duel.profile.setup.headshotChance);
      const through = Math.min(
        shots - held / 2,
        pace.shotsBy(seconds - held * defences.gate.seconds),
      );
      gated = ramp * pace.strengthOf(Math.max(shots / 2, through));
    }

    let { overguard, shield } = defences;
    const { overguardFactor } = this.duel.profile;
    let dealt = 0;
    const { spent } = this;
    spent.onOverguard = spent.onHealth = spent.toOverguard = spent.toShield = spent.toHealth = 0;
    for (let slice = 0; slice < MOMENTS.length; slice++) {
      const moment = MOMENTS[slice];
      this.meet(
        moment * shots,
        moment * elapsed - ((1 - moment) * pace.interval) / 2,
        overguard > 0,
      );
      this.sumShot();
      const ofShots = WEIGHTS[slice];
      const ofTicks = TICK_WEIGHTS[slice];
      const passing = ofShots * strength * direct.passing + ofTicks * ticks.passing;
      /** The share of the slice that earlier layers have left. */
      let left = 1;
      const toOverguard =
        (ofShots * strength * direct.overguard + ofTicks * ticks.overguard) * overguardFactor;
      const toShield = ofShots * gated * direct.shield + ofTicks * ticks.shield;
      const blocked = ofShots * gated * direct.blocked + ofTicks * ticks.blocked;
      if (overguard > 0) {
        left = atLeastZero(1 - overguard / toOverguard);
        overguard = atLeastZero(overguard - toOverguard);
      }
      spent.onOverguard += ofShots * (1 - left);
      dealt += left * passing;
      if (shield > 0 && left > 0) {
        const needed = shield / toShield;
        shield = atLeastZero(shield - left * toShield);
        left = atLeastZero(left - needed);
      }
      dealt += left * blocked;
      spent.onHealth += ofShots * left;
      spent.toOverguard += toOverguard;
      spent.toShield += toShield;
      spent.toHealth += passing + blocked;
    }
    spent.dealt = dealt;
    const ticked = ticks.passing + ticks.blocked;
    const hit = direct.passing + direct.blocked;
    this.tickShare = ticked && ticked / (ticked + strength * hit);
    this.passingShare = direct.passing && direct.passing / hit;
    const stripped = defences.overguard - overguard + defences.shield - shield;
    return (dealt + stripped) / (defences.health + stripped);
  }

  /**
   * For a whole fight: so many mean shots, over those that the kill would take at their strength.
   * It is no bound, so it can count Magnetic's burst, and weigh each layer by its time.
   */
  progressAfter(shots: number): number {
    const { spent, defences, foe } = this;
    const { interval } = this.shot.pace;
    if (this.progressAt((shots + 0.5) * interval + 1e-9) === 0) return 0;
    const { overguard, shield, health } = defences;
    const { onOverguard, onHealth } = spent;
    if (overguard + shield === 0) return spent.dealt / health;
    const layers =
      (overguard && overguard / spent.toOverguard) + (shield && shield / spent.toShield);
    const burst = (overguard + shield) * foe.burstAfter(this.shot, onHealth * shots * interval);
    const dealt =
      spent.dealt + burst * defences.toHealth(STAT.electricity, foe.armor) * foe.healthFactor;
    const past = shield > 0 && this.passingShare > 0 ? 1 - onOverguard : onHealth;
    const reached = past > 0 ? 1 / (1 - past + (past * health) / dealt) : 0;
    return onHealth > 0 ? reached : Math.max(reached, 1 / (layers + health / spent.toHealth));
  }

  /** The share of the whole enemy, as it was last met, that one point of a status's damage takes. */
  worthOf(type: number): number {
    const { defences, ticks } = this;
    ticks.clear();
    ticks.addTicks(defences, this.foe, tickType(type), 1);
    const onOverguard = ticks.overguard * this.duel.profile.overguardFactor;
    return (
      1 /
      ((defences.overguard && defences.overguard / onOverguard) +
        (defences.shield && defences.shield / ticks.shield) +
        defences.health / (ticks.passing + ticks.blocked))
    );
  }

  /** Becomes the target after so many shots. A hit gains only from the procs of earlier hits. */
  meet(shots: number, seconds: number, hasOverguard: boolean): void {
    const { shot, foe } = this;
    const before = atLeastZero(shots - 0.5 / Math.max(1, shot.hits));
    foe.expose(shot, before, atLeastZero(seconds), hasOverguard);
    shot.meet(foe);
  }

  private sumShot(): void {
    const { shot, foe, defences, direct, ticking } = this;
    direct.clear();
    for (let index = 0; index < shot.attacks.length; index++) {
      direct.addHits(defences, foe, shot.attacks[index]);
    }
    const { damage } = shot.sideEffects;
    for (let type = 0; type < TYPE_COUNT && shot.profile.sideEffects.isAny; type++)
      if (damage[type] > 0) direct.addTicks(defences, foe, type, damage[type]);
    for (let position = 0; position < this.tickingCount; position++) {
      const type = ticking[position];
      if (!this.ticksAtOnce[type]) continue;
      direct.addTicks(defences, foe, tickType(type), shot.procDamage(type) * this.tickShares[type]);
    }
  }

  private sumTicks(seconds: number): void {
    const { shot, foe, ticking, tickDamage, ticks } = this;
    const { pace } = shot;
    ticks.clear();
    let isAny = false;
    for (let position = 0; position < this.tickingCount; position++) {
      const type = ticking[position];
      tickDamage[type] = foe.laterTicks(shot, type, seconds);
      isAny ||= tickDamage[type] > 0;
    }
    if (!isAny) return;

    const elapsed = atLeastZero(seconds - pace.start);
    const procSeconds = atLeastZero(elapsed - FIRST_TICK_SECONDS / 2);
    this.meet(PROC_MOMENT * pace.shotsBy(pace.start + procSeconds), 0, false);
    const strength =
      pace.meanStrength * pace.rampOver(TICK_MOMENT * procSeconds) * foe.statusChanceFactor;
    let strongest = 0;
    for (let index = 0; index < shot.attacks.length; index++)
      strongest = Math.max(strongest, shot.attacks[index].damage);
    for (let position = 0; position < this.tickingCount; position++) {
      const type = ticking[position];
      const uncapped = tickDamage[type] * shot.procDamage(type);
      const isShared = foe.sharesClock(type);
      const most = foe.mostTicking(type) * strongest * (procSeconds + Number(isShared));
      const onHeads = isShared ? shot.headTickFactor(type) : 1;
      tickDamage[type] = lesser(most, uncapped) * strength * this.tickShares[type] * onHeads;
    }

    const moment =
      Math.min(elapsed, FIRST_TICK_SECONDS) +
      TICK_MOMENT * atLeastZero(elapsed - FIRST_TICK_SECONDS);
    foe.expose(shot, pace.shotsBy(pace.start + moment), moment, false);
    for (let position = 0; position < this.tickingCount; position++) {
      const type = ticking[position];
      ticks.addTicks(this.defences, foe, tickType(type), tickDamage[type]);
    }
  }
}

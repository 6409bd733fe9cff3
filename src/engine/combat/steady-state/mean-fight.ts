/**
 * How much of the enemy is dead after some time, on average and with no dice. README.md explains
 * the method. No step may give less for more time or a stronger build: the optimiser's bound needs that.
 */

import { perType, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { atLeastZero, lesser } from "#engine/shared/numbers.ts";
import type { Duel } from "../hit/duel.ts";
import { doesDamage } from "../hit/hit-profile.ts";
import { type Defences, type MeanFoe, tickType } from "../rules/common/rule-set.ts";
import { Flow } from "./flow.ts";
import { MeanShot } from "./mean-shot.ts";
import type { Kill } from "./pace.ts";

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
  private readonly direct = new Flow();
  private readonly ticks = new Flow();

  constructor(duel: Duel, kill: Kill) {
    const { rules, target, defences } = duel;
    this.duel = duel;
    this.defences = defences;
    this.tickShares = duel.profile.tickShares;
    this.foe = rules.meanFoe(target, defences);
    this.shot = new MeanShot(duel, kill);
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
      if (overguard > 0) {
        const flow =
          (ofShots * strength * direct.overguard + ofTicks * ticks.overguard) * overguardFactor;
        left = atLeastZero(1 - overguard / flow);
        overguard = atLeastZero(overguard - flow);
      }
      dealt += left * passing;
      if (shield > 0 && left > 0) {
        const flow = ofShots * gated * direct.shield + ofTicks * ticks.shield;
        const needed = shield / flow;
        shield = atLeastZero(shield - left * flow);
        left = atLeastZero(left - needed);
      }
      dealt += left * (ofShots * gated * direct.blocked + ofTicks * ticks.blocked);
    }
    const ticked = ticks.passing + ticks.blocked;
    const hit = direct.passing + direct.blocked;
    this.tickShare = ticked && ticked / (ticked + strength * hit);
    this.passingShare = direct.passing && direct.passing / hit;
    const stripped = defences.overguard - overguard + defences.shield - shield;
    return (dealt + stripped) / (defences.health + stripped);
  }

  /** For repeated kills: the progress of so many mean shots. */
  progressAfter(shots: number): number {
    return this.progressAt((shots + 0.5) * this.shot.pace.interval + 1e-9);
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
    for (const attack of shot.attacks) strongest = Math.max(strongest, attack.damage);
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

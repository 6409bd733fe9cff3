/**
 * How far the average fight has got after some time, with no sampling. The shots until then are cut
 * into a few slices, each of which meets the average target of its moment, and the ticks until then
 * are added to them. Every step can only grow with time and with what the build brings, so the same
 * code, given the two corners of a range of builds, bounds them all. docs/enemies.md has its accuracy.
 */
import { DAMAGE_TYPES, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero, lesser } from "#engine/shared/numbers.ts";
import type { ElementOrder } from "../hit/elements.ts";
import type { Engagement } from "../hit/engagement.ts";
import { fireRate } from "../hit/rates.ts";
import { doesDamage, tickShare } from "../hit/status.ts";
import { type Defences, type MeanFoe, tickType } from "../rules/common/rule-set.ts";
import { Flow } from "./flow.ts";
import { MeanShot } from "./mean-shot.ts";

/** Gauss's three points: each slice's moment, as a share of the shots, and its weight. */
const MOMENTS = Float64Array.of(0.5 - 0.15 ** 0.5, 0.5, 0.5 + 0.15 ** 0.5);
const WEIGHTS = Float64Array.of(5 / 18, 8 / 18, 5 / 18);
/** Stacks pile up, so ticks come late in a fight, and from its early hits. */
const TICK_WEIGHTS = Float64Array.of(0.15, 0.45, 0.4);
const TICK_MOMENT = 2 / 3;
const SEED_MOMENT = 1 / 3;
/** No tick but one that comes with its hit lands sooner after the first shot. */
const FIRST_TICK_SECONDS = 1;

export class MeanFight {
  readonly shot: MeanShot;
  private defences: Defences;
  private readonly engagement: Engagement;
  private readonly foe: MeanFoe;
  /** The first `tickingCount` are the types that it causes and that do damage. */
  private readonly ticking = new Int32Array(TYPE_COUNT);
  private tickingCount = 0;
  private readonly tickShares = new Float64Array(TYPE_COUNT);
  private readonly ticksAtOnce: Uint8Array;
  private readonly tickDamage = new Float64Array(TYPE_COUNT);
  private readonly direct = new Flow();
  private readonly ticks = new Flow();

  constructor(engagement: Engagement) {
    const { rules } = engagement.prepared.setup;
    this.engagement = engagement;
    this.defences = rules.defences(engagement.target);
    this.foe = rules.meanFoe(engagement.target, this.defences);
    this.shot = new MeanShot(engagement, this.defences);
    this.ticksAtOnce = Uint8Array.from(DAMAGE_TYPES.keys(), (type) => {
      const { delay, count } = rules.ticks(type, 1);
      return Number(delay === 0 && count > 0);
    });
  }

  /** A range of fire rates has no bound against such a target. */
  get limitsHits(): boolean {
    return this.defences.limitsHits;
  }

  load(high: Totals, low: Totals, order: ElementOrder): void {
    const { shot, ticking, tickShares } = this;
    shot.load(high, low, order);
    if (this.defences.limitsHits) {
      const { prepared, target, isSniper } = this.engagement;
      const arms = { fireRate: fireRate(prepared.setup, high), isSniper };
      this.defences = prepared.setup.rules.defences(target, arms);
    }
    this.tickingCount = 0;
    if (!this.defences.takesTicks || shot.longestScale === 0) return;
    for (let position = 0; position < shot.typeCount; position++) {
      const type = shot.types[position];
      if (!doesDamage(type)) continue;
      ticking[this.tickingCount++] = type;
      tickShares[type] = tickShare(high, type);
    }
  }

  /** Reaches 1 when the target is dead, and goes on growing. */
  progressAt(seconds: number): number {
    const { shot, defences, direct, ticks } = this;
    const { pace } = shot;
    const shots = pace.shotsBy(seconds);
    if (shots === 0 || shot.hits === 0) return 0;
    const elapsed = seconds - pace.start;
    this.sumTicks(seconds);

    // The hit that breaks overguard loses its overflow; the shield gate wastes the rest of a shot or more.
    const lost = defences.overguard > 0 ? 0.5 / Math.max(1, shot.hits) : 0;
    const ramp = pace.rampOver(elapsed);
    const strength = ramp * pace.strengthOf(Math.max(shots / 2, shots - lost));
    let gated = strength;
    if (defences.shield > 0 && defences.gate.seconds > 0) {
      const held = (1 - defences.gate.share) * (1 - this.engagement.prepared.setup.headshotChance);
      const through = Math.min(
        shots - held / 2,
        pace.shotsBy(seconds - held * defences.gate.seconds),
      );
      gated = ramp * pace.strengthOf(Math.max(shots / 2, through - lost));
    }

    let { overguard, shield } = defences;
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
        const flow = ofShots * strength * direct.overguard + ofTicks * ticks.overguard;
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
    const stripped = defences.overguard - overguard + defences.shield - shield;
    return (dealt + stripped) / (defences.health + stripped);
  }

  /** A hit finds only the procs of the hits before it. */
  private meet(shots: number, seconds: number, hasOverguard: boolean): void {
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
    for (let position = 0; position < this.tickingCount; position++) {
      const type = ticking[position];
      if (!this.ticksAtOnce[type]) continue;
      direct.addTicks(defences, foe, tickType(type), shot.seedOf(type) * this.tickShares[type]);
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
    const seeding = atLeastZero(elapsed - FIRST_TICK_SECONDS / 2);
    this.meet(SEED_MOMENT * pace.shotsBy(pace.start + seeding), 0, false);
    const strength =
      pace.meanStrength * pace.rampOver(TICK_MOMENT * seeding) * foe.statusChanceFactor;
    let strongest = 0;
    for (const attack of shot.attacks) strongest = Math.max(strongest, attack.damage);
    for (let position = 0; position < this.tickingCount; position++) {
      const type = ticking[position];
      const uncapped = tickDamage[type] * shot.seedOf(type);
      const most = foe.mostTicking(type) * strongest * seeding;
      tickDamage[type] = lesser(most, uncapped) * strength * this.tickShares[type];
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

/** What extra hits, added statuses and the like do to the enemy that a shot strikes, on average. */

import { TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { atLeastZero, lesser } from "#engine/shared/numbers.ts";
import { elementsIn } from "../hit/elements.ts";
import type { HitProfile } from "../hit/hit-profile.ts";
import {
  ARROW_BLAST,
  EXTRA_HITS,
  FULL_STACKS,
  NAPALM_STATUS_CHANCE,
  RANDOM_STATUSES,
  SHOCKWAVE,
} from "../hit/side-effects.ts";
import type { MeanAttack } from "./mean-attack.ts";

const EXTRA_TYPES = EXTRA_HITS.map(({ type }) => STAT[type]);

export class MeanSideEffects {
  /** The shots that the enemy lives through. A crowd sets it. */
  lifeShots = 0;
  /** By type, set by `meet`: one shot's added damage, and the summed damage behind its added procs. */
  readonly damage = new Float64Array(TYPE_COUNT);
  readonly procDamage = new Float64Array(TYPE_COUNT);
  /** Of one shot: the Blast of its explosions, and its waves in plain hits. */
  blast = 0;
  waves = 0;
  /** The share of its life that the enemy has ten Radiation stacks. */
  irradiated = 0;
  /** By type, the added procs that grow from an ordinary hit. */
  private readonly following = new Float64Array(TYPE_COUNT);
  private napalmTicks = 0;
  private readonly profile: HitProfile;
  private readonly attacks: readonly MeanAttack[];
  private readonly procs: Float64Array;
  private readonly statusSeconds: Float64Array;

  constructor(attacks: readonly MeanAttack[], procs: Float64Array, statusSeconds: Float64Array) {
    this.profile = attacks[0].profile;
    this.attacks = attacks;
    this.procs = procs;
    this.statusSeconds = statusSeconds;
  }

  get dependsOnLife(): boolean {
    const { isAny, splitStatusChance, echoShare, napalmDamage } = this.profile.sideEffects;
    return isAny && splitStatusChance + echoShare + napalmDamage > 0;
  }

  /** Adds to the shot's procs, of which it has `hits` hits. */
  update(hits: number): void {
    const { profile, attacks, procs, following } = this;
    const { sideEffects: own, catches } = profile;
    const main = attacks[0];
    const { faction } = main.attack;
    let causing = 0;
    for (let type = 0; type < TYPE_COUNT; type++) causing += main.procs[type];
    causing = lesser(1, causing);
    const random =
      1 - (1 - own.randomStatusChance * causing) ** hits + own.randomStatusOnHit * hits;
    following.fill(random / RANDOM_STATUSES, 0, RANDOM_STATUSES);
    for (let type = 0; type < TYPE_COUNT && own.splitStatusChance > 0; type++) {
      // Blast goes off at its cap, so it never stays there.
      const elements = type !== STAT.blast && elementsIn(type);
      if (!elements) continue;
      const split = (own.splitStatusChance * procs[type] * this.shareAtCap(type)) / 2;
      following[elements[0]] += split;
      following[elements[1]] += split;
    }
    this.irradiated = own.echoShare && this.shareAtCap(STAT.radiation);
    this.blast = own.explodeChance * main.hits * ARROW_BLAST.damage * faction;
    this.waves = own.shockwaveShare * SHOCKWAVE.chance * causing * hits;
    const lived = 1 + (this.lifeShots * profile.interval) / 2;
    const ticks = lesser(own.napalmTicks, lived);
    this.napalmTicks = own.napalmDamage && ticks * attacks[attacks.length - 1].hits;

    procs[STAT.cold] += catches[STAT.cold] * own.coldOnPuncture * procs[STAT.puncture];
    procs[STAT.heat] += catches[STAT.heat] * NAPALM_STATUS_CHANCE * this.napalmTicks;
    for (let type = 0; type < RANDOM_STATUSES; type++)
      procs[type] += catches[type] * following[type];
    for (let kind = 0; kind < EXTRA_TYPES.length; kind++) {
      const type = EXTRA_TYPES[kind];
      const chance = type === STAT.void ? lesser(1, main.attack.statusChance) : 1;
      if (own.extraHits[kind] > 0) procs[type] += catches[type] * hits * chance;
    }
  }

  /** Call it after the attacks have met the enemy. */
  meet(): void {
    const { profile, attacks, procs, damage, procDamage, following } = this;
    const { sideEffects: own } = profile;
    const { attack: main } = attacks[0];
    let hits = 0;
    let plain = 0;
    let finished = 0;
    let onPartAgain = 0;
    for (let index = 0; index < attacks.length; index++) {
      const { attack, hits: count, damage: each, headShare } = attacks[index];
      const dealt = count * each * attack.types.total * attack.faction;
      hits += count;
      plain += count * each;
      finished += dealt;
      onPartAgain +=
        dealt * (headShare * attack.head.multiplier + (1 - headShare) * attack.body.multiplier);
    }
    const seed = (hits && plain / hits) * (own.splitStatusChance > 0 ? main.faction : 1);
    const wave = this.waves && this.waves * main.damageAt(0);
    for (let type = 0; type < TYPE_COUNT; type++) {
      damage[type] =
        own.damageOnStatus * main.faction * procs[type] + wave * main.types.shares[type];
      procDamage[type] = following[type] * seed;
    }
    for (let kind = 0; kind < EXTRA_TYPES.length; kind++) {
      const type = EXTRA_TYPES[kind];
      const extra = own.extraHits[kind] * (type === STAT.void ? onPartAgain : finished);
      damage[type] += extra;
      procDamage[type] += extra;
    }
    const napalm = own.napalmDamage * this.napalmTicks;
    damage[STAT.heat] += napalm;
    procDamage[STAT.heat] += NAPALM_STATUS_CHANCE * napalm;
    damage[STAT.blast] += this.blast;
  }

  /** The share of the enemy's life that it has ten stacks of a type. */
  private shareAtCap(type: number): number {
    const { profile, procs, lifeShots } = this;
    const windowShots = (this.statusSeconds[type] * profile.durationScale) / profile.interval;
    const heldUp = lesser(1, atLeastZero((procs[type] * windowShots) / FULL_STACKS - 0.5));
    return heldUp && heldUp * atLeastZero(1 - (FULL_STACKS - 1) / (procs[type] * lifeShots));
  }
}

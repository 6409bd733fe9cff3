/** The average shot: all its attacks together, with fractions of procs in place of dice. */

import { perType, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Duel } from "../hit/duel.ts";
import type { HitProfile } from "../hit/hit-profile.ts";
import type { Exposure, MeanStatuses } from "../rules/common/rule-set.ts";
import { MeanAttack } from "./mean-attack.ts";
import { MeanSideEffects } from "./mean-side-effects.ts";
import { Pace } from "./pace.ts";

export class MeanShot implements MeanStatuses {
  readonly attacks: MeanAttack[];
  readonly pace: Pace;
  readonly sideEffects: MeanSideEffects;
  hits = 0;
  readonly types = new Int32Array(TYPE_COUNT);
  typeCount = 0;
  readonly procs = new Float64Array(TYPE_COUNT);
  readonly windowShots = new Float64Array(TYPE_COUNT);
  longestScale = 1;
  shortestScale = 1;
  /** The hits of one shot that deal Impact. */
  impactHits = 0;
  readonly profile: HitProfile;
  private readonly statusSeconds: Float64Array;

  constructor({ rules, profile }: Duel) {
    this.profile = profile;
    this.attacks = Array.from(profile.attacks, (attack) => new MeanAttack(profile, attack));
    this.pace = new Pace(profile);
    this.statusSeconds = perType((type) => rules.statusSeconds(type, 1));
    this.sideEffects = new MeanSideEffects(this.attacks, this.procs, this.statusSeconds);
  }

  /** Reads the profile as it is loaded now. */
  update(): void {
    const { profile, attacks, pace, procs, types, windowShots, statusSeconds } = this;
    pace.update();
    this.longestScale = profile.durationScale;
    this.shortestScale = profile.leastDurationScale;
    this.hits = this.impactHits = 0;
    for (let index = 0; index < attacks.length; index++) {
      const attack = attacks[index];
      attack.update();
      this.hits += attack.hits;
      if (attack.attack.types.shares[STAT.impact] > 0) this.impactHits += attack.hits;
      for (let type = 0; type < TYPE_COUNT; type++) {
        procs[type] = (index === 0 ? 0 : procs[type]) + attack.hits * attack.procs[type];
      }
    }
    if (profile.sideEffects.isAny) this.sideEffects.update(this.hits);

    let count = 0;
    let seconds = 0;
    let shots = 0;
    for (let type = 0; type < TYPE_COUNT; type++) {
      if (procs[type] === 0) continue;
      // Most statuses last equally long.
      if (statusSeconds[type] !== seconds) {
        seconds = statusSeconds[type];
        shots = pace.shotsBy(pace.start + seconds * this.longestScale) - 0.5;
      }
      types[count++] = type;
      windowShots[type] = shots;
    }
    this.typeCount = count;
  }

  meet(exposure: Exposure): void {
    for (let index = 0; index < this.attacks.length; index++) this.attacks[index].meet(exposure);
    if (this.profile.sideEffects.isAny) this.sideEffects.meet();
  }

  /** The summed damage of the hits that cause one shot's procs of a type. Call `meet` first. */
  procDamage(type: number): number {
    let damage = this.profile.sideEffects.isAny ? this.sideEffects.procDamage[type] : 0;
    for (let index = 0; index < this.attacks.length; index++)
      damage += this.attacks[index].procDamage(type);
    return damage;
  }

  /** What the ticks of Electricity or Gas gain on their own enemy, since those of a headshot land on the head too. */
  headTickFactor(type: number): number {
    const gain = this.profile.headTickFactor - 1;
    if (gain <= 0) return 1;
    let onHeads = 0;
    const { attacks } = this;
    for (let at = 0; at < attacks.length; at++)
      onHeads += attacks[at].headShare * attacks[at].procDamage(type);
    return 1 + (onHeads && (gain * onHeads) / this.procDamage(type));
  }

  shotsBy(seconds: number): number {
    return this.pace.shotsBy(seconds);
  }

  ticksBy(seconds: number, delay: number, count: number): number {
    return this.pace.ticksBy(seconds, delay, count);
  }
}

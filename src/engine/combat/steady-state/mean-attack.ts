import { TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { atLeastZero, lesser, sum } from "#engine/shared/numbers.ts";
import type { AttackProfile, Landing } from "../hit/attack-profile.ts";
import type { HitProfile } from "../hit/hit-profile.ts";
import type { Exposure } from "../rules/common/rule-set.ts";
import { type Landed, ON_TARGET } from "./groups.ts";

/** A beam's damage and its status chance both grow with its pellets, so its procs depend on the mean of pellets². */
function beamSpread(pellets: number): number {
  const fraction = pellets - Math.floor(pellets);
  return pellets > 1 ? 1 + (fraction * (1 - fraction)) / pellets ** 2 : 1;
}

/** By type, the procs that one hit forces on average. A stance's count for the main attack only. */
function forcedProcs(
  { catches, attacks, setup }: HitProfile,
  attack: AttackProfile,
  weightOf: (multiplier: number) => number,
): Float64Array {
  const hits = (attack === attacks[0] && setup.stance?.hits) || [];
  const total = sum(hits.map(({ multiplier }) => weightOf(multiplier)));
  const procs = new Float64Array(TYPE_COUNT);
  for (const type of attack.forced) procs[type]++;
  for (const hit of hits)
    for (const type of new Set(hit.forcedProcs))
      procs[STAT[type]] += (catches[STAT[type]] * weightOf(hit.multiplier)) / total;
  return procs;
}

function plainChanceOn({ critChance, critRamp }: Landing): number {
  const lacking = atLeastZero(1 - critChance + critRamp);
  return lacking >= 2 * critRamp ? lacking - critRamp : (lacking * lacking) / (4 * critRamp);
}

/** One attack of the average shot: how many hits it lands, and the procs and damage of each. */
export class MeanAttack {
  readonly attack: AttackProfile;
  readonly profile: HitProfile;
  hits = 0;
  pellets = 0;
  /** The chance of a headshot. Set by `meet`: the share of the damage that headshots deal. */
  headChance = 0;
  headShare = 0;
  /** The chance that a hit rolls no status. */
  noStatusChance = 1;
  /** The chance that a hit is critical. */
  critChance = 0;
  /** By type, the procs of one hit. */
  readonly procs = new Float64Array(TYPE_COUNT);
  /** Set by `meet`: one hit before its damage types. */
  damage = 0;
  /** Set by `meet`: the part of `damage` that critical hits deal, if they can cause Slash. */
  private critDamage = 0;
  /** Like `procs`, with each counted by the strength of the hit that caused it. */
  private readonly weightedProcs = new Float64Array(TYPE_COUNT);
  /** One hit's damage in plain pellets, and how many pellets it merges. */
  private weight = 0;
  private merged = 1;
  private readonly forced: Float64Array;
  private readonly weightedForced: Float64Array;
  private landed = ON_TARGET;
  /** What misses and repeats multiply the hits by, and the share of those that come with the shot. */
  private times = 1;
  private withShot = 1;

  constructor(profile: HitProfile, attack: AttackProfile) {
    this.profile = profile;
    this.attack = attack;
    this.forced = forcedProcs(profile, attack, () => 1);
    this.weightedForced = forcedProcs(profile, attack, (multiplier) => multiplier);
  }

  /** For another enemy than a lone one that every pellet hits once. Call `update` next. */
  land(landed: Landed, hitChance: number, repeats: number): void {
    const { radial, repeats: listed } = this.attack.base;
    this.landed = landed;
    this.times = (radial ? 1 : hitChance) * repeats;
    this.withShot = listed?.delay ? 0 : 1 / repeats;
  }

  /** The chance that a hit is not critical. A chance that ramps up and resets is often well under its mean. */
  get plainChance(): number {
    const { body, head } = this.attack;
    return (1 - this.headChance) * plainChanceOn(body) + this.headChance * plainChanceOn(head);
  }

  /** For each hit, the pellets that a gauge or a sniper's combo counts. */
  get aimedPellets(): number {
    return this.landed.aimed * this.withShot * this.merged;
  }

  /** Reads the profile as it is loaded now. */
  update(): void {
    const { profile, attack, procs, weightedProcs, forced, weightedForced } = this;
    const { body, head, base } = attack;
    const { times, share, aimed, multishot } = this.landed;
    const pellets = multishot * attack.pellets + (1 - multishot) * base.pellets;
    const heads = head.share * aimed * this.withShot;
    this.pellets = pellets;
    this.headChance = heads;
    const hits = profile.isBeam ? Math.min(1, pellets) : pellets;
    this.hits = hits * attack.shotShare * attack.strikes * times * this.times;
    this.weight = hits > 0 ? (share * attack.weightOf(pellets)) / hits : 0;
    this.merged = profile.isBeam ? Math.max(1, pellets) : 1;
    this.critChance = (1 - heads) * lesser(body.critChance, 1) + heads * lesser(head.critChance, 1);

    for (let type = 0; type < TYPE_COUNT; type++) {
      procs[type] = forced[type];
      weightedProcs[type] = weightedForced[type];
    }
    const { types, count, procWeights } = attack.types;
    const chance = attack.statusChanceOf(this.merged);
    this.noStatusChance = attack.forced.length > 0 ? 0 : atLeastZero(1 - chance);
    const spread = profile.isBeam ? beamSpread(pellets) : 1;
    for (let position = 0; position < count; position++) {
      const type = types[position];
      procs[type] += chance * procWeights[type];
      weightedProcs[type] += chance * procWeights[type] * spread;
    }
    this.followImpact(STAT.slash, profile.slashOnImpact);
    this.followImpact(STAT.magnetic, profile.magneticOnImpact);
    procs[STAT.slash] += this.critChance * profile.slashOnCrit;
  }

  private followImpact(type: number, chance: number): void {
    if (chance <= 0) return;
    const { procs } = this;
    const added =
      Math.min(1, procs[STAT.impact]) * Math.min(1, chance) * atLeastZero(1 - procs[type]);
    procs[type] += added;
    this.weightedProcs[type] += added;
  }

  /** Works out a hit on a target with these statuses. */
  meet({ statusTypes, critChanceBonus, critMultiplierBonus }: Exposure): void {
    const { attack, headChance: heads } = this;
    const plain = this.weight * attack.damageAt(statusTypes);
    // A critical tier never loses damage here, so that more Puncture on the target is never worse.
    const chanceBonus = critChanceBonus + attack.critPerStatus * statusTypes;
    const onBody =
      heads < 1
        ? attack.meanFactorOn(attack.body, chanceBonus, critMultiplierBonus, 0, 1 - heads)
        : 0;
    const onHead =
      heads && attack.meanFactorOn(attack.head, chanceBonus, critMultiplierBonus, 0, heads);
    this.damage = plain * (onBody + onHead);
    this.headShare = onHead && onHead / (onBody + onHead);
    this.critDamage =
      this.profile.slashOnCrit &&
      atLeastZero(this.damage - plain * attack.nonCritFactor(chanceBonus, heads));
  }

  /** The chance of a status for one pellet, even where a beam merges several. */
  chanceOf(type: number): number {
    const { statusChance, types } = this.attack;
    const rolled = statusChance * (types.shares[type] > 0 ? types.procWeights[type] : 0);
    return this.procs[type] - rolled * (this.merged - 1);
  }

  /** The summed damage of the hits that cause one shot's procs of a type. Call `meet` first. */
  procDamage(type: number): number {
    const fromCrits = type === STAT.slash ? this.profile.slashOnCrit * this.critDamage : 0;
    return this.hits * (this.weightedProcs[type] * this.damage + fromCrits);
  }
}

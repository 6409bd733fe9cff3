import type { DpsBand } from "#engine/model/catalogue/enemies.ts";
import { multiplierOf, STAT, type Totals } from "#engine/model/effects/stats.ts";
import type { BodyPart } from "#engine/model/enemies/body-parts.ts";
import { atLeastZero, lesser } from "#engine/shared/numbers.ts";
import { shareByDps } from "../rules/current/attenuation.ts";
import { AttackTypes } from "./attack-types.ts";
import type { BaseAttack } from "./base-stats.ts";
import type { ElementOrder } from "./elements.ts";
import {
  comboMultiplier,
  critChance,
  critMultiplier,
  factionFactor,
  multishot,
  partMultiplier,
  statusChance,
  steadyCritChance,
} from "./formula.ts";
import { roundsInShot } from "./rates.ts";
import { damageFromMagazine, metresCompressed } from "./scaling-bonuses.ts";
import type { Setup } from "./setup.ts";

/** What the profile needs to know of the enemy. */
export interface HitTarget {
  body: BodyPart;
  /** By damage type, 1 if the enemy can be given that status effect. */
  catches: Float64Array;
  /** The element that Sentient Incision deals to it. Corrosive where there is none. */
  weakness?: number;
  /** For a boss that takes less of a higher damage a second: its curve, and what it takes of each type. */
  attenuation?: { bands: readonly DpsBand[]; taken: Float64Array };
}

/** A hit on one body part. */
export interface Landing {
  readonly part: BodyPart;
  /** The share of hits that land here. */
  readonly share: number;
  /** 2 on a part that doubles criticals, otherwise 1. */
  readonly critFactor: number;
  multiplier: number;
  critChance: number;
  /** The part of it that is the mean of a ramp from 0. */
  critRamp: number;
  /** The lowest in a range of builds, where a critical hit can be the weaker one. */
  leastCritChance: number;
}

/**
 * One attack of a shot, such as a rocket's impact or its explosion, with every mod counted.
 * A hit deals `damageAt(statusTypes)` × its pellets' weight × `factorAt(tier)` × its types' shares.
 */
export class AttackProfile {
  readonly base: BaseAttack;
  readonly types: AttackTypes;
  readonly body: Landing;
  readonly head: Landing;
  /** The status types that every hit causes. */
  readonly forced: number[];

  baseDamage = 0;
  /** Serration and its kind. */
  damageBonus = 1;
  /** What Condition Overload adds to `damageBonus` for each status type on the target. */
  bonusPerStatus = 0;
  faction = 1;
  multipliers = 1;
  /** A slide or heavy attack's multiple of an ordinary hit. */
  swing = 1;
  /** For a shot that takes the whole magazine, the rounds whose damage it deals. */
  rounds = 1;
  pellets = 1;
  critMultiplier = 1;
  /** The Vigilante set's chance to raise a critical hit by one tier. */
  tierUpChance = 0;
  /** What each status type on the target adds to the critical chance. */
  critPerStatus = 0;
  statusChance = 0;
  /** The mean number of strikes in one hit, of which Melee Duplicate makes a second. */
  strikes = 1;
  /** The share of shots that have this attack at all. */
  readonly shotShare: number;

  /** The product of a pellet's factors other than `damageBonus`. */
  private beforeBonus = 0;
  private leastTierUpChance = 0;
  private nonCritBonus = 0;
  private extraPelletBonus = 0;
  /** Extra hits as a share of the hit: those that always count as body hits, and Xata's Whisper. */
  private extraShare = 0;
  private extraVoidShare = 0;
  /** From a pellet's damage to the damage a second that such a boss measures; 0 for any other enemy. */
  private dpsPerDamage = 0;
  private readonly attenuation: HitTarget["attenuation"];
  private readonly setup: Setup;

  constructor(setup: Setup, base: BaseAttack, { body, catches, weakness, attenuation }: HitTarget) {
    const landingOn = (part: BodyPart, share: number): Landing => ({
      part,
      share,
      critFactor: part.doublesCrits && (part.kind !== "head" || !base.noHeadBonus) ? 2 : 1,
      multiplier: 1,
      critChance: 0,
      critRamp: 0,
      leastCritChance: 0,
    });
    // Explosions never hit a head.
    const heads = base.radial ? 0 : setup.headshotChance;
    this.setup = setup;
    this.attenuation = attenuation;
    this.base = base;
    this.types = new AttackTypes(base.shares, catches, setup.quantised, weakness);
    this.body = landingOn(body, 1 - heads);
    this.head = landingOn(setup.head, heads);
    this.forced = base.forcedProcs.map((type) => STAT[type]).filter((type) => catches[type]);
    const isArmed = setup.distance === 0 || setup.distance >= base.armsAfterMetres;
    this.shotShare = Number(isArmed) * (base.onlyOnHeadshot ? setup.headshotChance : 1);
  }

  /** Everything but the damage types and status. `high` and `low` are explained in formula.ts. */
  loadDamage(high: Totals, low: Totals): void {
    const { setup, base, body, head } = this;
    this.baseDamage = atLeastZero(base.baseDamage + high[STAT.baseDamage] * setup.flatDamageShare);
    this.loadDamageBonus(high);
    this.faction = factionFactor(high);
    this.multipliers = multiplierOf(high, STAT.damageMultiplier);
    if (base.radial) this.multipliers *= multiplierOf(high, STAT.explosionMultiplier);
    if (setup.isSlam) this.multipliers *= multiplierOf(high, STAT.slamMultiplier);
    this.swing = setup.swingMultiplier * (setup.heavy ? comboMultiplier(setup, high) : 1);
    this.rounds = roundsInShot(setup, high);
    this.beforeBonus = this.baseDamage * this.faction * this.multipliers * this.swing * this.rounds;
    this.pellets = multishot(base, high);
    this.extraPelletBonus = high[STAT.extraPelletDamage];
    this.critMultiplier = critMultiplier(setup, base, high, low);
    this.tierUpChance = lesser(high[STAT.critTierChance], 1);
    this.leastTierUpChance = lesser(low[STAT.critTierChance], 1);
    this.nonCritBonus = high[STAT.nonCritDamage];
    this.critPerStatus = high[STAT.critChancePerStatus];
    this.loadLanding(body, high, low);
    if (head.share > 0) this.loadLanding(head, high, low);
    this.loadExtraHits(high);
  }

  private loadExtraHits(totals: Totals): void {
    const { body, head, faction } = this;
    const chance = lesser(totals[STAT.secondStrikeChance], 1);
    this.strikes = 1 + (chance && chance * (firstTierShare(body) + firstTierShare(head)));
    // Faction damage is already in the hit, and counts a second time in an extra hit.
    this.extraShare =
      faction *
      (totals[STAT.extraToxinHit] + totals[STAT.extraHeatHit] + totals[STAT.extraColdHit]);
    this.extraVoidShare = faction * totals[STAT.extraVoidHit];
  }

  loadStatus(high: Totals, low: Totals, order: ElementOrder): void {
    this.types.load(high, low, order);
    this.statusChance = statusChance(this.setup, this.base, high);
  }

  /** Call it last. The boss's measure has body parts and its own weaknesses, but no criticals or armour. */
  loadAttenuation(shotsPerSecond: number): void {
    const { attenuation, types, body, head } = this;
    if (!attenuation) return;
    let taken = 0;
    for (let position = 0; position < types.count; position++) {
      const type = types.types[position];
      taken += types.shares[type] * attenuation.taken[type];
    }
    const part = body.share * body.multiplier + head.share * head.multiplier;
    this.dpsPerDamage = taken * part * this.weightOf(this.pellets) * shotsPerSecond;
  }

  /** Condition Overload adds to the other damage bonuses, multiplies them, or skips the attack. */
  private loadDamageBonus(totals: Totals): void {
    const { setup, base } = this;
    const original = totals[STAT.baseDamage] === 0 ? 1 : base.baseDamage / (this.baseDamage || 1);
    const perMetre = base.compression === "none" ? 0 : totals[STAT.damagePerMetre];
    const compressed = perMetre && perMetre * metresCompressed(setup, totals);
    const mods =
      totals[STAT.damage] +
      totals[STAT.originalDamage] * original +
      damageFromMagazine(setup, totals);
    const plain =
      (base.compression === "adding"
        ? atLeastZero(1 + mods + compressed)
        : atLeastZero(1 + mods) * (1 + compressed)) *
      multiplierOf(totals, STAT.abilityMultiplier) *
      base.falloffFactor;
    const overload = totals[STAT.damagePerStatus];
    if (overload <= 0 || base.conditionOverload === "none") this.bonusPerStatus = 0;
    else if (base.conditionOverload === "adding")
      this.bonusPerStatus = overload * original * base.conditionOverloadBase;
    else this.bonusPerStatus = overload * plain;
    this.damageBonus = plain + this.bonusPerStatus * totals[STAT.extraStatusTypes];
  }

  private loadLanding(landing: Landing, high: Totals, low: Totals): void {
    const { setup, base } = this;
    const canCritsHurt =
      high !== low &&
      (this.nonCritBonus > 0 || this.critMultiplier < 1 || high[STAT.secondStrikeChance] > 0);
    landing.multiplier = partMultiplier(base, high, landing.part);
    landing.critChance = critChance(setup, base, high, landing.part);
    landing.critRamp =
      high[STAT.bigCritsToReset] &&
      landing.critChance - steadyCritChance(setup, base, high, landing.part);
    landing.leastCritChance = canCritsHurt
      ? critChance(setup, base, low, landing.part)
      : landing.critChance;
  }

  damageBonusAt(statusTypes: number): number {
    return this.damageBonus + this.bonusPerStatus * statusTypes;
  }

  /** One pellet before damage types, criticals and body part, with so many status types on the target. */
  damageAt(statusTypes: number): number {
    const damage = this.beforeBonus * this.damageBonusAt(statusTypes);
    if (!this.attenuation) return damage;
    return damage * shareByDps(this.attenuation.bands, damage * this.dpsPerDamage);
  }

  /** A beam merges its pellets into one hit. */
  get hitsInShot(): number {
    return this.setup.trigger === "held" ? 1 : this.pellets;
  }

  /** The damage of a shot's first `pellets` pellets, in plain pellets. Those from multishot can deal more. */
  weightOf(pellets: number): number {
    return pellets + this.extraPelletBonus * atLeastZero(pellets - this.base.pellets);
  }

  /** The same for one pellet, counted from 0. */
  weightOfPellet(pellet: number): number {
    return pellet < this.base.pellets ? 1 : 1 + this.extraPelletBonus;
  }

  /** A beam merges its pellets into one hit, with their summed status chance. */
  statusChanceOf(pellets: number): number {
    return this.statusChance * pellets;
  }

  /** `weightOf` the average shot. */
  get meanWeight(): number {
    return this.weightOf(this.pellets) * this.shotShare;
  }

  /** `bonus` is from Puncture on the target, which does not help an explosion. */
  critChanceOn(landing: Landing, bonus: number): number {
    return landing.critChance + (this.base.radial ? 0 : bonus);
  }

  /** What each critical tier adds. `bonus` is from Cold on the target, which does not help an explosion. */
  gainPerTier(landing: Landing, bonus = 0): number {
    return landing.critFactor * (this.critMultiplier + (this.base.radial ? 0 : bonus)) - 1;
  }

  /** Body part × critical, for one hit of a known tier. */
  factorAt(landing: Landing, tier: number, multiplierBonus = 0): number {
    const gain = tier === 0 ? this.nonCritBonus : tier * this.gainPerTier(landing, multiplierBonus);
    return landing.multiplier * atLeastZero(1 + gain);
  }

  /**
   * The mean of `factorAt` over all tiers and both body parts. With a critical multiplier under 1
   * a tier loses damage, unless `leastGain` is 0.
   */
  meanFactor(chanceBonus = 0, multiplierBonus = 0, leastGain = -1): number {
    const { body, head } = this;
    return (
      (body.share && this.meanFactorOn(body, chanceBonus, multiplierBonus, leastGain)) +
      (head.share && this.meanFactorOn(head, chanceBonus, multiplierBonus, leastGain))
    );
  }

  /** What second strikes and extra hits multiply the mean hit by. Xata's Whisper meets the body part again. */
  extraHitFactor(chanceBonus: number): number {
    const { body, head, extraVoidShare } = this;
    let extra = this.extraShare;
    if (extraVoidShare > 0) {
      const onBody = this.meanFactorOn(body, chanceBonus, 0, -1);
      const onHead = this.meanFactorOn(head, chanceBonus, 0, -1);
      const again = onBody * body.multiplier + onHead * head.multiplier;
      extra += (extraVoidShare * again) / (onBody + onHead || 1);
    }
    return this.strikes * (1 + extra);
  }

  /** The part of `meanFactor` that comes from hits that are not critical. */
  nonCritFactor(chanceBonus: number, heads: number): number {
    const onBody = this.nonCritFactorOn(this.body, chanceBonus);
    return (1 - heads) * onBody + heads * this.nonCritFactorOn(this.head, chanceBonus);
  }

  private nonCritFactorOn(landing: Landing, chanceBonus: number): number {
    const plain = atLeastZero(1 - this.critChanceOn(landing, chanceBonus));
    return landing.multiplier * (plain + this.meanNonCritBonus(landing));
  }

  /** The part of `meanFactor` from one body part, if this share of the hits lands there. */
  meanFactorOn(
    landing: Landing,
    chanceBonus: number,
    multiplierBonus: number,
    leastGain: number,
    share = landing.share,
  ): number {
    const gain = this.gainPerTier(landing, multiplierBonus);
    const critical =
      gain >= 0
        ? gain * meanTier(this.critChanceOn(landing, chanceBonus), this.tierUpChance)
        : Math.max(gain, leastGain) * meanTier(landing.leastCritChance, this.leastTierUpChance);
    const factor = atLeastZero(1 + critical) + this.meanNonCritBonus(landing);
    return share * landing.multiplier * factor;
  }

  private meanNonCritBonus({ leastCritChance }: Landing): number {
    return this.nonCritBonus * atLeastZero(1 - leastCritChance);
  }
}

/** The share of all hits that land here as criticals of the first tier; for a range of builds, the most. */
const firstTierShare = ({ share, critChance, leastCritChance }: Landing) =>
  share * atLeastZero(Math.min(critChance, 1, 2 - leastCritChance));

const meanTier = (chance: number, tierUpChance: number) =>
  chance + tierUpChance * lesser(chance, 1);

/** One attack of the average shot. `low` is as in weapon/hit.ts. */
import { TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import type { BodyPart } from "#engine/model/enemies/body-parts.ts";
import { atLeastZero, lesser } from "#engine/shared/numbers.ts";
import type { BaseAttack } from "../hit/base-stats.ts";
import type { ElementOrder } from "../hit/elements.ts";
import {
  critChance,
  critMultiplier,
  gainPerTier,
  headShare,
  multishot,
  partMultiplier,
  plainDamage,
  statusChance,
} from "../hit/hit.ts";
import type { Setup } from "../hit/setup.ts";
import { followUpChances, mergedStatusChance } from "../hit/status.ts";
import type { Exposure } from "../rules/common/rule-set.ts";
import { AttackTypes } from "./attack-types.ts";

interface Landing {
  part: BodyPart;
  share: number;
  /** 2 on a head that doubles criticals, otherwise 1. */
  critFactor: number;
  multiplier: number;
  chance: number;
  leastChance: number;
}

/** A beam's damage and its status chance both grow with its pellets, so what counts is the mean of their square. */
function beamSpread(pellets: number): number {
  const fraction = pellets - Math.floor(pellets);
  return pellets > 1 ? 1 + (fraction * (1 - fraction)) / pellets ** 2 : 1;
}

export class MeanAttack {
  readonly types: AttackTypes;
  hits = 0;
  /** By type, for one hit: its procs, and the same weighted by the strength of the hits behind them. */
  readonly procs = new Float64Array(TYPE_COUNT);
  readonly seeds = new Float64Array(TYPE_COUNT);
  /** The chance that a critical hit also causes Slash. */
  slashOnCrit = 0;
  critChance = 0;
  /** Set by `meet`: one hit before its types, and the part of that which critical hits deal. */
  damage = 0;
  critDamage = 0;
  private statusChance = 0;
  private merged = 1;
  private plain = 0;
  private perStatus = 0;
  private critMultiplier = 1;
  private critTierChance = 0;
  private nonCritDamage = 0;
  private readonly landings: Landing[];
  private readonly attack: BaseAttack;
  /** With no status effect on the target, and with one. */
  private readonly setup: Setup;
  private readonly exposed: Setup;
  private readonly forced: { procs: Float64Array; seeds: Float64Array };
  private readonly catchable: Uint8Array;

  constructor(
    setup: Setup,
    attack: BaseAttack,
    body: BodyPart,
    catchable: Uint8Array,
    forced: MeanAttack["forced"],
  ) {
    this.attack = attack;
    this.setup = { ...setup, statusTypes: 0 };
    this.exposed = { ...setup, statusTypes: 1 };
    this.catchable = catchable;
    this.forced = forced;
    this.types = new AttackTypes(attack.shares, catchable, setup.quantised);
    const heads = headShare(setup, attack);
    this.landings = [
      { part: body, share: 1 - heads },
      { part: setup.head, share: heads },
    ]
      .filter(({ share }) => share > 0)
      .map(({ part, share }) => {
        const critFactor = gainPerTier(attack, 1, part) + 1;
        return { part, share, critFactor, multiplier: 1, chance: 0, leastChance: 0 };
      });
  }

  load(high: Totals, low: Totals, order: ElementOrder): void {
    const { attack, landings } = this;
    const { setup, exposed } = this;
    const pellets = multishot(attack, high);
    const isBeam = setup.trigger === "held";
    const hits = isBeam ? Math.min(1, pellets) : pellets;
    const weight = pellets + high[STAT.extraPelletDamage] * atLeastZero(pellets - attack.pellets);
    const size = hits > 0 ? weight / hits : 0;
    this.hits = hits * (attack.onlyOnHeadshot ? setup.headshotChance : 1);
    this.plain = size * plainDamage(setup, attack, high);
    this.perStatus =
      high[STAT.damagePerStatus] > 0 ? size * plainDamage(exposed, attack, high) - this.plain : 0;

    this.critMultiplier = critMultiplier(setup, attack, high, low);
    this.critTierChance = Math.min(1, high[STAT.critTierChance]);
    this.nonCritDamage = high[STAT.nonCritDamage];
    const needsLeast = high !== low && this.nonCritDamage > 0;
    this.critChance = 0;
    for (let index = 0; index < landings.length; index++) {
      const landing = landings[index];
      const { part } = landing;
      landing.multiplier = landing.share * partMultiplier(attack, high, part);
      landing.chance = critChance(setup, attack, high, part);
      landing.leastChance = needsLeast ? critChance(setup, attack, low, part) : landing.chance;
      this.critChance += landing.share * Math.min(1, landing.chance);
    }

    this.types.load(high, low, order);
    this.merged = isBeam ? Math.max(1, pellets) : 1;
    this.statusChance = statusChance(setup, attack, high);
    const chance = mergedStatusChance(this.statusChance, this.merged);
    this.loadProcs(high, low, chance, isBeam ? beamSpread(pellets) : 1);
  }

  private loadProcs(high: Totals, low: Totals, chance: number, spread: number): void {
    const { procs, seeds, catchable } = this;
    const { types, count, procWeights } = this.types;
    for (let type = 0; type < TYPE_COUNT; type++) {
      procs[type] = this.forced.procs[type];
      seeds[type] = this.forced.seeds[type];
    }
    for (let position = 0; position < count; position++) {
      const type = types[position];
      procs[type] += chance * procWeights[type];
      seeds[type] += chance * procWeights[type] * spread;
    }

    const followUps = followUpChances(this.setup, high, low);
    this.followImpact(STAT.slash, followUps.slash);
    this.followImpact(STAT.magnetic, followUps.magnetic);
    this.slashOnCrit = catchable[STAT.slash] ? high[STAT.slashOnCrit] : 0;
    procs[STAT.slash] += this.critChance * this.slashOnCrit;
  }

  private followImpact(type: number, chance: number): void {
    if (chance <= 0 || !this.catchable[type]) return;
    const { procs } = this;
    const added =
      Math.min(1, procs[STAT.impact]) * Math.min(1, chance) * atLeastZero(1 - procs[type]);
    procs[type] += added;
    this.seeds[type] += added;
  }

  /** A critical hit never counts for less than a plain one, so that more of them is never worse. */
  meet(exposure: Exposure): void {
    const { landings } = this;
    // Puncture and Cold do not help an explosion.
    const isHelped = !this.attack.radial;
    const multiplier = this.critMultiplier + (isHelped ? exposure.critMultiplierBonus : 0);
    let all = 0;
    let critical = 0;
    for (let index = 0; index < landings.length; index++) {
      const landing = landings[index];
      const chance = landing.chance + (isHelped ? exposure.critChanceBonus : 0);
      const crits = lesser(chance, 1);
      const gain =
        (chance + this.critTierChance * crits) * atLeastZero(landing.critFactor * multiplier - 1);
      all +=
        landing.multiplier * (1 + gain + this.nonCritDamage * atLeastZero(1 - landing.leastChance));
      critical += landing.multiplier * (crits + gain);
    }
    const damage = this.plain + this.perStatus * exposure.statusTypes;
    this.damage = damage * all;
    this.critDamage = damage * critical;
  }

  /** For one pellet, though a beam merges them. */
  chanceOf(type: number): number {
    const rolled =
      this.statusChance * (this.types.shares[type] > 0 ? this.types.procWeights[type] : 0);
    return this.procs[type] - rolled * (this.merged - 1);
  }

  /** The hits behind one shot's procs of a type, summed. Call `meet` first. */
  seedOf(type: number): number {
    const fromCrits = type === STAT.slash ? this.slashOnCrit * this.critDamage : 0;
    return this.hits * (this.seeds[type] * this.damage + fromCrits);
  }
}

/** A build against a target, reduced to the numbers that both the simulation and the expected time read. */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { DAMAGE_TYPES, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { BodyPart } from "#engine/model/enemies/body-parts.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { BaseAttack } from "../hit/base-stats.ts";
import { type Cadence, cadenceOf } from "../hit/cadence.ts";
import { quantise, typeShares } from "../hit/elements.ts";
import { engagementOf } from "../hit/engagement.ts";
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
import { fireRate } from "../hit/rates.ts";
import type { Prepared } from "../hit/setup.ts";
import { durationScale, followUpChances, procWeights, tickShare } from "../hit/status.ts";
import type { Arms, Defences, RuleSet } from "../rules/common/rule-set.ts";

export interface Landing {
  multiplier: number;
  critChance: number;
  /** 2 on a head that doubles criticals, otherwise 1. */
  critFactor: number;
}

export interface DuelAttack {
  name: string;
  pellets: number;
  /** Pellets past these come from multishot, and deal `extraPelletDamage` more. */
  basePellets: number;
  /** One pellet before types, part and critical, with no status on the target; and what each type there adds. */
  damage: number;
  damagePerStatus: number;
  critMultiplier: number;
  body: Landing;
  head: Landing;
  headChance: number;
  radial: boolean;
  onlyOnHeadshot: boolean;
  statusChance: number;
  /** Each type's chance to be drawn, among those that the target can catch. */
  procWeights: Float64Array;
  forced: number[];
}

export interface Duel extends Arms {
  rules: RuleSet;
  target: Target;
  defences: Defences;
  attacks: DuelAttack[];
  cadence: Cadence;
  isBeam: boolean;
  headshotChance: number;
  critTierChance: number;
  nonCritDamage: number;
  extraPelletDamage: number;
  slashOnCrit: number;
  slashOnImpact: number;
  magneticOnImpact: number;
}

function duelAttack(
  { setup, totals, order }: Prepared,
  attack: BaseAttack,
  body: BodyPart,
  defences: Defences,
): DuelAttack {
  const landing = (part: BodyPart): Landing => ({
    multiplier: partMultiplier(attack, totals, part),
    critChance: critChance(setup, attack, totals, part),
    critFactor: gainPerTier(attack, 1, part) + 1,
  });
  const damageWith = (statusTypes: number) =>
    plainDamage({ ...setup, statusTypes }, attack, totals);
  const weights = procWeights(attack, totals, order).map((weight, type) =>
    defences.canCatch(type) ? weight : 0,
  );
  const catchable = sum(weights);
  return {
    name: attack.name,
    pellets: multishot(attack, totals),
    basePellets: attack.pellets,
    damage: damageWith(0),
    damagePerStatus: damageWith(1) - damageWith(0),
    critMultiplier: critMultiplier(setup, attack, totals),
    body: landing(body),
    head: landing(setup.head),
    headChance: headShare(setup, attack),
    radial: attack.radial,
    onlyOnHeadshot: attack.onlyOnHeadshot,
    statusChance: catchable > 0 ? statusChance(setup, attack, totals) : 0,
    procWeights: weights.map((weight) => weight / (catchable || 1)),
    forced: attack.forcedProcs.map((type) => STAT[type]).filter(defences.canCatch),
  };
}

export function duelOf(build: WeaponBuild, target: Target): Duel {
  const { prepared, combo, isSniper, body } = engagementOf(build, target);
  const { setup, totals, order } = prepared;
  const { rules } = setup;
  const arms = { fireRate: fireRate(setup, totals), isSniper };
  const defences = rules.defences(target, arms);
  const cadence = cadenceOf(setup, totals, combo);
  cadence.forced = cadence.forced.map((types) => types.filter(defences.canCatch));
  const followUps = followUpChances(setup, totals);
  const ifCaught = (type: number, chance: number) => (defences.canCatch(type) ? chance : 0);

  return {
    // Spelt out, since a spread would give each duel its own shape and slow the simulation.
    fireRate: arms.fireRate,
    isSniper,
    rules,
    target,
    defences,
    shares: setup.attacks.map((attack) => {
      const shares = typeShares(attack.shares, totals, order, new Float64Array(TYPE_COUNT));
      return setup.quantised ? shares.map(quantise) : shares;
    }),
    tickShares: Float64Array.from(DAMAGE_TYPES.keys(), (type) => tickShare(totals, type)),
    durationScale: durationScale(totals),
    attacks: setup.attacks.map((attack) => duelAttack(prepared, attack, body, defences)),
    cadence,
    isBeam: setup.trigger === "held",
    headshotChance: setup.headshotChance,
    critTierChance: Math.min(1, totals[STAT.critTierChance]),
    nonCritDamage: totals[STAT.nonCritDamage],
    extraPelletDamage: totals[STAT.extraPelletDamage],
    slashOnCrit: ifCaught(STAT.slash, totals[STAT.slashOnCrit]),
    slashOnImpact: ifCaught(STAT.slash, followUps.slash),
    magneticOnImpact: ifCaught(STAT.magnetic, followUps.magnetic),
  };
}

/** Part × critical for one hit of a known tier. `bonus` is what Cold adds to the multiplier. */
export const landedFactor = (
  duel: Pick<Duel, "nonCritDamage">,
  attack: DuelAttack,
  landing: Landing,
  tier: number,
  bonus: number,
) =>
  landing.multiplier *
  (tier === 0
    ? 1 + duel.nonCritDamage
    : Math.max(0, 1 + tier * (landing.critFactor * (attack.critMultiplier + bonus) - 1)));

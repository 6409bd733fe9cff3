/** A unit's figures from its stat totals. The builder, its breakdowns and Auto-fill all use these. */

import type { LinkedPool } from "#engine/model/builds/unit-build.ts";
import type { UnitFigure } from "#engine/model/builds/unit-goals.ts";
import type { Pools } from "#engine/model/catalogue/units.ts";
import { UNIT_STAT as STAT } from "#engine/model/effects/unit-stats.ts";
import { floor } from "#engine/shared/numbers.ts";

/** What the formula needs besides the totals. */
export interface Body extends Pools {
  sprint: number;
  strength: number;
  /** In seconds, where it does not follow from the shield; otherwise 0. */
  shieldGate: number;
  /** Damage that one point of shield stops. */
  shieldWorth: number;
  owner: Record<LinkedPool, number>;
}

type Formula = (body: Body, totals: Float64Array) => number;

/** No source gives a floor for the ability stats, and a duration of 0 would drain without end. */
const LEAST_ABILITY_STAT = 0.01;
const LONGEST_GATE = 2.5;
const ARMOR_FOR_HALF = 300;
/** Arcane Bellicose counts health in steps of this. */
const HEALTH_STEP = 250;

const abilityStat = (value: number) => Math.max(LEAST_ABILITY_STAT, value);

const armor: Formula = (body, totals) =>
  Math.max(
    0,
    body.armor * (1 + totals[STAT.armor]) +
      totals[STAT.flatArmor] +
      totals[STAT.armorLink] * body.owner.armor,
  );

const health: Formula = (body, totals) =>
  Math.max(
    0,
    body.health * (1 + totals[STAT.health]) +
      totals[STAT.flatHealth] +
      totals[STAT.healthLink] * body.owner.health,
  );

const strengthFromHealth: Formula = (body, totals) =>
  totals[STAT.strengthPerHealth] &&
  Math.min(
    totals[STAT.strengthFromHealthCap],
    totals[STAT.strengthPerHealth] * floor(health(body, totals) / HEALTH_STEP),
  );

/** `extra` is what only one ability has. */
export const strength = (body: Body, totals: Float64Array, extra = 0) =>
  abilityStat(
    (body.strength + totals[STAT.abilityStrength] + strengthFromHealth(body, totals) + extra) *
      Math.exp(totals[STAT.strengthMultiplier]),
  );

/** A frame that has no shields gains none. */
const shield: Formula = (body, totals) => {
  if (body.shield === 0 || totals[STAT.noShield] > 0) return 0;
  const fromStrength =
    totals[STAT.shieldPerStrength] && totals[STAT.shieldPerStrength] * (strength(body, totals) - 1);
  const sum =
    body.shield * (1 + totals[STAT.shield] + fromStrength) +
    totals[STAT.flatShield] +
    totals[STAT.shieldLink] * body.owner.shield;
  return Math.max(0, sum) * Math.exp(totals[STAT.shieldMultiplier]);
};

const energy: Formula = (body, totals) =>
  body.energy &&
  body.energy * (1 + totals[STAT.energy]) +
    totals[STAT.flatEnergy] +
    Math.min(totals[STAT.energyFromArmorCap], totals[STAT.energyPerArmor] * armor(body, totals));

/** The published curve has three pieces, a millisecond apart where they meet. Taking the lowest keeps it rising. */
function gateSeconds(points: number): number {
  const curve = (points / 350) ** 0.65;
  return Math.min(LONGEST_GATE, (points < 53 ? Math.min(points / 180, curve) : curve) + 1 / 3);
}

const shieldGate: Formula = (body, totals) => {
  const points = shield(body, totals);
  return points && (totals[STAT.shieldGateSetTo] || body.shieldGate || gateSeconds(points));
};

/** The terms of effective health. */
export const DEFENCES = {
  armorFactor: (body, totals) => 1 + armor(body, totals) / ARMOR_FOR_HALF,
  reductionFactor: (_, totals) =>
    Math.exp(totals[STAT.damageReduction]) / (1 - Math.min(0.99, totals[STAT.setDamageReduction])),
} satisfies Record<string, Formula>;

export const FORMULAS: Record<UnitFigure, Formula> = {
  health,
  shield,
  armor,
  energy,
  sprint: (body, totals) => Math.max(0, body.sprint * (1 + totals[STAT.sprintSpeed])),
  effectiveHealth: (body, totals) =>
    (health(body, totals) * DEFENCES.armorFactor(body, totals) +
      body.shieldWorth * shield(body, totals)) *
    DEFENCES.reductionFactor(body, totals),
  shieldGate,
  strength,
  duration: (_, totals) => abilityStat(1 + totals[STAT.abilityDuration]),
  efficiency: (_, totals) => abilityStat(1 + totals[STAT.abilityEfficiency]),
  range: (_, totals) =>
    abilityStat((1 + totals[STAT.abilityRange]) * Math.exp(totals[STAT.rangeMultiplier])),
};

/** Everything the builder shows about a build, each figure as base → modded with its breakdown. */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import {
  type DamageGoal,
  damageGoalsFor,
  STAT_FIGURES,
  type StatFigureId,
  swingOf,
} from "#engine/model/builds/weapon-goals.ts";
import { DAMAGE_TYPES, type DamageType } from "#engine/model/effects/damage-types.ts";
import type { Contribution } from "#engine/model/effects/effects.ts";
import { STAT, type Stat } from "#engine/model/effects/stats.ts";
import { BODY, type BodyPart, USUAL_HEAD } from "#engine/model/enemies/body-parts.ts";
import { emptySlots } from "#engine/model/slots/slots.ts";
import { goalValue } from "../hit/damage.ts";
import { critChance } from "../hit/formula.ts";
import { type Prepared, prepare } from "../hit/prepare.ts";
import type { View } from "../hit/setup.ts";
import { statsIn } from "../hit/stat-groups.ts";
import {
  attackBreakdown,
  type DamageBreakdown,
  goalBreakdown,
  sourcesBehind,
} from "./breakdown.ts";
import { STAT_RULES } from "./stat-figures.ts";

interface DamageFigure<Id extends string = DamageGoal | DamageType | "total"> {
  id: Id;
  base: number;
  value: number;
  breakdown: DamageBreakdown;
}

interface StatFigure {
  id: StatFigureId;
  base: number;
  value: number;
  sources: Contribution[];
}

export interface AttackFigures {
  name: string;
  /** Per pellet. */
  types: DamageFigure<DamageType>[];
  /** With multishot. */
  total: DamageFigure<"total">;
}

export interface WeaponFigures {
  attacks: AttackFigures[];
  stats: StatFigure[];
  /** Undefined where a headshot crits no more often than a body hit. */
  headshotCritChance: Omit<StatFigure, "id"> | undefined;
  /** Totals of the bonuses that change no figure above. */
  others: { stat: Stat; value: number }[];
}

const OTHER_STATS: readonly Stat[] = [
  "statusDuration",
  "statusDamage",
  "ammoEfficiency",
  "maxAmmo",
  "holsteredReload",
  "accuracy",
  "recoil",
  "zoom",
  "projectileSpeed",
  "blastRadius",
  "beamRange",
  "weaponRange",
  "initialCombo",
  "comboChance",
  "heavyEfficiency",
  "finisherDamage",
  "lifeSteal",
];

/** The weapon with no mods, perks or buffs, in the same fight. */
const unmodded = (build: WeaponBuild): WeaponBuild => ({
  ...build,
  slots: emptySlots(build.weapon),
  buffs: [],
  perks: build.perks.map(() => null),
});

function attackFigures(modded: Prepared, bare: Prepared, index: number): AttackFigures {
  const [attack, bareAttack] = [modded.profile.attacks[index], bare.profile.attacks[index]];
  const [shares, bareShares] = [attack.types.shares, bareAttack.types.shares];
  const figure = <Id extends string>(id: Id, type?: number): DamageFigure<Id> => {
    const breakdown = attackBreakdown(modded, attack, type === undefined ? type : shares[type]);
    const base = attackBreakdown(bare, bareAttack, type === undefined ? type : bareShares[type]);
    return { id, base: base.shot, value: breakdown.shot, breakdown };
  };
  return {
    name: attack.base.name,
    types: DAMAGE_TYPES.flatMap((id, type) =>
      shares[type] > 0 && attack.base.baseDamage > 0 ? figure(id, type) : [],
    ),
    total: figure("total"),
  };
}

function headshotCritChance(modded: Prepared, bare: Prepared): WeaponFigures["headshotCritChance"] {
  const chanceOn = ({ setup, totals }: Prepared, part: BodyPart) =>
    critChance(setup, setup.attacks[0], totals, part);
  const value = chanceOn(modded, USUAL_HEAD);
  if (modded.setup.attacks[0].radial || value === chanceOn(modded, BODY)) return undefined;
  const stats = statsIn("critChance", "weakPointCrit");
  return { base: chanceOn(bare, USUAL_HEAD), value, sources: sourcesBehind(modded, stats) };
}

export function weaponFiguresOf(build: WeaponBuild, view: View): WeaponFigures {
  const modded = prepare(build, view);
  const bare = prepare(unmodded(build), view);
  const stats = STAT_FIGURES.flatMap((id) => {
    const rule = STAT_RULES[id];
    const value = rule.read(modded.setup, modded.totals, build.weapon);
    if (value === undefined) return [];
    return {
      id,
      base: rule.read(bare.setup, bare.totals, build.weapon) ?? 0,
      value,
      sources: sourcesBehind(modded, statsIn(rule.group)),
    };
  });
  return {
    attacks: modded.setup.attacks.map((_, index) => attackFigures(modded, bare, index)),
    stats,
    headshotCritChance: headshotCritChance(modded, bare),
    others: OTHER_STATS.map((stat) => ({ stat, value: modded.totals[STAT[stat]] })).filter(
      ({ value }) => value !== 0,
    ),
  };
}

export function goalFigures(build: WeaponBuild): DamageFigure<DamageGoal>[] {
  return damageGoalsFor(build.weapon, build.mode).map((goal) => {
    const modded = prepare(build, "dealt", swingOf(goal));
    return {
      id: goal,
      base: goalValue(prepare(unmodded(build), "dealt", swingOf(goal)), goal),
      value: goalValue(modded, goal),
      breakdown: goalBreakdown(modded, goal),
    };
  });
}

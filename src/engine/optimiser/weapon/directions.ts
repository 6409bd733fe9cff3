/**
 * How each stat moves a figure, for any build between `low` and `high`. Calling a stat `eitherWay`
 * is always safe; the other two let the search drop more mods unseen.
 */

import {
  CRIT_CHANCE_STATS,
  FACTOR_STATS,
  MAGAZINE_STATS,
} from "#engine/combat/figures/breakdown.ts";
import { STAT_RULES } from "#engine/combat/figures/stat-figures.ts";
import { spreadsMagazineEnds } from "#engine/combat/hit/damage.ts";
import { critMultiplier } from "#engine/combat/hit/hit.ts";
import type { Setup } from "#engine/combat/hit/setup.ts";
import type { DamageGoal, StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import { DAMAGE_TYPES, FIRST_ELEMENT } from "#engine/model/effects/damage-types.ts";
import { STAT, type Stat, type Totals } from "#engine/model/effects/stats.ts";
import type { Direction } from "../search/problem.ts";

const HEAD_STATS: readonly Stat[] = [
  "weakPointCritChance",
  "weakPointFlatCritChance",
  "headshotDamage",
  "weakPointDamage",
];
const STATUS_STATS: readonly Stat[] = STAT_RULES.statusChance.stats;
const AMMO_STATS: readonly Stat[] = [...MAGAZINE_STATS, "ammoEfficiency"];

const PROC_STATS: readonly Stat[] = [
  "statusDamage",
  "toxinStatusDamage",
  "statusDamageMultiplier",
  "slashOnCrit",
  "slashOnImpact",
  "magneticOnImpact",
];
const SLOW_PROC_STATS: readonly Stat[] = ["slowSlashOnImpact", "slowMagneticOnImpact"];

/** A stat that is named nowhere is ignored, and `eitherWay` outweighs `moreIsBetter`. */
export type Reading = Record<Exclude<Direction, "ignored">, Stat[]>;

export interface Box {
  high: Totals;
  low: Totals;
}

export const LOCKS: readonly Stat[] = ["multishotLock", "fireRateLock"];

const when = (holds: boolean, ...stats: (readonly Stat[])[]) => (holds ? stats.flat() : []);
const hasAny = (totals: Totals, stats: readonly Stat[]) =>
  stats.some((stat) => totals[STAT[stat]] > 0);

export function directionOf(readings: readonly Reading[], stat: Stat): Direction {
  if (readings.some(({ eitherWay }) => eitherWay.includes(stat))) return "eitherWay";
  if (!readings.some(({ moreIsBetter }) => moreIsBetter.includes(stat))) return "ignored";
  return LOCKS.includes(stat) ? "eitherWay" : "moreIsBetter";
}

/** A bonus to a physical type does nothing on a weapon without it. */
export const possibleTypes = ({ attacks }: Setup) =>
  DAMAGE_TYPES.filter(
    (_, type) => type >= FIRST_ELEMENT || attacks.some(({ shares }) => shares[type] > 0),
  );

const { types, magazineEnds, shotRate, sustainedRate, swingRate, ...PER_HIT } = FACTOR_STATS;

function hitReading(setup: Setup, { high, low }: Box): Reading {
  const isRead = (stat: Stat) => setup.headshotChance > 0 || !HEAD_STATS.includes(stat);
  const fromStatus = when(high[STAT.critFromStatus] > 0, STATUS_STATS);
  const critsCanHurt =
    hasAny(high, ["nonCritDamage", "lowCritLimit"]) ||
    setup.attacks.some((attack) => critMultiplier(setup, attack, low, high) < 1);
  const raiseCrits = [CRIT_CHANCE_STATS, HEAD_STATS.slice(0, 2), fromStatus];
  return {
    moreIsBetter: [
      ...Object.values(PER_HIT).flat().filter(isRead),
      ...possibleTypes(setup),
      ...fromStatus,
    ],
    eitherWay: [
      // Under a penalty an element may vanish, which changes what pairs with what.
      ...types.filter((_, type) => type >= FIRST_ELEMENT && low[type] < 0),
      ...when(critsCanHurt, ...raiseCrits, ["critTierChance", "initialCombo"]).filter(isRead),
    ],
  };
}

export function damageReadings(setup: Setup, goal: DamageGoal, box: Box): Reading[] {
  const isWindowed = goal === "burst" && setup.burstWindow > 0;
  const hasEnds = spreadsMagazineEnds(setup, goal, box.low) && hasAny(box.high, magazineEnds);
  const moreIsBetter = [
    ...when(goal === "sustained" || isWindowed, sustainedRate),
    ...when(goal === "burst", shotRate, when(setup.trigger === "bow", ["reloadSpeed"])),
    ...when(goal === "perSecond" || goal === "slidePerSecond", swingRate),
    ...when(goal === "firstShot", ["firstShotDamage"]),
    ...when(hasEnds, magazineEnds),
  ];
  const eitherWay = [
    // Which side of the window the magazine runs out on is a step, and steps go both ways.
    ...when(isWindowed, AMMO_STATS, shotRate),
    // The smaller the magazine, the more often its first and last shot come round.
    ...when(hasEnds || (goal === "sustained" && setup.reloadsAtOnce), AMMO_STATS),
  ];
  return [hitReading(setup, box), { moreIsBetter, eitherWay }];
}

export function killReadings(setup: Setup, limitsHits: boolean, box: Box): Reading[] {
  const magazineCanHurt =
    setup.reloadsAtOnce ||
    setup.rechargeRate > 0 ||
    setup.burst > 1 ||
    hasAny(box.high, magazineEnds);
  const moreIsBetter = [
    sustainedRate,
    magazineEnds,
    STATUS_STATS,
    PROC_STATS,
    SLOW_PROC_STATS,
  ].flat();
  const eitherWay: Stat[] = [
    // One type's procs come at the cost of another's, and a longer Blast goes off later.
    ...possibleTypes(setup),
    "statusDuration",
    ...when(magazineCanHurt, AMMO_STATS),
    ...when(limitsHits || hasAny(box.high, SLOW_PROC_STATS), shotRate),
  ];
  return [hitReading(setup, box), { moreIsBetter, eitherWay }];
}

export function statReading(setup: Setup, id: StatFigureId, { high }: Box): Reading {
  const crit = [
    CRIT_CHANCE_STATS,
    when(high[STAT.critFromStatus] > 0, STATUS_STATS),
    ["initialCombo"] as const,
  ];
  return {
    moreIsBetter: [
      ...STAT_RULES[id].stats,
      ...when(id === "critChance", ...crit),
      ...when(
        id === "statusChance",
        ["initialCombo"],
        when(high[STAT.statusFromCrit] > 0, ...crit),
      ),
      ...when(id === "fireRate" && setup.trigger === "bow", ["reloadSpeed"]),
    ],
    eitherWay: [
      ...when(id === "critMultiplier" && high[STAT.lowCritLimit] > 0, ...crit),
      ...when(id === "reloadSeconds" && setup.rechargeRate > 0, MAGAZINE_STATS),
    ],
  };
}

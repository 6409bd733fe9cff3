/**
 * How each stat moves a score, for every build between `low` and `high`. The proof drops mods by
 * these, so a wrong one gives a false proof. `eitherWay` is always safe, but slower.
 */

import { STAT_RULES } from "#engine/combat/figures/stat-figures.ts";
import { countsMagazineEnds } from "#engine/combat/hit/damage.ts";
import type { Duel } from "#engine/combat/hit/duel.ts";
import { critMultiplier } from "#engine/combat/hit/formula.ts";
import type { Setup } from "#engine/combat/hit/setup.ts";
import { GROUP_OF, type StatGroup, statsIn } from "#engine/combat/hit/stat-groups.ts";
import type { DamageGoal, StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import {
  DAMAGE_TYPES,
  type DamageType,
  FIRST_ELEMENT,
} from "#engine/model/effects/damage-types.ts";
import { STAT, STATS, statKind, type Totals } from "#engine/model/effects/stats.ts";
import { recordOf } from "#engine/shared/records.ts";
import type { Box, Direction } from "../../search/problem.ts";

/** In the order of the totals. */
export type Directions = Direction[];

type ByGroup = Record<Exclude<StatGroup, "types">, Direction> & { types(type: number): Direction };

export const LOCKS = statsIn("multishot", "rate").filter((stat) => statKind(stat) === "flag");

const MORE = "moreIsBetter";
const EITHER = "eitherWay";
const IGNORED = "ignored";

const moreIf = (isRead: boolean): Direction => (isRead ? MORE : IGNORED);

const safer = (a: Direction, b: Direction) => (a === EITHER || b === IGNORED ? a : b);

/** For a search that reads several figures, such as a goal and some minimums. */
export const mergeDirections = (all: readonly Directions[]): Directions =>
  all.reduce((merged, own) => merged.map((direction, stat) => safer(direction, own[stat])));

const RULES = STATS.map((stat) => ({
  group: GROUP_OF[stat],
  // A lock, or a stat that replaces another, can cancel bonuses as well as penalties.
  replaces: statKind(stat) === "flag" || stat.endsWith("SetTo"),
}));

const POSITIONS = recordOf(Object.values(GROUP_OF), (group) =>
  statsIn(group).map((stat) => STAT[stat]),
);

const byStat = (groups: ByGroup): Directions =>
  RULES.map(({ group, replaces }, stat) => {
    const direction = group === "types" ? groups.types(stat) : groups[group];
    return replaces && direction === MORE ? EITHER : direction;
  });

const NOTHING = {
  ...recordOf(Object.values(GROUP_OF), (): Direction => IGNORED),
  types: (): Direction => IGNORED,
  special: EITHER,
} satisfies ByGroup;

const hasAny = (totals: Totals, ...groups: StatGroup[]) =>
  groups.some((group) => POSITIONS[group].some((stat) => totals[stat] > 0));

/** A bonus to a physical type does nothing on a weapon without that type. */
const canDeal = ({ attacks }: Setup, type: number) =>
  type >= FIRST_ELEMENT || attacks.some(({ shares }) => shares[type] > 0);

/** The groups that have the same direction for the damage figures and for the kill time. */
function hitDirections(setup: Setup, { high, low }: Box) {
  const canCritsHurt =
    high[STAT.nonCritDamage] > 0 ||
    high[STAT.lowCritLimit] > 0 ||
    high[STAT.secondStrikeChance] > 0 ||
    setup.attacks.some((attack) => critMultiplier(setup, attack, low, high) < 1);
  const crits = canCritsHurt ? EITHER : MORE;
  // Melee Doughty grows with status chance, and shrinks with every type but Puncture.
  const readsPuncture = high[STAT.critDamageFromPuncture] > 0;
  const aims = setup.headshotChance > 0;
  return {
    // A penalty can remove an element, and then the others combine differently.
    types: (type) =>
      readsPuncture || (type >= FIRST_ELEMENT && low[type] < 0)
        ? EITHER
        : moreIf(canDeal(setup, type)),
    baseDamage: MORE,
    damageBonus: MORE,
    faction: MORE,
    multipliers: MORE,
    hitBonus: MORE,
    multishot: MORE,
    extraPellets: MORE,
    critMultiplier: MORE,
    critChance: crits,
    critTier: crits,
    combo: crits,
    weakPointCrit: aims ? crits : IGNORED,
    weakPointDamage: moreIf(aims),
    statusChance: high[STAT.critFromStatus] > 0 ? crits : moreIf(readsPuncture),
    special: EITHER,
    punchThrough: IGNORED,
    range: IGNORED,
    comboDuration: IGNORED,
    windUp: IGNORED,
    comboCount: IGNORED,
    meleeMoves: IGNORED,
    reach: IGNORED,
    accuracy: IGNORED,
    defences: IGNORED,
    refills: IGNORED,
    gauge: IGNORED,
    repeats: IGNORED,
    extraHits: MORE,
    sideEffects: IGNORED,
    blastRadius: moreIf(high[STAT.damagePerMetre] > 0),
    listedOnly: IGNORED,
  } satisfies Partial<ByGroup>;
}

export function damageDirections(setup: Setup, goal: DamageGoal, box: Box): Directions {
  const isSustained = goal === "sustained";
  const isWindowed = goal === "burst" && setup.burstWindow > 0;
  const isRate =
    isSustained || goal === "burst" || goal === "perSecond" || goal === "slidePerSecond";
  const hasEnds =
    countsMagazineEnds(setup, goal, box.low) && hasAny(box.high, "firstShot", "lastShot");
  // A smaller magazine has more first and last shots, and can move a reload out of a burst window.
  const canAmmoHurt =
    isWindowed ||
    hasEnds ||
    setup.wholeMagazine !== undefined ||
    (isSustained && setup.reloadsAtOnce);
  const ammo = canAmmoHurt ? EITHER : moreIf(isSustained);
  const hit = hitDirections(setup, box);
  return byStat({
    ...hit,
    blastRadius: safer(hit.blastRadius, box.high[STAT.ammoEfficiencyPerMetre] > 0 ? ammo : IGNORED),
    // Firing faster can bring a reload into the burst window.
    rate: isWindowed ? EITHER : moreIf(isRate),
    reload: moreIf(isSustained || isWindowed || (goal === "burst" && setup.trigger === "bow")),
    magazine: safer(ammo, moreIf(box.high[STAT.damageFromMagazine] > 0)),
    ammoEfficiency: ammo,
    firstShot: moreIf(hasEnds || goal === "firstShot"),
    lastShot: moreIf(hasEnds),
    statusDuration: IGNORED,
    statusEffects: IGNORED,
    slowStatusEffects: IGNORED,
  });
}

export function killDirections({ profile: { setup }, defences }: Duel, box: Box): Directions {
  const hit = hitDirections(setup, box);
  const canAmmoHurt =
    setup.reloadsAtOnce ||
    setup.rechargeRate > 0 ||
    setup.shellReload !== undefined ||
    setup.wholeMagazine !== undefined ||
    setup.burst > 1 ||
    hasAny(box.high, "firstShot", "lastShot");
  return byStat({
    ...hit,
    // More of one type means fewer procs of the others.
    types: (type) => (canDeal(setup, type) ? EITHER : IGNORED),
    rate: defences.limitsHits || hasAny(box.high, "slowStatusEffects") ? EITHER : MORE,
    blastRadius: hasAny(box.high, "ammoEfficiency") && canAmmoHurt ? EITHER : MORE,
    reload: MORE,
    magazine: canAmmoHurt ? EITHER : MORE,
    ammoEfficiency: canAmmoHurt ? EITHER : MORE,
    firstShot: MORE,
    lastShot: MORE,
    statusChance: safer(hit.statusChance, MORE),
    // A longer Blast goes off later.
    statusDuration: EITHER,
    statusEffects: MORE,
    slowStatusEffects: MORE,
    ...(setup.loop && {
      // More initial combo is a longer wait between heavy attacks.
      combo: setup.loop.combo === "spent" ? EITHER : hit.combo,
      comboCount: hit.combo,
      comboDuration: hit.combo,
      windUp: MORE,
    }),
    defences: MORE,
    sideEffects: EITHER,
  });
}

/** For the whole fight, which has no proof: these only spare the search the mods that do nothing in it. */
export function fightDirections(duel: Duel, box: Box): Directions {
  const { mode, scenario, weapon } = duel.build;
  const { attacks } = duel.profile.setup;
  const isCrowded = scenario.crowd !== "alone";
  const isMelee = weapon.melee !== undefined;
  const directions = killDirections(duel, box);
  const hasRadius = attacks.some(({ radial, sphereMetres }) => radial || sphereMetres > 0);
  const isCompressed = box.high[STAT.damagePerMetre] + box.high[STAT.ammoEfficiencyPerMetre] > 0;
  function set(groups: StatGroup[], direction: Direction): void {
    for (const group of groups) for (const stat of POSITIONS[group]) directions[stat] = direction;
  }
  set(["refills", "gauge", "repeats"], MORE);
  set(["reach", "range"], moreIf(isCrowded && isMelee));
  directions[STAT.tendrils] = moreIf(isCrowded);
  // It can carry an explosion past the crowd.
  directions[STAT.punchThrough] =
    isCrowded && attacks.some((own) => own.takesPunchThrough) ? EITHER : IGNORED;
  directions[STAT.blastRadius] = moreIf(hasRadius && (isCrowded || isCompressed));
  directions[STAT.accuracy] = moreIf(scenario.distance > 0 && mode.spreadDegrees !== undefined);
  return directions;
}

/** A figure reads its own group. Perks can make critical and status chance feed each other. */
export function statDirections(setup: Setup, id: StatFigureId, { high }: Box): Directions {
  const groups: ByGroup = { ...NOTHING, [STAT_RULES[id].group]: MORE };
  const readsCrits = (direction: Direction) => {
    groups.critChance = groups.combo = direction;
    if (high[STAT.critFromStatus] > 0) groups.statusChance = direction;
  };
  if (id === "statusChance") groups.combo = MORE;
  if (id === "critChance" || (id === "statusChance" && high[STAT.statusFromCrit] > 0))
    readsCrits(MORE);
  if (id === "critMultiplier" && high[STAT.lowCritLimit] > 0) readsCrits(EITHER);
  if (id === "critMultiplier" && high[STAT.critDamageFromPuncture] > 0) {
    groups.types = () => EITHER;
    groups.statusChance = groups.combo = EITHER;
    if (high[STAT.statusFromCrit] > 0) readsCrits(EITHER);
  }
  if (id === "fireRate" && setup.trigger === "bow") groups.reload = MORE;
  if (id === "fireRate" && setup.wholeMagazine === "burst")
    groups.magazine = groups.ammoEfficiency = groups.blastRadius = EITHER;
  if (id === "reloadSeconds" && (setup.rechargeRate > 0 || setup.shellReload))
    groups.magazine = EITHER;
  return byStat(groups);
}

/** For constraints that require or forbid elements. */
export const elementDirections = (setup: Setup, forbidden: readonly DamageType[]) =>
  byStat({
    ...NOTHING,
    types: (type) =>
      forbidden.includes(DAMAGE_TYPES[type]) ? EITHER : moreIf(canDeal(setup, type)),
  });

/** How closely the expected time to kill follows the simulation, on seeded combinations of weapon, build and enemy. */

import { type Duel, duelOf } from "#engine/combat/hit/duel.ts";
import { equip, offersFor } from "#engine/combat/measure/gains.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import type { RuleSet } from "#engine/combat/rules/common/rule-set.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { enemyTarget } from "#engine/combat/rules/rule-sets.ts";
import { runMany } from "#engine/combat/simulation/study.ts";
import { expectedSeconds } from "#engine/combat/steady-state/kill-moment.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { newBuild, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { atMaxRank, freeSlots } from "#engine/model/slots/slots.ts";
import { whyNotFillable } from "#engine/optimiser/weapon/problem/question.ts";
import { sum } from "#engine/shared/numbers.ts";
import { Random } from "#engine/shared/random.ts";
import { percentile, rankCorrelation } from "./report.ts";
import { modsQuestion } from "./search-runs.ts";

const BUILDS_PER_WEAPON = 10;
const EFFORT = { least: 41, most: 301, pellets: 60_000 };
/** The error is judged on fights longer than this. */
const LONG_SECONDS = 2;

/** Seconds, by the simulation and by the steady-state model. */
export interface Timed {
  build: WeaponBuild;
  simulated: number;
  expected: number;
}

export interface Sample extends Timed {
  target: Target;
  fight: Duel;
  shots: number;
}

/** Three of the best mods for damage, and five of any that add damage, an element or status: builds that a player might try. */
export function plausibleBuild(
  start: WeaponBuild,
  { mods }: Catalogue,
  random: Random,
): WeaponBuild {
  let build = start;
  for (const [count, slot] of freeSlots(start.weapon, start.slots, "mod").entries()) {
    const offers = offersFor(
      build,
      slot,
      modsQuestion(build, mods).owned.map(({ mod }) => mod),
      scoreOf,
    );
    const useful = offers.filter(
      ({ mod, gain }) => gain > 0 || mod.effects.some(({ stat }) => /^(status|slashOn)/.test(stat)),
    );
    build = equip(build, slot, atMaxRank(random.pick(count < 3 ? offers.slice(0, 4) : useful).mod));
  }
  return build;
}

export function randomTarget({ bestiary }: Catalogue, rules: RuleSet, random: Random): Target {
  const { id } = random.pick(rules.enemies(bestiary));
  const encounter = {
    level: random.between(50, 299),
    steelPath: random.next() < 0.7,
    eximus: random.next() < 0.3,
    armorStrip: 0,
  };
  return enemyTarget(bestiary, rules, id, encounter) as Target;
}

/** One group for each weapon: its builds, against one enemy. */
export function sampleFights(
  catalogue: Catalogue,
  seed: number,
  weaponCount: number,
  rules = CURRENT,
): Sample[][] {
  const random = new Random(seed);
  const groups: Sample[][] = [];
  while (groups.length < weaponCount) {
    const weapon = random.pick(catalogue.weapons);
    const target = randomTarget(catalogue, rules, random);
    let start = withScenario(
      newBuild(
        weapon,
        random.pick(weapon.modes.filter(({ melee }) => !melee || melee === "swing")),
      ),
      {
        rules: rules.id,
        enemies: [target],
        headshotChance: random.pick([0, 0, 0.5]),
      },
    );
    if (whyNotFillable(start)) continue;
    for (const slot of freeSlots(weapon, start.slots, "stance")) {
      start = equip(
        start,
        slot,
        atMaxRank(random.pick(offersFor(start, slot, catalogue.mods, scoreOf)).mod),
      );
    }

    const group = Array.from({ length: BUILDS_PER_WEAPON }, () => {
      const build = plausibleBuild(start, catalogue, random);
      const fight = duelOf(build, target);
      const { seconds, shots } = runMany(fight, seed, EFFORT);
      return {
        build,
        fight,
        target,
        simulated: seconds.mean,
        shots: shots.quantile(0.5),
        expected: expectedSeconds(fight),
      };
    });
    groups.push(group);
  }
  return groups;
}

/** Undefined where the simulation ranks all builds alike, as when each kills with its first shot. */
function correlationOf(group: Timed[]): number | undefined {
  // Times are compared to the millisecond, so that rounding errors do not change the ranking.
  const times = (read: (sample: Timed) => number) =>
    group.map((sample) => Math.round(1000 * read(sample)));
  return rankCorrelation(
    times(({ simulated }) => simulated),
    times(({ expected }) => expected),
  );
}

export const isLong = ({ simulated }: Timed) =>
  simulated > LONG_SECONDS && Number.isFinite(simulated);
export const errorOf = ({ simulated, expected }: Timed) => Math.abs(expected / simulated - 1);

export function accuracyOf(groups: Timed[][], isJudged = isLong) {
  const correlations = groups.flatMap((group) => correlationOf(group) ?? []);
  const errors = groups.flat().filter(isJudged).map(errorOf);
  return {
    fights: groups.flat().length,
    longFights: errors.length,
    rankedWeapons: correlations.length,
    meanCorrelation: sum(correlations) / correlations.length,
    medianCorrelation: percentile(correlations, 0.5),
    worstCorrelation: Math.min(...correlations),
    shareAtTarget:
      correlations.filter((correlation) => correlation >= 0.95).length / correlations.length,
    medianError: percentile(errors, 0.5),
    highError: percentile(errors, 0.9),
  };
}

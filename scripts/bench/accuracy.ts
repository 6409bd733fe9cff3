/** How closely the expected time to kill follows the simulation, on seeded combinations of weapon, build and enemy. */
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { scoreOf } from "#engine/combat/measure.ts";
import { CURRENT } from "#engine/enemy/current/rules.ts";
import type { RuleSet } from "#engine/enemy/rule-set.ts";
import { enemyTarget } from "#engine/enemy/rule-sets.ts";
import type { Target } from "#engine/enemy/target.ts";
import { type Duel, duelOf } from "#engine/fight/duel.ts";
import { expectedSeconds } from "#engine/fight/kill-time.ts";
import { runMany } from "#engine/fight/study.ts";
import { atMaxRank, freeSlots } from "#engine/loadout/loadout.ts";
import { sum } from "#engine/numbers.ts";
import { whyNotFillable } from "#engine/optimiser/weapon/question.ts";
import { Random } from "#engine/random.ts";
import { newBuild, type WeaponBuild, withScenario } from "#engine/weapon/build.ts";
import { equip, offersFor } from "#engine/weapon/gains.ts";
import { percentile } from "./report.ts";
import { modsQuestion } from "./search-runs.ts";

const BUILDS_PER_WEAPON = 10;
const EFFORT = { least: 41, most: 301, pellets: 60_000 };
/** The error is judged on fights longer than this. */
const LONG_SECONDS = 2;

export interface Sample {
  build: WeaponBuild;
  target: Target;
  fight: Duel;
  simulated: number;
  shots: number;
  expected: number;
}

/** Three of the best mods for damage, and five of any that add damage, an element or status: builds that a player might try. */
function plausibleBuild(start: WeaponBuild, { mods }: Catalogue, random: Random): WeaponBuild {
  let build = start;
  for (const [count, slot] of freeSlots(start.weapon, start.loadout, "mod").entries()) {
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

function randomTarget({ bestiary }: Catalogue, rules: RuleSet, random: Random): Target {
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
    for (const slot of freeSlots(weapon, start.loadout, "stance")) {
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
        expected: expectedSeconds(build, target),
      };
    });
    groups.push(group);
  }
  return groups;
}

/** Equal values share their mean rank. */
const ranksOf = (values: number[]) =>
  values.map(
    (value) =>
      values.filter((other) => other < value).length +
      values.filter((other) => other === value).length / 2,
  );

/** Spearman's. Undefined where the simulation ranks all builds alike, as when each kills with its first shot. */
function rankCorrelation(group: Sample[]): number | undefined {
  // Times are compared to the millisecond, so that rounding dust is not a rank.
  const centred = (read: (sample: Sample) => number) =>
    ranksOf(group.map((sample) => Math.round(1000 * read(sample)))).map(
      (rank) => rank - group.length / 2,
    );
  const [a, b] = [centred(({ simulated }) => simulated), centred(({ expected }) => expected)];
  const dot = (x: number[], y: number[]) => sum(x.map((value, index) => value * y[index]));
  return dot(a, a) === 0 ? undefined : dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b) || 1);
}

export const isLong = ({ simulated }: Sample) =>
  simulated > LONG_SECONDS && Number.isFinite(simulated);
export const errorOf = ({ simulated, expected }: Sample) => Math.abs(expected / simulated - 1);

export function accuracyOf(groups: Sample[][]) {
  const correlations = groups.flatMap((group) => rankCorrelation(group) ?? []);
  const errors = groups.flat().filter(isLong).map(errorOf);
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

/** How closely the steady-state model follows the simulation, and the seeded builds and enemies that it is tried on. */

import { equip, offersFor } from "#engine/combat/measure/gains.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import type { RuleSet } from "#engine/combat/rules/common/rule-set.ts";
import { enemyTarget } from "#engine/combat/rules/rule-sets.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { atMaxRank, freeSlots } from "#engine/model/slots/slots.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { Random } from "#engine/shared/random.ts";
import { percentile, rankCorrelation } from "./report.ts";
import { modsQuestion } from "./search-runs.ts";

/** Seconds, by the simulation and by the steady-state model. */
export interface Timed {
  build: WeaponBuild;
  simulated: number;
  expected: number;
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

export const errorOf = ({ simulated, expected }: Timed) => Math.abs(expected / simulated - 1);

export function accuracyOf(groups: Timed[][], isJudged = (_: Timed) => true) {
  const correlations = groups.flatMap((group) => correlationOf(group) ?? []);
  const errors = groups.flat().filter(isJudged).map(errorOf);
  return {
    meanCorrelation: sum(correlations) / correlations.length,
    medianError: percentile(errors, 0.5),
  };
}

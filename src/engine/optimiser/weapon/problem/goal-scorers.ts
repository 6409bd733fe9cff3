import { goalFactor, goalRepeats, untypedDamage } from "#engine/combat/hit/damage.ts";
import { type ElementOrder, typeFactor } from "#engine/combat/hit/elements.ts";
import { HitProfile } from "#engine/combat/hit/hit-profile.ts";
import { statusTypesOn } from "#engine/combat/hit/status-triggers.ts";
import { statMerit } from "#engine/combat/measure/measure.ts";
import type { DamageGoal, StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { type Directions, damageDirections, statDirections } from "./directions.ts";
import { type TotalsTable, TYPE_BONUSES } from "./totals-table.ts";
import { mostStatusTypes, typeBoundFor } from "./type-bound.ts";

/** Scores builds for one goal. `score`, `sketch` and `bound` are as in `Problem`. */
export interface GoalScorer {
  directions: Directions;
  /** It works out the conditional bonuses itself, so `load` takes a row with no overlay. */
  readsLiveParts?: true;
  /** Does the part of the work that is the same in every element order. */
  load(totals: Totals): void;
  score(totals: Totals, order: ElementOrder): number;
  sketch?: GoalScorer["score"];
  bound(high: Totals, low: Totals): number;
}

const countsStatusTypes = (totals: Totals) =>
  totals[STAT.damagePerStatus] > 0 || totals[STAT.critChancePerStatus] > 0;

export function damageScorer({ setup, outermost }: TotalsTable, goal: DamageGoal): GoalScorer {
  const { attacks, quantised } = setup;
  const typeBounds = attacks.map((attack) => typeBoundFor(attack, outermost, quantised));
  const [hits, untyped, perStatus] = [0, 1, 2].map(() => new Float64Array(attacks.length));
  const profile = new HitProfile(setup);
  const statusBound = mostStatusTypes(setup);
  return {
    directions: damageDirections(setup, goal, outermost),
    load(totals) {
      const factor = goalFactor(setup, goal, totals);
      profile.loadDamage(totals);
      for (let index = 0; index < attacks.length; index++) {
        const attack = profile.attacks[index];
        const repeats = goalRepeats(setup, attack.base, goal, totals);
        hits[index] = factor * repeats;
        const shot =
          hits[index] * attack.meanFactor() * attack.meanWeight * attack.extraHitFactor(0);
        untyped[index] = shot * attack.damageAt(0);
        // Damage grows evenly with the status types on the target, unless they raise critical chance too.
        perStatus[index] = shot * attack.damageAt(1) - untyped[index];
      }
    },
    score(totals, order) {
      const statusTypes = countsStatusTypes(totals) ? statusTypesOn(setup, totals, order) : 0;
      let figure = 0;
      for (let index = 0; index < attacks.length; index++) {
        const types = typeFactor(attacks[index].shares, totals, order, quantised);
        const attack = profile.attacks[index];
        figure +=
          attack.critPerStatus > 0
            ? types * hits[index] * untypedDamage(attack, statusTypes)
            : types * (untyped[index] + statusTypes * perStatus[index]);
      }
      return figure;
    },
    bound(high, low) {
      const statusTypes = countsStatusTypes(high) ? statusBound(high) : 0;
      profile.loadDamage(high, low);
      let shot = 0;
      for (let index = 0; index < attacks.length; index++) {
        const types = typeBounds[index](high, low, high[TYPE_BONUSES + index]);
        const repeats = goalRepeats(setup, attacks[index], goal, high, low);
        shot += types * repeats * untypedDamage(profile.attacks[index], statusTypes);
      }
      return shot * goalFactor(setup, goal, high, low);
    },
  };
}

export const statScorer = (
  { setup, outermost }: TotalsTable,
  weapon: Weapon,
  stat: StatFigureId,
): GoalScorer => ({
  directions: statDirections(setup, stat, outermost),
  load() {},
  score: (totals) => statMerit(setup, weapon, stat, totals),
  bound: (high, low) => statMerit(setup, weapon, stat, high, low),
});

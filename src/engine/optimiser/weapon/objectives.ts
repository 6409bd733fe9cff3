import { goalFactor, untypedDamage } from "#engine/combat/hit/damage.ts";
import { type ElementOrder, typeFactor } from "#engine/combat/hit/elements.ts";
import { statusTypesOn } from "#engine/combat/hit/status-triggers.ts";
import { statMerit } from "#engine/combat/measure/measure.ts";
import type { DamageGoal, StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { damageReadings, type Reading, statReading } from "./directions.ts";
import { type Ledger, TYPE_BONUSES } from "./ledger.ts";
import { mostStatusTypes, typeBoundFor } from "./type-bound.ts";

/** What is being made as large as possible. `score` and `bound` are as in `Problem`. */
export interface Objective {
  readings: Reading[];
  /** Stats that `bound` needs settled, besides the locks. */
  switches: number[];
  /** Does the part of the work that is the same in every element order. */
  load(totals: Totals): void;
  score(totals: Totals, order: ElementOrder, floor: number): number;
  bound(high: Totals, low: Totals, order: ElementOrder | undefined, floor: number): number;
}

export function damageObjective({ setup, outermost }: Ledger, goal: DamageGoal): Objective {
  const { attacks, quantised } = setup;
  const typeBounds = attacks.map((attack) => typeBoundFor(attack, outermost, quantised));
  const [untyped, perStatus] = [0, 1].map(() => new Float64Array(attacks.length));
  // By the number of status types on the target, which damage grows evenly with.
  const setups = Array.from({ length: setup.statusTypeRange[1] + 2 }, (_, statusTypes) => ({
    ...setup,
    statusTypes,
  }));
  const statusBound = mostStatusTypes(setup);
  return {
    readings: damageReadings(setup, goal, outermost),
    switches: [],
    load(totals) {
      const factor = goalFactor(setup, goal, totals);
      const counts = totals[STAT.damagePerStatus] > 0;
      for (let index = 0; index < attacks.length; index++) {
        untyped[index] = factor * untypedDamage(setups[0], attacks[index], totals);
        perStatus[index] = counts
          ? factor * untypedDamage(setups[1], attacks[index], totals) - untyped[index]
          : 0;
      }
    },
    score(totals, order) {
      const statusTypes =
        totals[STAT.damagePerStatus] > 0 ? statusTypesOn(setup, totals, order) : 0;
      let figure = 0;
      for (let index = 0; index < attacks.length; index++) {
        const types = typeFactor(attacks[index].shares, totals, order, quantised);
        figure += types * (untyped[index] + statusTypes * perStatus[index]);
      }
      return figure;
    },
    bound(high, low) {
      const exposed = setups[high[STAT.damagePerStatus] > 0 ? statusBound(high) : 0];
      let shot = 0;
      for (let index = 0; index < attacks.length; index++) {
        const types = typeBounds[index](high, low, high[TYPE_BONUSES + index]);
        shot += types * untypedDamage(exposed, attacks[index], high, low);
      }
      return shot * goalFactor(setup, goal, high, low);
    },
  };
}

export const statObjective = (
  { setup, outermost }: Ledger,
  weapon: Weapon,
  stat: StatFigureId,
): Objective => ({
  readings: [statReading(setup, stat, outermost)],
  switches: [],
  load() {},
  score: (totals) => statMerit(setup, weapon, stat, totals),
  bound: (high, low) => statMerit(setup, weapon, stat, high, low),
});

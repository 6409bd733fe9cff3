import type { Weapon } from "../../catalogue/types.ts";
import type { Totals } from "../../effects/stats.ts";
import { atLeastZero } from "../../numbers.ts";
import { goalFactor, untypedDamage } from "../../weapon/damage.ts";
import { type ElementOrder, typeFactor } from "../../weapon/elements.ts";
import type { Goal } from "../../weapon/goals.ts";
import type { Setup } from "../../weapon/setup.ts";
import { STAT_RULES, type StatFigureId } from "../../weapon/stat-figures.ts";
import { damageReadings, type Reading, statReading } from "./directions.ts";
import { type Ledger, TYPE_BONUSES } from "./ledger.ts";
import { typeBoundFor } from "./type-bound.ts";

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

export function damageObjective({ setup, outermost }: Ledger, goal: Goal): Objective {
  const { attacks, quantised } = setup;
  const typeBounds = attacks.map((attack) => typeBoundFor(attack, outermost, quantised));
  const untyped = new Float64Array(attacks.length);
  return {
    readings: damageReadings(setup, goal, outermost),
    switches: [],
    load(totals) {
      const factor = goalFactor(setup, goal, totals);
      for (let index = 0; index < attacks.length; index++) {
        untyped[index] = factor * untypedDamage(setup, attacks[index], totals);
      }
    },
    score(totals, order) {
      let figure = 0;
      for (let index = 0; index < attacks.length; index++) {
        figure += untyped[index] * typeFactor(attacks[index].shares, totals, order, quantised);
      }
      return figure;
    },
    bound(high, low) {
      let shot = 0;
      for (let index = 0; index < attacks.length; index++) {
        const types = typeBounds[index](high, low, high[TYPE_BONUSES + index]);
        shot += types * untypedDamage(setup, attacks[index], high, low);
      }
      return shot * goalFactor(setup, goal, high, low);
    },
  };
}

/** The figure, turned over where less is better. */
export const meritOf = (stat: StatFigureId, value: number) =>
  STAT_RULES[stat].lessIsBetter ? 1 / value : atLeastZero(value);

export function statMerit(
  setup: Setup,
  weapon: Weapon,
  stat: StatFigureId,
  high: Totals,
  low = high,
) {
  const value = STAT_RULES[stat].read(setup, high, weapon, low);
  return value === undefined ? 0 : meritOf(stat, value);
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

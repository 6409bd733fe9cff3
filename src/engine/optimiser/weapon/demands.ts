/** The constraints that can be read off the totals: minimums, and required or forbidden elements. */

import { flipped, statMerit } from "../../combat/measure.ts";
import { DAMAGE_TYPES, TYPE_COUNT } from "../../effects/damage-types.ts";
import { STAT, type Totals } from "../../effects/stats.ts";
import type { Constraints } from "../../model/constraints.ts";
import type { WeaponBuild } from "../../weapon/build.ts";
import { type ElementOrder, typeShares } from "../../weapon/elements.ts";
import { STAT_FIGURES } from "../../weapon/stat-figures.ts";
import { beats, DUST } from "../problem.ts";
import { possibleTypes, type Reading, statReading } from "./directions.ts";
import type { Ledger } from "./ledger.ts";

interface Demands {
  readings: Reading[];
  /** False only if no build in the box meets them. Elements are checked where the order is known. */
  mayBeMet(high: Totals, low: Totals, order: ElementOrder | undefined): boolean;
}

export const namesElements = ({ elements }: Constraints) => Object.keys(elements).length > 0;

export function demandsOf(build: WeaponBuild, { setup, outermost }: Ledger): Demands | undefined {
  const { constraints } = build;
  const minimums = STAT_FIGURES.flatMap((stat) => {
    const value = constraints.minimums[stat];
    return value === undefined ? [] : { stat, value };
  });
  const [required, forbidden] = [true, false].map((isRequired) =>
    DAMAGE_TYPES.filter((type) => constraints.elements[type] === isRequired),
  );
  if (minimums.length === 0 && !namesElements(constraints)) return undefined;
  const scratch = new Float64Array(TYPE_COUNT);
  const deals = (totals: Totals, order: ElementOrder, type: number) =>
    setup.attacks.some(({ shares }) => typeShares(shares, totals, order, scratch)[type] > DUST);

  return {
    readings: [
      ...minimums.map(({ stat }) => statReading(setup, stat, outermost)),
      {
        moreIsBetter: namesElements(constraints) ? possibleTypes(setup) : [],
        eitherWay: forbidden,
      },
    ],
    mayBeMet: (high, low, order) =>
      minimums.every(
        ({ stat, value }) =>
          !beats(flipped(stat, value), statMerit(setup, build.weapon, stat, high, low)),
      ) &&
      (!order ||
        (required.every((type) => deals(high, order, STAT[type])) &&
          !forbidden.some((type) => deals(low, order, STAT[type])))),
  };
}

/** The constraints that can be read off the totals: minimums, and required or forbidden elements. */

import { type ElementOrder, typeShares } from "#engine/combat/hit/elements.ts";
import { flipped, statMerit } from "#engine/combat/measure/measure.ts";
import type { Constraints } from "#engine/model/builds/constraints.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { STAT_FIGURES } from "#engine/model/builds/weapon-goals.ts";
import { DAMAGE_TYPES, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { beats, DUST } from "../../search/problem.ts";
import { type Directions, elementDirections, statDirections } from "./directions.ts";
import type { TotalsTable } from "./totals-table.ts";

interface Demands {
  directions: Directions[];
  /** False only if no build in the box meets them. Elements are checked where the order is known. */
  mayBeMet(high: Totals, low: Totals, order: ElementOrder | undefined): boolean;
}

export const namesElements = ({ elements }: Constraints) => Object.keys(elements).length > 0;

export function demandsOf(
  build: WeaponBuild,
  { setup, outermost }: TotalsTable,
): Demands | undefined {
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
    directions: [
      ...minimums.map(({ stat }) => statDirections(setup, stat, outermost)),
      ...(namesElements(constraints) ? [elementDirections(setup, forbidden)] : []),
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

/** Narrows a search to the builds whose elements combine in one way, so that their damage types are known. */

import type { ElementOrder } from "#engine/combat/hit/elements.ts";
import { FIRST_COMBINED, FIRST_ELEMENT } from "#engine/model/effects/damage-types.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { type Choice, DUST, type Limit, needOf, type Option } from "../../search/problem.ts";
import { type Arrangement, pairingOf } from "./element-orders.ts";
import type { TotalsTable } from "./totals-table.ts";

export interface Pairing {
  order: ElementOrder;
  /** The choices, without mods of other elements. */
  choices: Choice[];
  /** A mod for each element that the pinned mods lack, while slots remain. */
  start: Option[];
  matches(arrangement: Arrangement): boolean;
  needs: Limit[];
  /** A copy of `low`, raised because each build has at least the weakest mod of each element. */
  lifted(low: Totals): Totals;
  /** False while a penalty could still cancel an element, which would change how the others combine. */
  isSettled(high: Totals, lifted: Totals): boolean;
}

/** For each of the elements, the first option that brings it and no other. */
export function optionsBringing(
  { elementsOf }: TotalsTable,
  choices: readonly Choice[],
  elements: ElementOrder,
): Option[] {
  const all = choices.flatMap(({ options }) => options);
  return elements.flatMap(
    (element) => all.find(({ mods }) => mods.flatMap(elementsOf).join() === `${element}`) ?? [],
  );
}

export function pairingFor(table: TotalsTable, order: ElementOrder): Pairing {
  const { base, layout, elementsOf, setup, outermost } = table;
  const choices = table.choices
    .map(({ kind, options }) => ({
      kind,
      options: options.filter(({ mods }) =>
        mods.flatMap(elementsOf).every((element) => order.includes(element)),
      ),
    }))
    .filter(({ options }) => options.length > 0);

  const wanted = order.filter((element) => !layout.some((kept) => kept?.includes(element)));
  const least = wanted.map((element) =>
    choices
      .flatMap(({ options }) => options)
      .reduce(
        (weakest, { adds }) =>
          adds[element] > 0 ? Math.min(weakest, base[element] + adds[element]) : weakest,
        Number.POSITIVE_INFINITY,
      ),
  );
  const penalised = [...base.subarray(0, FIRST_COMBINED).keys()]
    .slice(FIRST_ELEMENT)
    .filter(
      (element) =>
        outermost.low[element] < 0 ||
        (outermost.low[element] === 0 && order.includes(element) && !wanted.includes(element)),
    );

  const name = pairingOf(order);
  const copy = base.slice();
  return {
    order,
    choices,
    start: optionsBringing(table, choices, wanted).slice(
      0,
      layout.filter((kept) => kept === null).length,
    ),
    matches: (arrangement) => pairingOf(arrangement.order) === name,
    needs: wanted.map((element) => needOf((item) => elementsOf(item).includes(element))),
    lifted(low) {
      copy.set(low);
      for (let index = 0; index < wanted.length; index++) {
        if (copy[wanted[index]] < least[index]) copy[wanted[index]] = least[index];
      }
      return copy;
    },
    isSettled: (high, lifted) =>
      penalised.length === 0 ||
      penalised.every((element) =>
        setup.attacks.every(
          ({ shares }) =>
            shares[element] + lifted[element] > DUST || shares[element] + high[element] < -DUST,
        ),
      ),
  };
}

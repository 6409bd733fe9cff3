/** One pairing of elements, as the part of a search in which every build has it. */

import type { ElementOrder } from "#engine/combat/hit/elements.ts";
import { FIRST_COMBINED, FIRST_ELEMENT } from "#engine/model/effects/damage-types.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { type Choice, DUST, type Limit, needOf, type Option } from "../search/problem.ts";
import { type Arrangement, pairingOf } from "./element-orders.ts";
import type { Ledger } from "./ledger.ts";

export interface Pairing {
  order: ElementOrder;
  /** Without the mods of other elements. */
  choices: Choice[];
  /** A mod for each element that the placed ones lack, as far as there are slots. */
  seed: Option[];
  matches(arrangement: Arrangement): boolean;
  needs: Limit[];
  /** The low corner of only those builds: a copy with at least the weakest mod of each element. */
  lifted(low: Totals): Totals;
  /** A penalty can cancel an element, and then the others pair differently. */
  isSettled(high: Totals, lifted: Totals): boolean;
}

export function pairingFor(ledger: Ledger, order: ElementOrder): Pairing {
  const { base, layout, elementsOf, setup, outermost } = ledger;
  const choices = ledger.choices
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
  const names = new WeakMap<Arrangement, string>();
  const copy = base.slice();
  return {
    order,
    choices,
    seed: wanted
      .flatMap(
        (element) =>
          choices
            .flatMap(({ options }) => options)
            .find(({ mods }) => mods.flatMap(elementsOf).join() === `${element}`) ?? [],
      )
      .slice(0, layout.filter((kept) => kept === null).length),
    matches(arrangement) {
      if (!names.has(arrangement)) names.set(arrangement, pairingOf(arrangement.order));
      return names.get(arrangement) === name;
    },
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

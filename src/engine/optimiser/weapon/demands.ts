/** The constraints that can be read off the totals: minimums, and required or forbidden elements. */
import { TYPE_COUNT } from "../../effects/damage-types.ts";
import { STAT, type Totals } from "../../effects/stats.ts";
import { type ElementOrder, typeShares } from "../../weapon/elements.ts";
import { beats, DUST } from "../problem.ts";
import { possibleTypes, type Reading, statReading } from "./directions.ts";
import type { Ledger } from "./ledger.ts";
import { meritOf, statMerit } from "./objectives.ts";
import type { Request } from "./request.ts";

interface Demands {
  readings: Reading[];
  /** False only if no build in the box meets them. Elements are checked where the order is known. */
  mayBeMet(high: Totals, low: Totals, order: ElementOrder | undefined): boolean;
}

export const namesElements = ({ required, forbidden }: Request) =>
  required.length + forbidden.length > 0;

export function demandsOf(request: Request, { setup, outermost }: Ledger): Demands | undefined {
  const { minimums, required, forbidden, build } = request;
  if (minimums.length === 0 && !namesElements(request)) return undefined;
  const scratch = new Float64Array(TYPE_COUNT);
  const deals = (totals: Totals, order: ElementOrder, type: number) =>
    setup.attacks.some(({ shares }) => typeShares(shares, totals, order, scratch)[type] > DUST);

  return {
    readings: [
      ...minimums.map(({ stat }) => statReading(setup, stat, outermost)),
      {
        moreIsBetter: namesElements(request) ? possibleTypes(setup) : [],
        eitherWay: [...forbidden],
      },
    ],
    mayBeMet: (high, low, order) =>
      minimums.every(
        ({ stat, value }) =>
          !beats(meritOf(stat, value), statMerit(setup, build.weapon, stat, high, low)),
      ) &&
      (!order ||
        (required.every((type) => deals(high, order, STAT[type])) &&
          !forbidden.some((type) => deals(low, order, STAT[type])))),
  };
}

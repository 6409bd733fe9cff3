/** Each number has several possible readings. Picks the set with the fewest repairs in which the card's values agree. */

import type { RivenClass, Rivens } from "#engine/model/catalogue/rivens.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import { printsNegative } from "../../card/riven.ts";
import type { ReadStat } from "../draft/reading.ts";
import { misfitsOf, spansOf } from "../draft/strength.ts";
import type { ChosenStat } from "./choose-stats.ts";
import { guessesOf } from "./printed-values.ts";

/** More than any one repair, so that a repair is made where it restores agreement. */
export const MISFIT_COST = 5;

interface Option {
  read: ReadStat;
  cost: number;
}

function optionsOf({ stat, line, isCurse, mark }: ChosenStat): Option[] {
  const bare = {
    stat: stat.id,
    isCurse,
    isLocked: line?.isLocked ?? false,
    text: line?.text ?? "",
  };
  const guesses = line ? guessesOf(line.number, stat) : [];
  if (guesses.length === 0) return [{ read: { ...bare, mark: "missing" }, cost: 0 }];
  const isNegative = stat.unit !== "multiplier" && printsNegative(stat, isCurse);
  return guesses.slice(0, 5).map(({ size, cost, isRough }) => ({
    read: {
      ...bare,
      value: isNegative ? -size : size,
      mark: isRough ? "doubtful" : (mark ?? (cost > 0 ? "repaired" : undefined)),
      ...(isRough && { isRough }),
    },
    cost,
  }));
}

export function chooseValues(rivens: Rivens, rivenClass: RivenClass, chosen: ChosenStat[]) {
  const readOf = (card: Option[]) => card.map(({ read }) => read);
  const misfits = (card: Option[]) => misfitsOf(spansOf(rivens, rivenClass, readOf(card)));
  const cards = chosen
    .map(optionsOf)
    .reduce<Option[][]>(
      (starts, options) => starts.flatMap((start) => options.map((option) => [...start, option])),
      [[]],
    );
  const costOf = (card: Option[]) =>
    sum(card.map(({ cost }) => cost)) + misfits(card).fewest * MISFIT_COST;
  const best = bestOf(cards, (card) => -costOf(card)) ?? [];

  // A number that lost its sign may have lost digits too, so it is dropped unless the other values confirm it.
  const { suspects, fewest } = misfits(best);
  const unsigned = chosen.filter(({ line }) => line?.number.sign === "" && !line.isTyped);
  const isCutOff = fewest > 0 && unsigned.length === chosen.length;
  const stats = best.map(({ read }, index): ReadStat => {
    const isLost = unsigned.includes(chosen[index]) && (isCutOff || suspects.includes(index));
    return isLost ? { ...read, value: undefined, mark: "missing" } : read;
  });
  return { stats, cost: costOf(best) };
}

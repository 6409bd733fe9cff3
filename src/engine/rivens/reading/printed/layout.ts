/**
 * Settles what a card's words leave open by the sizes of its values. A curse makes the buffs larger, and is
 * itself smaller than a third buff would be, so usually only one layout lets the values agree.
 */
import type { RivenClass, RivenFamily, Rivens } from "#engine/model/catalogue/rivens.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { possibleClasses } from "../draft/checks.ts";
import type { ReadStat } from "../draft/reading.ts";
import type { Name } from "../words/names.ts";
import { type ChosenStat, chooseStats, isSignedAsCurse, MOST_STATS } from "./choose-stats.ts";
import { chooseValues, MISFIT_COST } from "./choose-values.ts";
import type { StatLine } from "./stat-lines.ts";

interface Layout {
  chosen: ChosenStat[];
  stats: ReadStat[];
  /** The repairs, and the values that still do not fit. */
  cost: number;
  /** A line with a value found no place on the card. */
  hasUnreadLine: boolean;
}

/** How much each right letter of a garbled label counts against a repair of its value. */
const LETTER = 0.1;

/** A third line may be the curse if its sign was lost, or if the name leaves it out. */
function withLastAsCurse(chosen: ChosenStat[], name?: Name): ChosenStat[][] {
  const last = chosen[2];
  if (chosen.length !== 3 || !last.line || last.isCurse || !last.stat.canBeCurse) return [];
  const mayBe = name
    ? !name.buffs.flat().includes(last.stat)
    : isSignedAsCurse(last.stat, last.line) === undefined;
  return mayBe ? [chosen.with(-1, { ...last, isCurse: true, mark: "repaired" })] : [];
}

/** Every stat that a line with a garbled label could be. A name lists all the buffs, so beside one it is the curse. */
function withGuess(chosen: ChosenStat[], line: StatLine, rivenClass: RivenClass, name?: Name) {
  const buffs = chosen.filter(({ isCurse }) => !isCurse);
  const hasCurse = buffs.length < chosen.length;
  return line.labels.flatMap(({ stat, score }) => {
    const signed = isSignedAsCurse(stat, line);
    const isOfUnit =
      line.number.sign === "x"
        ? stat.unit === "multiplier"
        : line.number.isPercent === (stat.unit === "percent");
    if (!isOfUnit || !stat.base[rivenClass] || chosen.some((other) => other.stat === stat))
      return [];
    return [true, false]
      .filter((isCurse) => isCurse === (signed ?? isCurse))
      .filter((isCurse) =>
        isCurse ? stat.canBeCurse && !hasCurse : stat.canBeBuff && !name && buffs.length < 3,
      )
      .map((isCurse) => ({
        chosen: chosen.toSpliced(isCurse ? chosen.length : buffs.length, 0, {
          stat,
          line,
          isCurse,
          mark: "doubtful",
        }),
        likeness: Math.max(score, -99) * LETTER,
      }));
  });
}

export function chooseLayout(
  rivens: Rivens,
  lines: StatLine[],
  name: Name | undefined,
  family?: RivenFamily,
): Layout {
  const { stats: labelled, unread } = chooseStats(lines, name, family?.rivenClass);
  const garbled = unread.filter(({ labels }) => !labels[0].isExact);
  const ids = labelled.map(({ stat }) => stat.id);

  const layouts = possibleClasses(rivens, family?.name, ids).map((own) => {
    const valued = (chosen: ChosenStat[]) => ({ chosen, ...chooseValues(rivens, own, chosen) });
    const plain = valued(labelled);
    let best =
      bestOf([plain, ...withLastAsCurse(labelled, name).map(valued)], ({ cost }) => -cost) ?? plain;
    let left = unread.length;
    for (const line of labelled.length >= 2
      ? garbled.slice(0, Math.max(0, MOST_STATS - labelled.length))
      : []) {
      const guesses = withGuess(best.chosen, line, own, name).map(({ chosen, likeness }) => ({
        ...valued(chosen),
        likeness,
      }));
      const guess = bestOf(guesses, ({ cost, likeness }) => likeness - cost);
      if (!guess || guess.cost >= best.cost + MISFIT_COST) continue;
      best = guess;
      left--;
    }
    return { ...best, hasUnreadLine: left > 0 };
  });
  return bestOf(layouts, ({ cost }) => -cost) ?? layouts[0];
}

/** Decides which stat each line is and which is the curse, from its label, the name and the weapon's class. */

import type { RivenClass, RivenStat } from "#engine/model/catalogue/rivens.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { printsNegative } from "../../card/riven.ts";
import type { Mark } from "../draft/doubts.ts";
import { type LabelMatch, LIKELY } from "../words/labels.ts";
import type { Name } from "../words/names.ts";
import { guessesOf } from "./printed-values.ts";
import { isSurelyValue, type StatLine } from "./stat-lines.ts";

export interface ChosenStat {
  stat: RivenStat;
  /** Absent for a buff that is known only from the name. */
  line?: StatLine;
  isCurse: boolean;
  mark?: Mark;
}

export const MOST_STATS = 4;

/** Whether the line's sign makes it a curse. Undefined if it has no sign. */
export function isSignedAsCurse(stat: RivenStat, { number }: StatLine): boolean | undefined {
  if (stat.unit === "multiplier" && number.digits && (number.sign || !number.isPercent))
    return (guessesOf(number, stat)[0]?.size ?? 1) < 1;
  if (number.sign !== "+" && number.sign !== "-") return undefined;
  return (number.sign === "-") === printsNegative(stat, true);
}

/** The name's syllables that none of these stats accounts for. Some spliced stats share theirs, so each counts once. */
function unmatchedBuffs(name: Name | undefined, labels: Iterable<LabelMatch>): RivenStat[][] {
  const left = new Set(Array.from(labels, ({ stat }) => stat));
  return name?.buffs.filter((stats) => !stats.some((stat) => left.delete(stat))) ?? [];
}

export function chooseStats(lines: StatLine[], name: Name | undefined, rivenClass?: RivenClass) {
  const isOfClass = ({ base }: RivenStat) => !rivenClass || base[rivenClass] !== undefined;
  const isNamed = (stat: RivenStat) => name?.buffs.some((buff) => buff.includes(stat)) ?? false;
  // A name that is spelt right lists every buff, so a garbled one is among them.
  const isRuledOut = (line: StatLine, { stat, isExact }: LabelMatch) =>
    name?.share === 1 && !isExact && !isNamed(stat) && isSignedAsCurse(stat, line) === false;
  const merit = (line: StatLine, label: LabelMatch) =>
    label.score +
    (isNamed(label.stat) ? 2 : 0) -
    (isOfClass(label.stat) ? 0 : 4) -
    (line.number.sign === "x" && label.stat.unit !== "multiplier" ? 6 : 0);
  const clarity = ({ labels: [{ share, isExact }] }: StatLine) => share + +isExact;

  const labelled = new Map<StatLine, LabelMatch>();
  const has = (stat: RivenStat) => [...labelled.values()].some((label) => label.stat === stat);
  for (const line of lines.toSorted((a, b) => clarity(b) - clarity(a))) {
    const label = bestOf(line.labels, (one) => merit(line, one));
    const isOpen = unmatchedBuffs(name, labelled.values()).length > 0;
    if (label && label.share >= LIKELY && !has(label.stat) && !(isOpen && isRuledOut(line, label)))
      labelled.set(line, label);
  }

  // Recovers from the name any buff whose label or whole line was lost.
  const unread = lines.filter(
    (line) =>
      !labelled.has(line) &&
      (isSurelyValue(line.number) ||
        line.number.isPercent ||
        (line.isTyped && (line.number.digits || line.number.sign))),
  );
  const lost: ChosenStat[] = [];
  for (const buff of unmatchedBuffs(name, labelled.values())) {
    const free = buff.filter((stat) => !has(stat) && !lost.some((other) => other.stat === stat));
    const stats = free.some(isOfClass) ? free.filter(isOfClass) : free.slice(0, 1);
    const options = stats.flatMap((stat) =>
      unread
        .filter((line) => !labelled.has(line) && !isSignedAsCurse(stat, line))
        .map((line) => ({ stat, line })),
    );
    const best = bestOf(options, ({ stat, line }) =>
      Math.max(line.labels.find((label) => label.stat === stat)?.score ?? 0, -99),
    );
    if (best) labelled.set(best.line, { stat: best.stat, score: 0, share: 0, isExact: false });
    else if (stats[0]) lost.push({ stat: stats[0], isCurse: false, mark: "missing" });
  }

  const kept = lines.filter((line) => labelled.has(line)).slice(0, MOST_STATS);
  const read = kept.flatMap((line, index): ChosenStat | [] => {
    const label = labelled.get(line);
    if (!label) return [];
    const { stat, isExact, share } = label;
    // Traders write -recoil for the curse as well as for the buff, and the name tells which.
    const isTypedCurse = line.isTyped && line.number.sign === "-" && name && !isNamed(stat);
    const signed = isTypedCurse ? true : isSignedAsCurse(stat, line);
    const hasCurse = kept.some((other) => {
      const own = labelled.get(other)?.stat;
      return own?.canBeCurse && !isNamed(own) && isSignedAsCurse(own, other);
    });
    const mustBeCurse = !stat.canBeBuff || (index === MOST_STATS - 1 && !hasCurse);
    const isCurse =
      stat.canBeCurse && !isNamed(stat) && (mustBeCurse || (signed ?? name !== undefined));
    const isOdd = !isOfClass(stat) || (name !== undefined && !isCurse && !isNamed(stat));
    const isGuess = isOdd || line.isInDoubt || (share < 0.6 && !isNamed(stat));
    const isRepaired = !isExact || (signed ?? (line.isTyped ? false : undefined)) !== isCurse;
    return {
      stat,
      line,
      isCurse,
      mark: isGuess ? "doubtful" : isRepaired ? "repaired" : undefined,
    };
  });

  // If three buffs were read and the name spells another, the name is what was misread.
  const room = 3 - read.filter(({ isCurse }) => !isCurse).length;
  return {
    stats: [...read, ...lost.slice(0, Math.max(0, room))].sort((a, b) => +a.isCurse - +b.isCurse),
    unread: lines.filter((line) =>
      labelled.has(line) ? !kept.includes(line) : unread.includes(line),
    ),
  };
}

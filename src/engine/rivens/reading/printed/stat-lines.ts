/** Finds the stats of a card that is printed one to a row: each value, with the labels that it may have. */
import { weightOf } from "../words/align.ts";
import {
  type LabelMatch,
  LIKELY,
  labelsNear,
  matchLabels,
  type Surroundings,
} from "../words/labels.ts";
import { likeliestLanguages } from "../words/language.ts";
import type { GameLanguage, Lexicon } from "../words/lexicon.ts";
import { FOOTER, withoutFooterNumbers } from "./footer.ts";
import { findNumbers, type NumberToken } from "./printed-values.ts";

export interface StatLine {
  /** Its place in the whole text. */
  at: number;
  row: number;
  text: string;
  number: NumberToken;
  isLocked: boolean;
  /** A player typed it, so a missing sign is no misreading. */
  isTyped?: boolean;
  /** It may belong to another card. */
  isInDoubt?: boolean;
  /** The next two rows, in which its label may go on. */
  below: string[];
  /** The best first. */
  labels: LabelMatch[];
  /** The languages that its own label and its neighbours' suggest. */
  languages: GameLanguage[];
}

/** What readers make of the padlock. */
const PADLOCK = /(?:^|\s)(?:[θΘ6a8日白🔒]|\[lock\])\s*$/iu;

/** Stands for each letter of a riven's name. No label runs on into a title. */
export const NAME = "§";

/** The longest label takes this many rows after its first. */
const WRAPPED_ROWS = 3;

/** How many values on each side may be on the same card. */
const NEIGHBOURS = 3;

/** Only a stat's value has two of these: a sign, a decimal, a percent sign. */
export const isSurelyValue = ({ sign, digits, isPercent }: NumberToken) =>
  [sign !== "", isPercent, /[., ]/.test(digits)].filter(Boolean).length >= 2;

export const inDoubt = (line: StatLine): StatLine => ({ ...line, isInDoubt: true });

type Candidate = Omit<StatLine, "labels" | "languages"> & { around: Surroundings };

function candidatesIn({ fold, labels }: Lexicon, text: string): Candidate[] {
  const rows = text.split("\n");
  const numbers = rows.map((row) => findNumbers(withoutFooterNumbers(row)));
  const hasValue = (row: number) => numbers[row]?.some((one) => one.sign || isSurelyValue(one));
  const leads = labels.flatMap(({ lead }) => lead || []);
  const labelsFirst = rows.map((words, row) => {
    const [body] = words.split(FOOTER);
    const tokens = numbers[row];
    const last = tokens.findLast(isSurelyValue) ?? tokens.findLast(({ at }) => at < body.length);
    const lead = body.slice(0, tokens[0]?.at ?? 0);
    const [tail] = words.slice(last?.end).split(FOOTER);
    return /\p{L}\p{M}*\p{L}/u.test(lead) && !/\p{L}{2}|\p{Script=Han}/u.test(tail);
  });
  // The words that start a row go with the row above, unless they lead up to a value of their own.
  const runOns = rows.map((words, row) => {
    const [start] = words.slice(0, numbers[row][0]?.at).split(FOOTER);
    if (start.includes(NAME)) return "";
    const folded = hasValue(row) ? fold(start) : "";
    return folded && (labelsFirst[row] || leads.some((lead) => folded.endsWith(lead))) ? "" : start;
  });
  const above = (row: number) => (hasValue(row) ? "" : (rows[row] ?? ""));
  const candidates: Candidate[] = [];
  let start = 0;

  for (const [row, tokens] of numbers.entries()) {
    const words = rows[row];
    const isLabelFirst = labelsFirst[row];
    const below = runOns.slice(row + 1, row + 1 + WRAPPED_ROWS);
    const end = below.findIndex((own, index) => own === "" || hasValue(row + 1 + index));
    const next = below.slice(0, end < 0 ? undefined : end + 1).join("");
    const previous = hasValue(row - 1) ? "" : above(row - 2) + above(row - 1);
    for (const [index, number] of tokens.entries()) {
      const before = words.slice(tokens[index - 1]?.end ?? 0, number.at);
      const [after] = words.slice(number.end, tokens[index + 1]?.at).split(FOOTER);
      const isSure = isSurelyValue(number);
      if (!isSure && !/\p{L}/u.test(isLabelFirst ? before : after)) continue;
      const own = words.slice(number.at, number.end);
      candidates.push({
        at: start + number.at,
        row,
        text: (isLabelFirst ? before + own : own + after).trim().slice(0, 80),
        number,
        isLocked: PADLOCK.test(words.slice(Math.max(0, number.at - 12), number.at)),
        below: rows.slice(row + 1, row + 3),
        around: { before, after, next: isSure || number.sign ? next : "", previous, isLabelFirst },
      });
    }
    start += words.length + 1;
  }
  return candidates;
}

export function findStatLines(lexicon: Lexicon, text: string): StatLine[] {
  const candidates = candidatesIn(lexicon, text);
  const near = candidates.map(({ around }) => labelsNear(lexicon, around));
  return candidates.flatMap(({ around, ...line }, index) => {
    const languages = likeliestLanguages(
      near.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1),
    );
    const labels = matchLabels(lexicon, around, languages);
    const { sign, isPercent } = line.number;
    // A whole percentage that starts its row may have lost both its sign and its label.
    const isGarbled =
      isPercent && line.number.at === 0 && weightOf(lexicon.fold(around.after)) >= 4;
    const isStat =
      isSurelyValue(line.number) ||
      isGarbled ||
      labels[0].share >= (sign || isPercent ? LIKELY : 0.8);
    return isStat ? { ...line, labels, languages } : [];
  });
}

/** The numbers that a card prints around its stats: mastery rank, rerolls and drain. */
import { bestOf } from "#engine/shared/lists.ts";
import { BASE_DRAIN, MASTERY } from "../../card/riven.ts";
import type { Mark } from "../draft/doubts.ts";
import type { RawReading } from "../draft/reading.ts";

/** Readers often lose the M, and take a padlock before the number for a character or two. */
export const FOOTER =
  /(?:(?<![a-z])(?:m ?r|mastery(?: rank)?)(?![a-z]{2})|段 ?位|(?<=^\W{0,3})(?:[a-z]?r|位)(?= ?(?:[89]|1[0-6])(?!\d)))[^\d\n]{0,3}(\d*)/gim;

const FOOTER_NUMBERS = new RegExp(
  String.raw`${FOOTER.source}(?:[^\d\n+\-x]{1,3}\d+(?![\d.,]| ?%| \d ?%)){0,2}`,
  "gim",
);

/** Keeps a footer's numbers from running into the value of a neighbouring card. */
export const withoutFooterNumbers = (text: string) =>
  text.replace(FOOTER_NUMBERS, (footer) => footer.replace(/\d/g, "_"));

/** The corner tag: the drain, and the polarity read as a letter or two. After a label, as in `Rerolls: 14`, it is none. */
export const DRAIN = /(?<=^|\s)(?<!(?:rolls?|price|[:=]) )(1[0-8])[^\d\n%.,]{0,2}$/gim;

/** A neighbouring card's stat, on the footer's row. */
const STAT = /[+\-x] ?\d+(?:[., ]\d| ?%)|\+\d|\d+(?:[.,]\d| ?%)/;
const NUMBER_ROW = /^[^\d+-]{0,2}\d{1,4}(?: [^\d+-]{0,2}\d{1,4})?\W*$/;

/** An icon, the mastery rank, the arrow and the counter. */
const MOST_NUMBERS = 4;

/** What each way of explaining the footer's digits costs. Only a reading that costs nothing is left unmarked. */
const COSTS = { icon: 1, joined: 1.2, oddMastery: 2, noMastery: 2.5, stray: 3 };

interface Explanation {
  mastery?: number;
  counter?: string;
  cost: number;
}

const isMastery = (digits?: string) =>
  /^[1-9]/.test(digits ?? "") && Number(digits) >= MASTERY.min && Number(digits) <= MASTERY.max;

/** The counter comes last. A lone digit before it is an icon or the arrow. */
function withCounter(numbers: string[], cost: number, mastery?: number): Explanation {
  const icons = Math.max(
    0,
    numbers.findIndex((digits, index) => digits.length > 1 || index === numbers.length - 1),
  );
  const strays = Math.max(0, numbers.length - icons - 1);
  return {
    mastery,
    counter: numbers[icons],
    cost: cost + icons * COSTS.icon + strays * COSTS.stray,
  };
}

function fromMastery([first = "", ...rest]: string[], cost: number): Explanation[] {
  const [, start, joined] = /^(1\d|\d?)(\d*)$/.exec(first) ?? [];
  if (!joined)
    return first
      ? [withCounter(rest, cost + (isMastery(first) ? 0 : COSTS.oddMastery), Number(first))]
      : [];
  // The rank and the counter may run together: 1430 is 14 and 30.
  if (isMastery(start))
    return [
      withCounter(
        [joined, ...rest],
        cost + COSTS.joined + rest.length * COSTS.stray,
        Number(start),
      ),
    ];
  return first.length === 2 ? [withCounter(rest, cost + COSTS.oddMastery, Number(first))] : [];
}

/** A padlock before the mastery rank may be read as a digit, apart from it or joined to it. */
function explain(numbers: string[]): Explanation {
  const [first = "", ...rest] = numbers;
  const ways = [
    ...fromMastery(numbers, 0),
    ...fromMastery(
      first.length > 1 ? [first.slice(1), ...rest] : rest,
      first.length > 1 ? COSTS.icon + COSTS.joined / 2 : COSTS.icon,
    ),
    withCounter(numbers, COSTS.noMastery),
  ];
  return bestOf(ways, ({ cost }) => -cost) ?? ways[0];
}

export type Footer = Pick<RawReading, "masteryRank" | "rerolls" | "marks">;

/**
 * What follows the footer's label, in one row: OCR may put each number on a row of its own.
 * A last one that may be the next card's drain is left out.
 */
function footerRow(text: string): { row: string; mayBeDrain: boolean } {
  const [first, ...below] = text.split("\n", MOST_NUMBERS + 2);
  const [row] = first.split(FOOTER)[0].split(STAT);
  const own = row.match(/\d+/g) ?? [];
  const count = [...below, ""].findIndex((one) => !NUMBER_ROW.test(one));
  const mayBeDrain =
    count > 0 && below[count - 1].search(DRAIN) === 0 && /\p{L}/u.test(below[count] ?? "");
  const isComplete = own.length > 2 || (own.length === 2 && own.every(({ length }) => length > 1));
  const later = isComplete ? [] : below.slice(0, count - +mayBeDrain);
  return { row: [row, ...later].join(" "), mayBeDrain };
}

/** `MR 8 16` may be a padlock and 16. */
const ICON_OR_MASTERY = /^\D*\d (?:[89]|1[0-6])\W*$/;
/** A short word after the mastery rank may be the counter, read as letters. */
const GARBLED_COUNTER = /^\d+ ?[^\d\s,;|/.]{1,4}(?: |$)/;
/** The arrow is often read as a 5, few rivens are rolled a thousand times, and a word may name another number. */
const ODD_COUNTER = / 5\d+\D*$|[1-9]\d{3}\D*$|\d.*\p{L}{3}.*\d/u;

function masteryMark({ mastery, cost }: Explanation, row: string): Mark | undefined {
  if (mastery === undefined) return "missing";
  if (!isMastery(`${mastery}`) || ICON_OR_MASTERY.test(row)) return "doubtful";
  return cost > 0 ? "repaired" : undefined;
}

/** `text` may start before the footer and go on after it. */
export function readFooter(text: string): Footer {
  const [label] = text.matchAll(FOOTER);
  if (!label) return { marks: { masteryRank: "missing", rerolls: "missing" } };
  const { row, mayBeDrain } = footerRow(
    text.slice(label.index + label[0].length - label[1].length),
  );
  const numbers = (row.match(/\d+/g) ?? []).slice(0, MOST_NUMBERS);
  const explanation = explain(numbers.map((digits) => digits.slice(0, 6)));
  const { mastery, counter } = explanation;
  const mark = masteryMark(explanation, row);
  const isUnsure = counter
    ? ODD_COUNTER.test(row.slice(0, 80))
    : mayBeDrain || GARBLED_COUNTER.test(row);
  return {
    masteryRank: mastery,
    rerolls: Number(counter ?? 0),
    marks: { masteryRank: mark, rerolls: mark || isUnsure ? "doubtful" : undefined },
  };
}

/** From the drain in the corner, which comes before the title. */
export function rankOfDrain(head: string): number | undefined {
  const drain = [...head.matchAll(DRAIN)].at(-1)?.[1];
  return drain ? Number(drain) - BASE_DRAIN : undefined;
}

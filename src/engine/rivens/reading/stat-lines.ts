/** Pairs each value with the words around it, and says how well they match each stat's label. */
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import { align, weightOf } from "./align.ts";
import { FOOTER } from "./footer.ts";
import type { Label, Lexicon } from "./lexicon.ts";
import { findNumbers, type NumberToken } from "./printed-values.ts";

export interface LabelMatch {
  stat: RivenStat;
  score: number;
  share: number;
  /** The label is there in full, with nothing beside it but an icon. */
  isExact: boolean;
}

export interface StatLine {
  /** Its place in the whole text. */
  at: number;
  row: number;
  text: string;
  number: NumberToken;
  isLocked: boolean;
  /** The next two rows, in which its label may go on. */
  below: string[];
  /** The best first. */
  labels: LabelMatch[];
}

/** A label that matches less than this is no evidence by itself. */
export const LIKELY = 0.4;

/** Longer than any label with its note. */
const LONGEST = 48;

/** What readers make of the padlock. */
const PADLOCK = /(?:^|\s)(?:[θΘ6a8日白🔒]|\[lock\])\s*$/iu;

interface Surroundings {
  before: string;
  after: string;
  /** The start of the row that a wrapped label would run on to. */
  next: string;
  previous: string;
  isLabelFirst: boolean;
}

function matchLabels({ labels, fold, words }: Lexicon, around: Surroundings): LabelMatch[] {
  const after = fold(around.after).slice(0, LONGEST);
  const before = fold(around.previous + around.before).slice(-LONGEST);
  const ownBefore = fold(around.before).slice(-LONGEST);
  // Up to a note, a comma or a price.
  const short = fold(around.after.replace(/(?<=\p{L}{2}.*)([([,;|]| \d).*/u, "")).slice(0, LONGEST);
  const wrapped = after + fold(around.next).slice(0, LONGEST);

  function match({ stat, text, form }: Label, within: string, own: number): LabelMatch {
    const isBackwards = form === "around" || around.isLabelFirst;
    const slack = { before: isBackwards ? 0 : 0.4, after: around.isLabelFirst ? 0.4 : 0 };
    const { score, share, start, end } = align(text, within, slack);
    const icon = words.stats[stat.id].icon ? 2 : 0;
    const rest = weightOf(within.slice(end, own));
    const isWhole = rest < 2 && (isBackwards || start <= icon);
    // Short forms such as cc and ms occur inside other words.
    if (form === "typed" && !(share === 1 && (isWhole || text.length > 8)))
      return { stat, score: -Infinity, share: -1, isExact: false };
    return { stat, score: score - rest * 0.1, share, isExact: share === 1 && isWhole };
  }

  const matches = labels.flatMap((label) => {
    if (around.isLabelFirst)
      return [label.form === "around" ? before : ownBefore].map((text) =>
        match(label, text, text.length),
      );
    const lead = label.form === "around" ? before : "";
    return [...new Set([short, after, wrapped])].map((text) =>
      match(label, lead + text, lead.length + Math.min(text.length, after.length)),
    );
  });
  const best = new Map<RivenStat, LabelMatch>();
  for (const one of matches.sort((a, b) => b.score - a.score || +b.isExact - +a.isExact))
    if (!best.has(one.stat)) best.set(one.stat, one);
  return [...best.values()];
}

/** Only a stat's value has two of these: a sign, a decimal, a percent sign. */
export const isSurelyValue = ({ sign, digits, isPercent }: NumberToken) =>
  [sign !== "", isPercent, /[., ]/.test(digits)].filter(Boolean).length >= 2;

export function findStatLines(lexicon: Lexicon, text: string): StatLine[] {
  const rows = text.split("\n");
  const numbers = rows.map(findNumbers);
  const loose = (row: number) => rows[row]?.slice(0, numbers[row][0]?.at) ?? "";
  const lines: StatLine[] = [];
  let start = 0;

  for (const [row, tokens] of numbers.entries()) {
    const words = rows[row];
    const [body] = words.split(FOOTER);
    const last = tokens.findLast(isSurelyValue) ?? tokens.findLast(({ at }) => at < body.length);
    const tail = body.slice(last?.end);
    const isLabelFirst =
      /\p{L}{2}/u.test(words.slice(0, tokens[0]?.at)) && !/\p{L}{2}|\p{Script=Han}/u.test(tail);
    for (const [index, number] of tokens.entries()) {
      const before = words.slice(tokens[index - 1]?.end ?? 0, number.at);
      const [after] = words.slice(number.end, tokens[index + 1]?.at).split(FOOTER);
      const isSure = isSurelyValue(number);
      if (!isSure && !/\p{L}/u.test(isLabelFirst ? before : after)) continue;
      // A number straight after a chat link is its price.
      if (!isSure && !number.sign && /\] ?$/.test(before)) continue;
      const labels = matchLabels(lexicon, {
        before,
        after,
        next: isSure || number.sign ? loose(row + 1) : "",
        previous: numbers[row - 1]?.some(isSurelyValue) ? "" : (rows[row - 1] ?? ""),
        isLabelFirst,
      });
      if (!isSure && labels[0].share < (number.sign || number.isPercent ? LIKELY : 0.8)) continue;
      lines.push({
        at: start + number.at,
        row,
        text: (isLabelFirst
          ? words.slice(number.at - before.length, number.end)
          : words.slice(number.at, number.end) + after
        )
          .trim()
          .slice(0, 80),
        number,
        isLocked: PADLOCK.test(words.slice(0, number.at)),
        below: rows.slice(row + 1, row + 3),
        labels,
      });
    }
    start += words.length + 1;
  }
  return lines;
}

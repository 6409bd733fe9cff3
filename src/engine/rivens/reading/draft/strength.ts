/**
 * Every value on a card is its stat's base times one number, the strength: (rank + 1) × disposition.
 * Each value allows a span of strengths, so the values of a real card have a span in common.
 */
import type { RivenClass, Rivens } from "#engine/model/catalogue/rivens.ts";
import { OLD_DISPOSITIONS, overlapOf, type Span, spanOfValue } from "../../card/printed-card.ts";
import { MAX_RANK, statOf } from "../../card/riven.ts";
import { printedDecimals } from "../../card/values.ts";
import type { ReadStat } from "./reading.ts";

const ANY_CARD: Span = { min: OLD_DISPOSITIONS.min, max: OLD_DISPOSITIONS.max * (MAX_RANK + 1) };

export const commonSpan = (spans: (Span | undefined)[]) => overlapOf(spans, ANY_CARD);

const agree = (spans: (Span | undefined)[]) => {
  const { min, max } = commonSpan(spans);
  return min <= max;
};

/** The strengths that each stat allows. Undefined for a stat with no value, with no known unit, or of another class. */
export function spansOf(
  rivens: Rivens,
  rivenClass: RivenClass,
  stats: ReadStat[],
  cursed = stats.some(({ isCurse }) => isCurse),
): (Span | undefined)[] {
  const buffCount = stats.filter(({ isCurse }) => !isCurse).length > 2 ? 3 : 2;
  const scale = { rivenClass, buffCount, cursed, rank: 0, disposition: 1 };
  return stats.map(({ stat: id, value, isCurse, isRough }) => {
    const stat = statOf(rivens, id);
    const halfDigit = 0.5001 / 10 ** (isRough ? 1 : printedDecimals(stat));
    return value === undefined ? undefined : spanOfValue(stat, scale, isCurse, value, halfDigit);
  });
}

/** `fewest` is how many values must be left out for the rest to agree, and `suspects` are the indexes that could be those. */
export function misfitsOf(spans: (Span | undefined)[]): { suspects: number[]; fewest: number } {
  const known = spans.flatMap((span, index) => (span ? index : []));
  const removals = Array.from({ length: 2 ** known.length }, (_, bits) =>
    known.filter((_, place) => bits & (1 << place)),
  ).filter((removed) => agree(spans.filter((_, index) => !removed.includes(index))));
  const fewest = Math.min(...removals.map(({ length }) => length));
  return {
    suspects: [...new Set(removals.filter(({ length }) => length === fewest).flat())],
    fewest,
  };
}

export const misfitCount = (rivens: Rivens, rivenClass: RivenClass, stats: ReadStat[]) =>
  misfitsOf(spansOf(rivens, rivenClass, stats)).fewest;

/**
 * Every value on a card is its stat's base times one number, the strength: (rank + 1) × disposition.
 * Each value allows a span of strengths, so the values of a real card have a span in common.
 */
import type { RivenClass, Rivens } from "#engine/model/catalogue/rivens.ts";
import { OLD_DISPOSITIONS } from "../card/printed-card.ts";
import { MAX_RANK, ROLL, statOf } from "../card/riven.ts";
import { averageValue, fromPrinted, printedDecimals } from "../card/values.ts";
import type { ReadStat } from "./reading.ts";

export interface Span {
  min: number;
  max: number;
}

const ANY_CARD: Span = { min: OLD_DISPOSITIONS.min, max: OLD_DISPOSITIONS.max * (MAX_RANK + 1) };

export const shared = (spans: (Span | undefined)[]): Span => ({
  min: Math.max(ANY_CARD.min, ...spans.map((span) => span?.min ?? 0)),
  max: Math.min(ANY_CARD.max, ...spans.map((span) => span?.max ?? Infinity)),
});

const agree = (spans: (Span | undefined)[]) => {
  const { min, max } = shared(spans);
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
    const average = Math.abs(averageValue(stat, scale, isCurse));
    if (value === undefined || average === 0 || stat.unit === "unknown") return undefined;
    const halfDigit = 0.5001 / 10 ** (isRough ? 1 : printedDecimals(stat));
    const size = Math.abs(fromPrinted(stat, value));
    const slack = fromPrinted(stat, value + halfDigit) - fromPrinted(stat, value);
    return { min: (size - slack) / average / ROLL.max, max: (size + slack) / average / ROLL.min };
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

/** Splits a text into cards. They usually follow one another, but the two cards of a reroll screen may be interleaved. */
import { bestOf } from "#engine/shared/lists.ts";
import type { CardText } from "./card.ts";
import { isSignedAsCurse, MOST_STATS } from "./choose-stats.ts";
import { FOOTER } from "./footer.ts";
import type { Lexicon } from "./lexicon.ts";
import { findNames, type SpeltName } from "./names.ts";
import { findStatLines, type StatLine } from "./stat-lines.ts";

/** How badly these lines fit a name: counts each buff that the name lacks, and each curse that is not last. */
function misfit({ syllables }: SpeltName, lines: StatLine[]): number {
  const unnamed = lines.filter((line) => {
    const { stat } = line.labels[0];
    const isNamed = [stat.prefix, stat.suffix, ...stat.otherSyllables].some((own) =>
      syllables.includes(own),
    );
    return !isNamed || isSignedAsCurse(stat, line);
  });
  const strays = unnamed.filter(
    (line) => line !== lines.at(-1) || isSignedAsCurse(line.labels[0].stat, line) === false,
  );
  return strays.length + Math.abs(lines.length - unnamed.length - syllables.length);
}

/** The best ways to divide the lines between two cards; more than one if they tie. */
function divisionsOf(names: [SpeltName, SpeltName], lines: StatLine[]): StatLine[][][] {
  const divisions = Array.from({ length: 2 ** lines.length }, (_, bits) => {
    const sides = [0, 1].map((side) => lines.filter((_, index) => ((bits >> index) & 1) === side));
    // Of two values in one row, the first is the left card's.
    const crossed = lines.filter(
      (line, index) =>
        lines[index + 1]?.row === line.row &&
        !(sides[0].includes(line) && sides[1].includes(lines[index + 1])),
    );
    const early = sides[1].filter(({ at }) => at < names[1].at);
    const cost = misfit(names[0], sides[0]) + misfit(names[1], sides[1]);
    return { sides, cost: cost + crossed.length * 0.3 + early.length * 9 };
  });
  const least = bestOf(divisions, ({ cost }) => -cost)?.cost;
  return divisions.filter(({ cost }) => cost === least).map(({ sides }) => sides);
}

/** Makes a line inexact, so that it gets a mark: it could belong to either card. */
const inDoubt = (line: StatLine): StatLine => ({
  ...line,
  labels: line.labels.map((label) => ({ ...label, isExact: false })),
});

export function splitCards(lexicon: Lexicon, text: string): CardText[] {
  const names = findNames(lexicon, text);
  // The end of a name may read as a label: Visitox 80.
  const nameless = names.reduce(
    (rest, { at, end }) =>
      rest.slice(0, at) + rest.slice(at, end).replace(/./g, " ") + rest.slice(end),
    text,
  );
  const lines = findStatLines(lexicon, nameless);
  const footers = [...text.matchAll(FOOTER)].map(({ index }) => index);
  const linesIn = (from: number, to: number) => lines.filter(({ at }) => at >= from && at < to);
  const footersIn = (from: number, to: number) => footers.filter((at) => at >= from && at < to);
  const startOf = (index: number) => names[index]?.at ?? text.length;
  const headOf = (index: number) => text.slice(names[index - 1]?.end ?? 0, names[index].end);

  /** Splits cards with no readable name at their footers. */
  function unnamed(from: number, to: number): CardText[] {
    const [first, second] = linesIn(from, to);
    if (!second) return [];
    const [footer = to] = footersIn(second.at, to);
    const head = text.slice(from, first.at);
    const foot = footer < to ? text.slice(footer, to) : text.slice(first.at, to);
    return [{ head, lines: linesIn(from, footer), foot }, ...unnamed(footer, to)];
  }

  const cards = unnamed(0, startOf(0));
  for (let index = 0; index < names.length; index++) {
    const [name, next] = [names[index], names[index + 1]];
    const end = startOf(index + 1);
    const both = linesIn(name.end, startOf(index + 2));
    const isCutShort =
      linesIn(name.end, end).length <= name.syllables.length &&
      footersIn(name.end, end).length === 0;
    if (next && isCutShort && both.length > MOST_STATS - 1 && both.length <= MOST_STATS * 2) {
      const last = startOf(index + 2);
      const divisions = divisionsOf([name, next], both);
      const feet = footersIn(next.end, last);
      const isInterleaved = divisions[0][0].some(({ at }) => at > next.at) || feet.length > 1;
      if (isInterleaved) {
        const shares = divisions[0].map((own, side) => ({
          head: headOf(index + side),
          lines: own.map((line) =>
            divisions.every((other) => other[side].includes(line)) ? line : inDoubt(line),
          ),
          foot: feet.length > 1 ? text.slice(feet[side], feet[side + 1] ?? last) : "",
        }));
        cards.push(...shares);
        index++;
        continue;
      }
    }
    const [footer = end] = footersIn(linesIn(name.end, end)[1]?.at ?? end, end);
    // A title may run on past a part that is a name by itself: Lexi-argi, then tin.
    const runOn = text.slice(name.end, linesIn(name.end, end)[0]?.at ?? name.end);
    cards.push(
      {
        head: headOf(index) + runOn.split("\n").slice(0, 2).join(""),
        lines: linesIn(name.end, footer),
        foot: text.slice(footer < end ? footer : name.end, end),
      },
      ...unnamed(footer, end),
    );
  }
  return cards;
}

/** OCR reads the two cards of a reroll screen row by row. Their names and the sizes of their values sort the lines. */
import { sum } from "#engine/shared/numbers.ts";
import { familyOf } from "../../card/riven.ts";
import { misfitsOf, spansOf } from "../draft/strength.ts";
import type { Lexicon } from "../words/lexicon.ts";
import type { SpeltName } from "../words/names.ts";
import { type CardText, readCard } from "./card.ts";
import { isSignedAsCurse } from "./choose-stats.ts";
import { inDoubt, type StatLine } from "./stat-lines.ts";

type Pair<Item> = [Item, Item];

/** How badly these lines fit a name: counts each buff that the name lacks, and each curse that is not last. */
function misfit({ syllables }: SpeltName, lines: StatLine[]): number {
  const named = new Set<string>();
  const unnamed = lines.filter((line) => {
    const { stat } = line.labels[0];
    const isNamed = [stat.prefix, stat.suffix, ...stat.otherSyllables].some((own) =>
      syllables.includes(own),
    );
    const isBuff = isNamed && !named.has(stat.id) && !isSignedAsCurse(stat, line);
    if (isBuff) named.add(stat.id);
    return !isBuff;
  });
  const strays = unnamed.filter(
    (line) =>
      line !== lines.at(-1) ||
      named.has(line.labels[0].stat.id) ||
      isSignedAsCurse(line.labels[0].stat, line) === false,
  );
  return strays.length + Math.abs(named.size - syllables.length);
}

/** Of two values in one row, the first is the left card's. */
const CROSSED = 0.3;
const SAME_ROW = 1;
const BEFORE_TITLE = 9;
/** In a tie, the earlier line goes to the earlier title. */
const LATER = 0.001;

/** Less than one line out of place. */
const NEARLY = 0.9;

/** The ways to divide the lines that the names allow best, or nearly. */
function divisionsOf(names: Pair<SpeltName>, lines: StatLine[]) {
  const divisions = Array.from({ length: 2 ** lines.length }, (_, bits) => {
    const sideOf = (index: number) => (bits >> index) & 1;
    const sides = [0, 1].map((side) => lines.filter((_, index) => sideOf(index) === side));
    const rowCosts = lines.map(({ row }, index) =>
      lines[index + 1]?.row !== row
        ? 0
        : sideOf(index) === sideOf(index + 1)
          ? SAME_ROW
          : sideOf(index) * CROSSED,
    );
    const lateness = sum(lines.map((_, index) => (sideOf(index) ? 0 : index * LATER)));
    const early = sides[1].filter(({ at }) => at < names[1].at);
    const cost = misfit(names[0], sides[0]) + misfit(names[1], sides[1]);
    return { sides, cost: cost + sum(rowCosts) + lateness + early.length * BEFORE_TITLE };
  }).sort((a, b) => a.cost - b.cost);
  return divisions.filter(({ cost }) => cost < divisions[0].cost + NEARLY).slice(0, 8);
}

/** Both cards are rolls of one riven, so all their values share one strength. */
function valueMisfits(lexicon: Lexicon, cards: CardText[]): number {
  const readings = cards.map((card) => readCard(lexicon, card));
  const family = readings[0].family ?? readings[1].family;
  if (!family) return 0;
  const { rivenClass } = familyOf(lexicon.rivens, family);
  const lost = readings.flatMap(({ stats }) => stats).filter(({ value }) => value === undefined);
  const spans = readings.flatMap(({ stats }) => spansOf(lexicon.rivens, rivenClass, stats));
  return misfitsOf(spans).fewest + lost.length;
}

/** Undefined if the cards do as well one after the other. `cards` have no lines yet. */
export function sortOut(
  lexicon: Lexicon,
  names: Pair<SpeltName>,
  cards: CardText[],
  lines: StatLine[],
): CardText[] | undefined {
  const divisions = divisionsOf(names, lines);
  const isInTurn = (sides: StatLine[][]) => sides[0].every(({ at }) => at < names[1].at);
  if (
    divisions.some(({ sides, cost }) => cost === divisions[0].cost && isInTurn(sides)) &&
    !cards[0].foot
  )
    return undefined;

  const withLines = (sides: StatLine[][]) =>
    cards.map((card, side) => ({ ...card, lines: sides[side] }));
  const weighed = divisions
    .map(({ sides, cost }) => ({
      sides,
      cost: cost + (divisions.length > 1 ? valueMisfits(lexicon, withLines(sides)) : 0),
    }))
    .sort((a, b) => a.cost - b.cost);
  const rivals = weighed.filter(({ cost }) => cost < weighed[0].cost + NEARLY);
  const isSettled = (line: StatLine, side: number) =>
    rivals.every(({ sides }) => sides[side].some(({ text }) => text === line.text));
  return withLines(
    weighed[0].sides.map((own, side) =>
      own.map((line) => (isSettled(line, side) ? line : inDoubt(line))),
    ),
  );
}

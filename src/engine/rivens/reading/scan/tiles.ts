/**
 * Sorts the phrases of another tool's page into tiles, one for each riven. Tools differ in all but
 * this: a riven's stats stand together, and its title is above them or beside them.
 */
import { bestOf, clustersOf } from "#engine/shared/lists.ts";
import { type Box, boundsOf, gapsOf } from "../picture/pixels.ts";
import type { TextBox } from "../readers/boxes.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { findNames } from "../words/names.ts";
import { tidy } from "../words/tidy.ts";
import { valueLinesOf } from "./value-lines.ts";

export interface Tile {
  title: TextBox[];
  /** Empty if the riven is collapsed or cut off. */
  stats: TextBox[];
  /** Its mastery rank, rerolls and rank. */
  facts: TextBox[];
}

/** In heights of the text. */
const REACH = { stack: 3.2, title: 14, wrapped: 0.9, fact: 5, label: 4, chip: 2.5 };
const MOST_STATS = 4;

const FACT = /(?<![a-z])(?:mr|mastery|(?:re-?)?rolls?)(?![a-z])|段位|\d ?\/ ?8/i;
const BARE_VALUE = /^\W?[+\-x] ?\d[\d., ]*(?:%.{0,3})?$/;

const byHeight = (one: Box, other: Box) => one.y - other.y;
const areLevel = (one: Box, other: Box) => Math.abs(one.y - other.y) < one.height / 2;

function distance(one: Box, other: Box): number {
  const { across, down } = gapsOf(one, other);
  return Math.hypot(Math.max(0, across), Math.max(0, down));
}

/** A wide icon or a table's column may part a value from its label. */
function withLabels(boxes: TextBox[]): TextBox[] {
  const joined = new Set(boxes);
  for (const value of boxes.filter(({ text }) => BARE_VALUE.test(tidy(text)))) {
    const label = bestOf(
      boxes.filter((box) => box.x > value.x && areLevel(value, box) && /^\D{2,}/.test(box.text)),
      ({ x }) => -x,
    );
    if (!label || distance(value, label) > value.height * REACH.label) continue;
    joined.delete(value);
    joined.delete(label);
    joined.add({ ...value, ...boundsOf([value, label]), text: `${value.text} ${label.text}` });
  }
  return [...joined];
}

/** Two rivens' stats run together if the title between them was not read. They part at the widest gap. */
function parted(stack: TextBox[]): TextBox[][] {
  if (stack.length <= MOST_STATS) return [stack];
  const at = bestOf([...stack.keys()].slice(1), (row) => stack[row].y - stack[row - 1].y);
  return [...parted(stack.slice(0, at)), ...parted(stack.slice(at))];
}

/** Some tools set a riven's stats side by side, as chips under its one title. */
function chipRowsOf(stats: TextBox[], titles: TextBox[]): TextBox[][] {
  const areChips = (one: Box, other: Box) =>
    areLevel(one, other) && distance(one, other) < one.height * REACH.chip;
  return clustersOf(stats, areChips).filter((row) => {
    const bounds = boundsOf(row);
    const isOver = (title: Box) =>
      title.y < bounds.y && distance(title, bounds) < bounds.height * REACH.chip;
    return row.length > 1 && row.length <= MOST_STATS && titles.filter(isOver).length === 1;
  });
}

function stacksOf(stats: TextBox[], titles: TextBox[]): TextBox[][] {
  function areStacked(one: TextBox, other: TextBox): boolean {
    const { across, down } = gapsOf(one, other);
    if (across > 0 || down > Math.max(one.height, other.height) * REACH.stack) return false;
    const isBetween = (title: Box) =>
      (title.y - one.y) * (title.y - other.y) < 0 && gapsOf(title, one).across < 0;
    return !titles.some(isBetween);
  }
  const chips = chipRowsOf(stats, titles);
  const rest = stats.filter((stat) => !chips.some((row) => row.includes(stat)));
  return [
    ...chips,
    ...clustersOf(rest, areStacked).flatMap((stack) => parted(stack.sort(byHeight))),
  ];
}

/** Each title takes the nearest stack that is free, and any stat near it that stands alone. */
function paired(titles: TextBox[], stacks: TextBox[][]): Tile[] {
  const tiles = titles.map((title): Tile => ({ title: [title], stats: [], facts: [] }));
  const pairs = stacks.flatMap((stack) => {
    const [bounds, first, last] = [boundsOf(stack), stack[0], stack[stack.length - 1]];
    return tiles.flatMap((tile) => {
      const [title] = tile.title;
      const { across, down } = gapsOf(title, bounds);
      const isPlaced = across < 0 ? title.y < first.y : title.y < last.y + last.height;
      // A neighbour's title may be nearer than one's own, but is off to the side.
      const cost = Math.max(0, across) * 2 + Math.max(0, down);
      const isNear = distance(title, bounds) < first.height * REACH.title;
      return isPlaced && isNear ? { tile, stack, cost } : [];
    });
  });
  const free = new Set(stacks);
  for (const { tile, stack } of pairs.sort((one, other) => one.cost - other.cost)) {
    const { length } = tile.stats;
    const fits = Math.min(length, stack.length) < 2 && length + stack.length <= MOST_STATS;
    if (fits && free.delete(stack)) tile.stats.push(...stack);
  }
  return [...tiles, ...[...free].map((stats) => ({ title: [], stats, facts: [] }))];
}

/** A weapon may stand above the name or apart from it. With no name read, what is above the stats may be a misread one. */
function titleOf({ title: [name], stats: [first] }: Tile, others: TextBox[]): TextBox[] {
  if (!name)
    return others.filter(
      (box) =>
        box.y < first.y &&
        gapsOf(box, first).across < 0 &&
        distance(box, first) < first.height * REACH.stack,
    );
  const isBefore = (box: Box) =>
    areLevel(name, box)
      ? box.x < name.x && distance(name, box) < name.height * 2
      : box.y < name.y && distance(name, box) < name.height * REACH.wrapped;
  return [...others.filter(isBefore), name];
}

/** A label may wrap, and a line whose value was misread is still a line. */
const withLooseRows = (stats: TextBox[], others: TextBox[]) => [
  ...stats,
  ...others.filter((box) =>
    stats.some((stat) => {
      const { across, down } = gapsOf(stat, box);
      const reach = /%|\d[.,]\d/.test(box.text) ? REACH.stack : REACH.wrapped;
      return (
        box.y > stat.y && across < 0 && down < stat.height * reach && /\p{L}{2}/u.test(box.text)
      );
    }),
  ),
];

/** A fact is beside its tile or just under it. One that is about as near to two tiles is given to neither. */
function ownerOf(fact: TextBox, tiles: Tile[]): Tile | undefined {
  const level = tiles
    .map((tile) => ({ tile, ...boundsOf([...tile.title, ...tile.stats]) }))
    .filter((one) => fact.y > one.y - one.height / 2)
    .filter((one) => gapsOf(fact, one).down < fact.height * REACH.fact);
  const [nearest, next] = level
    .filter((one) => !level.some((other) => other.y > one.y && gapsOf(one, other).across < 0))
    .sort((one, other) => distance(fact, one) - distance(fact, other));
  return next && distance(fact, next) < distance(fact, nearest) * 1.3 ? undefined : nearest?.tile;
}

export function tilesOf(lexicon: Lexicon, phrases: TextBox[]): Tile[] {
  const boxes = withLabels(phrases).sort(byHeight);
  const stats = boxes.filter(({ text }) => valueLinesOf(lexicon, text).length > 0);
  const rest = boxes.filter((box) => !stats.includes(box));
  const titles = rest.filter(({ text }) => findNames(lexicon, tidy(text)).length > 0);
  const facts = rest.filter((box) => !titles.includes(box) && FACT.test(box.text));
  const others = rest.filter((box) => !titles.includes(box) && !facts.includes(box));

  const tiles = paired(titles, stacksOf(stats, titles))
    .filter(({ title, stats }) => title.length > 0 || stats.length > 1)
    .map(
      (tile): Tile => ({
        title: titleOf(tile, others),
        stats: withLooseRows(tile.stats, others),
        facts: [],
      }),
    );
  for (const fact of facts) ownerOf(fact, tiles)?.facts.push(fact);
  return tiles;
}

/** Reads a picture phrase by phrase, which finds the rivens on another tool's page and any card that has no panel. */
import { bestOf } from "#engine/shared/lists.ts";
import { MASTERY } from "../../card/riven.ts";
import { type Box, boundsOf } from "../picture/pixels.ts";
import { quantile } from "../picture/plane.ts";
import { PRINTS, sheetOf } from "../picture/sheet.ts";
import { type TextBox, textOf } from "../readers/boxes.ts";
import { rawReadingsOf } from "../text/read-text.ts";
import { hasValues, type Pass, readPasses, valueCount, withDoubts } from "./passes.ts";
import type { Search } from "./read-panels.ts";
import { asLegible, withSighting } from "./sighting.ts";
import { type Tile, tilesOf } from "./tiles.ts";

const SHEET_ROWS = 24;
/** A page with this many phrases in a row and no value among them is about something else. */
const MOST_IDLE_ROWS = 120;
/** A card's lines are this many heights of their text apart. */
const PITCH_IN_HEIGHTS = 1.25;

async function readPhrases({ reader, picture, onStep }: Search, phrases: Box[], print: number) {
  const boxes: TextBox[] = [];
  for (let first = 0; first < phrases.length; first += SHEET_ROWS) {
    const own = phrases.slice(first, first + SHEET_ROWS);
    const texts = await reader.readSheet(sheetOf(picture, own, PRINTS[print]));
    boxes.push(...own.map((phrase, index) => ({ ...phrase, ...texts[index] })));
    onStep();
    const isIdle = !boxes.slice(-MOST_IDLE_ROWS).some(({ text }) => hasValues(text));
    if (isIdle && boxes.length >= MOST_IDLE_ROWS) break;
  }
  return boxes;
}

/** A tile has numbers of its own everywhere, so only one that follows its word counts, and only if it is the only one. */
function factOf({ facts }: Tile, pattern: RegExp): number | undefined {
  const numbers = new Set(
    facts.flatMap(({ text }) => pattern.exec(text)?.slice(1).find(Boolean) ?? []),
  );
  return numbers.size === 1 ? Number([...numbers][0]) : undefined;
}

const MASTERY_RANK = /(?:mr|mastery(?: rank)?|段位)\W{0,3}(\d+)(?! ?\d)/i;
const REROLLS = /rolls? ?: ?(\d+)(?! ?\d)|^(\d+) ?(?:re-?)?rolls?\W*$|^(?:re-?)?rolls? (\d+)$/i;
const RANK = /(?<!\d)([0-8]) ?\/ ?8/;

function passOf({ lexicon }: Search, tile: Tile): Pass {
  const text = `${textOf(tile.title)}\n${textOf(tile.stats)}`;
  const pass = bestOf(rawReadingsOf(lexicon, text), valueCount);
  if (!pass || valueCount(pass) === 0) return { text };
  const read = factOf(tile, MASTERY_RANK) ?? 0;
  const masteryRank = read >= MASTERY.min && read <= MASTERY.max ? read : undefined;
  const marks = { ...pass.marks, masteryRank: undefined, rerolls: undefined };
  const rerolls = factOf(tile, REROLLS);
  return { text, card: withDoubts(lexicon, { ...pass, masteryRank, rerolls, marks }, tile.stats) };
}

/** The first pass is the one that found the tile. The second leaves out a title that was read without fault. */
async function* passesOver(search: Search, tile: Tile) {
  const first = passOf(search, tile);
  yield first;
  const isTitled = first.card && !first.card.marks.family && !first.card.marks.name;
  for (let print = 1; print < PRINTS.length; print++) {
    const title = isTitled ? [] : tile.title;
    const boxes = await readPhrases(search, [...title, ...tile.stats, ...tile.facts], print);
    const [from, to] = [title.length, title.length + tile.stats.length];
    yield passOf(search, {
      title: isTitled ? tile.title : boxes.slice(0, from),
      stats: boxes.slice(from, to),
      facts: boxes.slice(to),
    });
  }
}

export async function readTiles(search: Search, phrases: Box[]): Promise<void> {
  const boxes = await readPhrases(search, phrases, 0);
  search.seen += `${textOf(boxes)}\n`;
  for (const tile of tilesOf(search.lexicon, boxes)) {
    const { title, stats, facts } = tile;
    const heights = (stats.length > 0 ? stats : title).map(({ height }) => height);
    const pitch = quantile(heights, 0.5) * PITCH_IN_HEIGHTS;
    const bounds = boundsOf([...title, ...stats, ...facts]);
    const area = { ...bounds, width: bounds.width + pitch * 2, height: bounds.height + pitch };
    const read =
      stats.length > 0
        ? await readPasses(
            search.lexicon,
            search.reader,
            passesOver(search, tile),
            factOf(tile, RANK),
          )
        : {};
    const reading = read.reading && asLegible(read.reading, pitch);
    search.found = withSighting(search.found, { ...read, reading, area, pitch });
  }
}

import { bestOf, groupBy } from "#engine/shared/lists.ts";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { checked } from "../draft/checks.ts";
import { doubted, type Reading } from "../draft/reading.ts";
import { PITCH } from "../picture/face.ts";
import { findPanels, type Panel, panelsOfRows } from "../picture/panels.ts";
import { findPhrases } from "../picture/phrases.ts";
import {
  type Area,
  contains,
  cutScaled,
  negativeOf,
  type Pixels,
  wholeOf,
} from "../picture/pixels.ts";
import { colourOf } from "../picture/sheet.ts";
import { isLavender } from "../picture/text-rows.ts";
import { columnsOf, textOf } from "../readers/boxes.ts";
import type { Reader } from "../readers/reader.ts";
import { isVeiled, rawReadingsOf } from "../text/read-text.ts";
import type { GameLanguage, Lexicon } from "../words/lexicon.ts";
import { findNames } from "../words/names.ts";
import { tidy } from "../words/tidy.ts";
import { legibilityOf } from "./foreign.ts";
import { hasValues, valueCount } from "./passes.ts";
import { readPanels, type Search, type SourcedPanel } from "./read-panels.ts";
import { readTiles } from "./read-tiles.ts";
import { cardsAmong, LEAST_PITCH } from "./sighting.ts";

/** `collapsed`: there are titles, but no stats. */
export type PictureProblem = "noCard" | "veiled" | "collapsed";

export interface PictureReading {
  /** Row by row. `crop` is the part of the image that was read, for the player to compare. */
  cards: { reading: Reading; crop: Pixels }[];
  /** How many more cards were seen, but could not be read. */
  missed: number;
  /** As far as the labels tell. */
  language?: GameLanguage;
  /** No card was read, because the reader does not know the language. */
  isForeign: boolean;
}

const CROP_SIDE = 900;

/** A title alone does not end the search. */
const hasCard = ({ found }: Search) => found.some(({ reading, isForeign }) => reading || isForeign);

/** The game shows one open card, or the two of a reroll. Any other text on its screen is no card. */
const isGameScreen = ({ found }: Search) => found.length <= 2 && found.some(({ hasBar }) => hasBar);

/** A photo may have lost the colour, and a card made black and white may be dark on light. */
function otherPanels(picture: Pixels, panels: Panel[]): SourcedPanel[] {
  const negative = negativeOf(picture);
  return [
    ...panels.filter((panel) => !panel.isLavender),
    ...findPanels(negative).map((panel) => ({ ...panel, source: negative })),
  ].sort((one, other) => other.weight - one.weight);
}

/** The text outside the game's cards. On the game's screen, only what is printed like a card's. */
function phrasesLeft(search: Search): Area[] {
  const { picture, found } = search;
  const isLikeCard = (phrase: Area) =>
    phrase.width > phrase.height * 3 &&
    found.some(({ pitch }) => phrase.height > pitch * 0.5 && phrase.height < pitch * 1.6) &&
    isLavender(...colourOf(picture, phrase));
  return findPhrases(picture)
    .filter((phrase) => !found.some(({ area, hasBar }) => hasBar && contains(area, phrase)))
    .filter((phrase) => !isGameScreen(search) || isLikeCard(phrase));
}

/** The last resort: the reader looks for text by itself. */
async function readWhole(search: Search): Promise<void> {
  const { lexicon, reader, picture } = search;
  const boxes = await reader.search(picture);
  search.seen += textOf(boxes);
  const rows = boxes
    .filter(({ text }) => /\d/.test(text))
    .map((box) => ({ ...box, height: box.height * 0.7, angle: 0, isLavender: true }));
  await readPanels(search, panelsOfRows(rows));
  if (search.found.length > 0) return;
  // This text was read only once, so every value is marked.
  search.found = columnsOf(boxes)
    .filter((text) => legibilityOf(lexicon, reader, text).isForeign === false)
    .flatMap((text) => rawReadingsOf(lexicon, text))
    .filter((raw) => valueCount(raw) >= 2)
    .map((raw) => checked(lexicon.rivens, doubted(raw)))
    .map((reading) => ({ area: wholeOf(picture), pitch: PITCH, reading }));
}

function problemOf({ lexicon, seen }: Search): PictureProblem {
  if (isVeiled(lexicon, seen)) return "veiled";
  const hasTitles = findNames(lexicon, tidy(seen)).some(({ at, end }) => end - at > 7);
  return hasTitles && !hasValues(seen) ? "collapsed" : "noCard";
}

/** Every card in a picture. The quickest ways come first. */
export async function readPicture(
  lexicon: Lexicon,
  reader: Reader,
  picture: Pixels,
  onProgress: (cards: number) => void = () => {},
): Promise<Result<PictureReading, PictureProblem>> {
  const onStep = () => onProgress(search.found.filter(({ reading }) => reading).length);
  const search: Search = { lexicon, reader, picture, found: [], seen: "", onStep };
  const isOpen = () => !hasCard(search) && !isVeiled(lexicon, search.seen);
  const panels = findPanels(picture);
  await readPanels(
    search,
    panels.filter((panel) => panel.isLavender),
  );
  const others = isGameScreen(search) ? [] : otherPanels(picture, panels);
  await readPanels(
    search,
    others.filter(({ isGrey }) => isGrey),
    { needsBar: true },
  );
  await readTiles(search, phrasesLeft(search));
  if (isOpen()) {
    search.found = [];
    await readPanels(search, others);
  }
  if (isOpen()) await readWhole(search);
  if (!hasCard(search)) return failed(problemOf(search));

  const sightings = cardsAmong(search.found);
  const cards = sightings.flatMap(({ reading, area, pitch }) => {
    const scale = Math.min(PITCH / pitch, CROP_SIDE / Math.max(area.width, area.height));
    return reading ? { reading, crop: cutScaled(picture, area, scale) } : [];
  });
  // Labels also fail in print that is too small, and a picture has only one language.
  const foreign = sightings.filter(
    ({ isForeign, pitch }) => isForeign && pitch >= LEAST_PITCH && cards.length === 0,
  );
  const told = (foreign.length > 0 ? foreign : sightings).flatMap(({ language }) => language ?? []);
  return ok({
    cards,
    missed: sightings.length - cards.length,
    language: bestOf(groupBy(told, String), ({ length }) => length)?.[0],
    isForeign: foreign.length > 0,
  });
}

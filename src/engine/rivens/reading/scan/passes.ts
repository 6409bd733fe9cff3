/** Turns the OCR passes over one card into its reading. */
import { bestOf } from "#engine/shared/lists.ts";
import { statOf } from "../../card/riven.ts";
import { checked } from "../draft/checks.ts";
import {
  markCount,
  type RawReading,
  type Reading,
  type ReadStat,
  withMark,
} from "../draft/reading.ts";
import type { TextBox } from "../readers/boxes.ts";
import { isLanguageReader, isMainLanguage, type Reader } from "../readers/reader.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { tidy } from "../words/tidy.ts";
import { type Legibility, legibilityOf } from "./foreign.ts";
import { valueLinesOf } from "./value-lines.ts";
import { agreedReading } from "./votes.ts";

export const valueCount = ({ stats }: RawReading) =>
  stats.filter(({ value }) => value !== undefined).length;

export const hasValues = (text: string) => /\d ?%|[+x]\d/.test(text);

/** Marks values that OCR was unsure of, and percentages with no % sign, which may have lost their last digit too. */
export function withDoubts({ rivens }: Lexicon, pass: RawReading, boxes: TextBox[]): RawReading {
  const unsure = boxes.filter(({ isUnsure }) => isUnsure).map(({ text }) => tidy(text));
  const isShaky = ({ stat, text }: ReadStat) =>
    (statOf(rivens, stat).unit === "percent" && !text.includes("%")) ||
    unsure.some((row) => row.includes(text));
  const stats = pass.stats.map((stat) => (isShaky(stat) ? withMark(stat, "doubtful") : stat));
  return { ...pass, stats };
}

export interface Pass {
  text: string;
  /** Undefined if the text makes no card. */
  card?: RawReading;
}

/** A card may be foreign to the reader, and then has no reading. */
export type PassesReading = Legibility & { reading?: Reading };

/** One pass may fail by itself, but two that get no label show another language. */
const FOREIGN_PASSES = 2;

/** English letters serve for Italian or Polish only if nothing is left in doubt. */
const isGuessed = ({ stats }: Reading, { language }: Legibility) =>
  language !== undefined &&
  !isMainLanguage(language) &&
  !isLanguageReader(language) &&
  stats.some(({ mark }) => mark === "doubtful" || mark === "missing");

/** Takes passes until nothing is in doubt or there are no more. */
export async function readPasses(
  lexicon: Lexicon,
  reader: Reader,
  source: AsyncIterable<Pass>,
  rank?: number,
): Promise<PassesReading> {
  const { rivens } = lexicon;
  const cards: RawReading[] = [];
  const signs: Legibility[] = [];
  let reading: Reading | undefined;
  for await (const { text, card } of source) {
    const sign = legibilityOf(lexicon, reader, text);
    if (sign.isForeign !== undefined) signs.push(sign);
    if (signs.length >= FOREIGN_PASSES && signs.every(({ isForeign }) => isForeign)) break;
    // Artwork and frames are read as stray digits, some beside a short label.
    if (!card || (cards.length === 0 && valueLinesOf(lexicon, text).length === 0)) continue;
    cards.push(card);
    reading = checked(rivens, { ...agreedReading(rivens, cards), rank });
    if (markCount(reading) === 0) break;
  }
  const { language, isForeign } =
    bestOf(signs, (sign) => (sign.isForeign ? 0 : 2) + (sign.language ? 1 : 0)) ?? {};
  if (isForeign || (reading && isGuessed(reading, { language })))
    return { language, isForeign: true };
  return reading && valueCount(reading) >= (reading.name ? 1 : 2) ? { language, reading } : {};
}

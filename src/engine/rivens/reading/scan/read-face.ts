import { bestOf } from "#engine/shared/lists.ts";
import { statOf } from "../../card/riven.ts";
import { type TextBox, textOf } from "../boxes.ts";
import { checked } from "../checks.ts";
import type { Lexicon } from "../lexicon.ts";
import { type Face, PITCH } from "../picture/face.ts";
import { rawReadingsOf, tidy } from "../read-text.ts";
import type { Reader } from "../readers/reader.ts";
import { markCount, type RawReading, type Reading, type ReadStat, withMark } from "../reading.ts";
import { agreedReading } from "./votes.ts";

export const valueCount = ({ stats }: RawReading) =>
  stats.filter(({ value }) => value !== undefined).length;

export const hasValues = (text: string) => /\d ?%|[+x]\d/.test(text);

/**
 * Checks the rerolls against the counter's shape. A card with none prints no counter, but a missing
 * one proves that only in the game's own footer: a bar with the mastery rank in it.
 */
function withCounter(pass: RawReading, { counter }: Face): RawReading {
  if (counter === undefined || (counter === "none" && pass.masteryRank === undefined))
    return pass.rerolls === 0 ? { ...pass, marks: { ...pass.marks, rerolls: "doubtful" } } : pass;
  const rerolls = counter === "none" ? 0 : pass.rerolls || undefined;
  const mark =
    counter === "none" || `${rerolls}`.length === counter.digits ? undefined : "doubtful";
  return { ...pass, rerolls, marks: { ...pass.marks, rerolls: mark } };
}

/** OCR skips a padlock or reads it as a letter, so padlocks are found by their shape and written into the text. */
function withPadlock(box: TextBox, { padlocks }: Face): TextBox {
  const isLocked = padlocks.some(
    ({ x, y }) => Math.abs(y - box.y) < PITCH / 2 && Math.abs(box.x - box.width / 2 - x) < PITCH,
  );
  return isLocked ? { ...box, text: box.text.replace(/^.{0,2}?(?=[+\-x]\d)/, "[lock] ") } : box;
}

/** Marks values that OCR was unsure of, and percentages with no % sign, which may have lost their last digit too. */
function withDoubts({ rivens }: Lexicon, pass: RawReading, boxes: TextBox[]): RawReading {
  const unsure = boxes.filter(({ isUnsure }) => isUnsure).map(({ text }) => tidy(text));
  const isShaky = ({ stat, text }: ReadStat) =>
    (statOf(rivens, stat).unit === "percent" && !text.includes("%")) ||
    unsure.some((row) => row.includes(text));
  const stats = pass.stats.map((stat) => (isShaky(stat) ? withMark(stat, "doubtful") : stat));
  return { ...pass, stats };
}

/** Makes OCR passes until nothing is in doubt or the reader has no more. `text` is what the first pass read. */
export async function readFace(
  lexicon: Lexicon,
  reader: Reader,
  face: Face,
  rank: number | undefined,
): Promise<{ reading?: Reading; text: string }> {
  const passes: RawReading[] = [];
  let reading: Reading | undefined;
  let text = "";
  for await (const boxes of reader.passesOver(face)) {
    const seen = textOf(boxes.map((box) => withPadlock(box, face)));
    text ||= seen;
    const pass = bestOf(rawReadingsOf(lexicon, seen), valueCount);
    if (pass && valueCount(pass) > 0)
      passes.push(withDoubts(lexicon, withCounter(pass, face), boxes));
    else if (passes.length === 0 && !hasValues(seen)) break;
    if (passes.length === 0) continue;
    reading = checked(lexicon.rivens, { ...agreedReading(lexicon.rivens, passes), rank });
    if (markCount(reading) === 0) break;
  }
  const isCard = reading && valueCount(reading) >= (reading.name ? 1 : 2);
  return { reading: isCard ? reading : undefined, text };
}

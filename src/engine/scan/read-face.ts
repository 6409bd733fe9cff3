import { bestOf } from "./align.ts";
import { textOf } from "./boxes.ts";
import { checked } from "./checks.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Face } from "./picture/face.ts";
import { rawReadingsOf } from "./read-text.ts";
import type { Reader } from "./readers/reader.ts";
import { markCount, type RawReading, type Reading } from "./reading.ts";
import { agreedReading } from "./votes.ts";

export const valueCount = ({ stats }: RawReading) =>
  stats.filter(({ value }) => value !== undefined).length;

/** The face knows whether there is a counter, and that its arrow cannot have been read as a 5. */
function withCounter(look: RawReading, { counter }: Face): RawReading {
  if (counter === undefined) return look;
  const rerolls = counter === "none" ? 0 : look.rerolls || undefined;
  const mark = look.marks.masteryRank === "repaired" ? look.marks.rerolls : undefined;
  return { ...look, rerolls, marks: { ...look.marks, rerolls: mark } };
}

/** Looks until nothing is in doubt or the reader has no other way. `text` is what the first look saw. */
export async function readFace(
  lexicon: Lexicon,
  reader: Reader,
  face: Face,
  rank: number | undefined,
): Promise<{ reading?: Reading; text: string }> {
  const looks: RawReading[] = [];
  let reading: Reading | undefined;
  let text = "";
  for await (const boxes of reader.looksAt(face)) {
    const seen = textOf(boxes);
    text ||= seen;
    const look = bestOf(rawReadingsOf(lexicon, seen), valueCount);
    if (look && valueCount(look) > 0) looks.push(withCounter(look, face));
    else if (looks.length === 0 && !/\d ?%|[+x]\d/.test(seen)) break;
    if (looks.length === 0) continue;
    reading = checked(lexicon.rivens, { ...agreedReading(lexicon.rivens, looks), rank });
    if (markCount(reading) === 0) break;
  }
  return { reading: reading && valueCount(reading) >= 2 ? reading : undefined, text };
}

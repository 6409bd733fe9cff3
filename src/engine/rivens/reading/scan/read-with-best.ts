/** Chooses among the readers on the device. A picture is in one language, so one reader reads all of it. */
import { sum } from "#engine/shared/numbers.ts";
import type { Result } from "#engine/shared/result.ts";
import { markCount } from "../draft/reading.ts";
import type { ReaderId } from "../readers/reader.ts";
import type { PictureProblem, PictureReading } from "./read-picture.ts";

type Outcome = Result<PictureReading, PictureProblem>;

const marksOf = ({ cards }: PictureReading) => sum(cards.map(({ reading }) => markCount(reading)));

/** A card counts for more than all the marks that it can have. */
const meritOf = (read: Outcome) =>
  read.ok ? read.value.cards.length * 10 - marksOf(read.value) : -1;

function mayDoBetter(id: ReaderId, read: Outcome): boolean {
  const isEastern = id === "ja" || id === "ko";
  // Those scripts may leave so little of a card that it is not even found.
  if (!read.ok) return isEastern && read.problem !== "veiled";
  const { language, isForeign } = read.value;
  // Kanji pass for Chinese.
  const mayBeOwn = language === id || (id === "ja" && (language === "zh" || language === "tc"));
  return isForeign ? isEastern : mayBeOwn && marksOf(read.value) > 0;
}

/** The first reader always reads. Those of other languages follow while the labels call for them. */
export async function readWithBest(
  [first, ...others]: ReaderId[],
  readWith: (id: ReaderId) => Promise<Outcome>,
): Promise<Outcome> {
  let best = await readWith(first);
  const told = best.ok ? best.value.language : undefined;
  for (const id of others.toSorted((a, b) => +(b === told) - +(a === told))) {
    if (!mayDoBetter(id, best)) continue;
    const read = await readWith(id);
    if (meritOf(read) > meritOf(best)) best = read;
  }
  return best;
}

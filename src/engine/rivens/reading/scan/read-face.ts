import { bestOf } from "#engine/shared/lists.ts";
import { type Face, PITCH } from "../picture/face.ts";
import { type TextBox, textOf } from "../readers/boxes.ts";
import type { Reader } from "../readers/reader.ts";
import { rawReadingsOf } from "../text/read-text.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { barText, withFooter } from "./face-footer.ts";
import { hasValues, type PassesReading, readPasses, valueCount, withDoubts } from "./passes.ts";

/** OCR skips a padlock or reads it as a letter, so padlocks are found by their shape and written into the text. */
function withPadlock(box: TextBox, { padlocks }: Face): TextBox {
  const isLocked = padlocks.some(
    ({ x, y }) => Math.abs(y - box.y) < PITCH / 2 && Math.abs(box.x - box.width / 2 - x) < PITCH,
  );
  return isLocked ? { ...box, text: box.text.replace(/^.{0,2}?(?=[+\-x]\d)/, "[lock] ") } : box;
}

/** `text` is what the first pass read. A face that holds several cards gives no reading. */
export async function readFace(
  lexicon: Lexicon,
  reader: Reader,
  face: Face,
  rank: number | undefined,
): Promise<PassesReading & { text: string; hasBar: boolean }> {
  let text = "";
  let hasBar = false;
  async function* passes() {
    let isCard = false;
    for await (const boxes of reader.passesOver(face)) {
      const seen = textOf(boxes.map((box) => withPadlock(box, face)));
      text ||= seen;
      hasBar ||= barText(lexicon, boxes, face) !== undefined;
      const cards = rawReadingsOf(lexicon, seen);
      if (!isCard && cards.filter((card) => valueCount(card) > 1).length > 1) return;
      const pass = bestOf(cards, valueCount);
      const card =
        pass && valueCount(pass) > 0 ? withFooter(lexicon, pass, boxes, face) : undefined;
      isCard ||= card !== undefined;
      if (!isCard && !hasValues(seen)) return;
      yield { text: seen, card: card && withDoubts(lexicon, card, boxes) };
    }
  }
  const read = await readPasses(lexicon, reader, passes(), rank);
  return { ...read, text, hasBar };
}

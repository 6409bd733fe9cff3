/** Puts the pieces of text that a reader found back in reading order, card by card. */
import { bestOf, clustersOf } from "#engine/shared/lists.ts";
import { findNumbers } from "../printed/printed-values.ts";
import { isSurelyValue } from "../printed/stat-lines.ts";
import { tidy } from "../words/tidy.ts";

/** Placed by its centre. */
export interface TextBox {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** The OCR engine had low confidence in one of the digits. */
  isUnsure?: boolean;
}

/** Row by row, and left to right within a row. */
export const textOf = (boxes: TextBox[]) =>
  clustersOf(boxes, (a, b) => Math.abs(a.y - b.y) < Math.min(a.height, b.height) * 0.4)
    .sort(([a], [b]) => a.y - b.y)
    .map((row) =>
      row
        .sort((a, b) => a.x - b.x)
        .map(({ text }) => text)
        .join(" "),
    )
    .join("\n");

/** Splits side-by-side cards into one text each. A card's stats share a centre line, and its other text is near that line. */
export function columnsOf(boxes: TextBox[]): string[] {
  const stats = boxes.filter(({ text }) => findNumbers(tidy(text)).some(isSurelyValue));
  const centres = clustersOf(stats, (a, b) => Math.abs(a.x - b.x) < a.height * 2)
    .filter(({ length }) => length >= 2)
    .map(([first]) => first)
    .sort((a, b) => a.x - b.x);
  if (centres.length === 0) return [textOf(boxes)];
  const nearest = (box: TextBox) => bestOf(centres, ({ x }) => -Math.abs(x - box.x));
  return centres.map((centre) =>
    textOf(
      boxes.filter(
        (box) => nearest(box) === centre && Math.abs(box.x - centre.x) < centre.height * 6,
      ),
    ),
  );
}

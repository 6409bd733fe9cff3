/** PP-OCRv4, which reads every client with one model and needs no preparation. */

import { type Face, PITCH } from "../picture/face.ts";
import { overlaps } from "../picture/panels.ts";
import type { Area, Pixels } from "../picture/pixels.ts";
import { byBrightness, byContrast, byHue } from "../picture/preparations.ts";
import type { Lexicon } from "../words/lexicon.ts";
import type { TextBox } from "./boxes.ts";
import { detectRows, type Paddle, recogniseRow } from "./paddle.ts";
import type { Reader, RowText } from "./reader.ts";

const FACE_SCALE = 0.5;
const SEARCH_SIDE = 960;
/** Each row takes the model a twentieth of a second. */
const MOST_ROWS = 30;

const VALUE_FIRST = /^(\D?[+\-x×] ?\d(?:[\d.,，]| (?=\d))*%?)(.*)/i;
/** Room for a padlock and +200.7%. */
const VALUE_WIDTH = PITCH * 4.8;

export function preciseReader({ words }: Lexicon, paddle: Paddle): Reader {
  // A character that no card prints cannot be the answer.
  const printed = new Set(
    `${JSON.stringify(words)}${Object.values(words.simplified)}段位精通裂罅未揭开`,
  );
  const classes = paddle.characters.flatMap((character, index) =>
    /\p{Script=Han}/u.test(character) && !printed.has(character) ? [] : index,
  );

  async function read(picture: Pixels, rows: Area[]): Promise<TextBox[]> {
    const boxes: TextBox[] = [];
    for (const row of rows.toSorted((a, b) => b.width - a.width).slice(0, MOST_ROWS))
      boxes.push({ ...row, ...(await recogniseRow(paddle, classes, picture, row)) });
    return boxes;
  }

  /** The detector misses a lone digit, so the reroll counter's area is added to its rows. */
  async function readFace(picture: Pixels, { counter }: Face): Promise<TextBox[]> {
    const rows = await detectRows(paddle, picture, FACE_SCALE);
    const lines = rows.filter(({ height }) => height > PITCH * 0.4);
    if (typeof counter !== "object") return read(picture, lines);
    return read(picture, [...lines.filter((row) => !overlaps(counter, row)), counter]);
  }

  /** Reads only the row's number again, which takes half the time of the whole row. */
  async function reread(picture: Pixels, box: TextBox): Promise<TextBox> {
    if (!/\d/.test(box.text)) return box;
    const label = VALUE_FIRST.exec(box.text)?.[2];
    const width = label ? Math.min(box.width, VALUE_WIDTH) : box.width;
    const area = { ...box, x: box.x - (box.width - width) / 2, width, angle: 0 };
    const { text, isUnsure } = await recogniseRow(paddle, classes, picture, area);
    return {
      ...box,
      isUnsure,
      text: label ? `${VALUE_FIRST.exec(text)?.[1] ?? ""}${label}` : text,
    };
  }

  return {
    async *passesOver(face) {
      const first = await readFace(face, face);
      yield first;
      const [paper, second] = [byBrightness(face), [] as TextBox[]];
      for (const box of first) second.push(await reread(paper, box));
      yield second;
      for (const prepare of [byContrast, byHue]) yield await readFace(prepare(face), face);
    },

    async readSheet(sheet) {
      const texts: RowText[] = [];
      for (const row of sheet.rows) texts.push(await recogniseRow(paddle, classes, sheet, row));
      return texts;
    },

    async search(picture) {
      const scale = Math.min(2, SEARCH_SIDE / Math.max(picture.width, picture.height));
      return read(picture, await detectRows(paddle, picture, scale));
    },
  };
}

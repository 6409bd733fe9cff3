/** PP-OCRv4, which reads every client with one model and needs no preparation. */
import type { TextBox } from "../boxes.ts";
import type { Lexicon } from "../lexicon.ts";
import { PITCH } from "../picture/face.ts";
import type { Area, Pixels } from "../picture/pixels.ts";
import { byBrightness, byContrast, byHue } from "../picture/preparations.ts";
import { detectRows, type Paddle, recogniseRow } from "./paddle.ts";
import type { Reader } from "./reader.ts";

const FACE_SCALE = 0.6;
const SEARCH_SIDE = 960;
/** Each row takes the model a twentieth of a second. */
const MOST_ROWS = 30;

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
      boxes.push({ ...row, text: await recogniseRow(paddle, classes, picture, row) });
    return boxes;
  }

  const readFace = async (face: Pixels) =>
    read(
      face,
      (await detectRows(paddle, face, FACE_SCALE)).filter(({ height }) => height > PITCH * 0.4),
    );

  return {
    async *looksAt(face) {
      const first = await readFace(face);
      yield first;
      // The numbers are what needs a second opinion.
      const hasNumber = ({ text }: TextBox) => /\d/.test(text);
      const numbered = first.filter(hasNumber).map((row) => ({ ...row, angle: 0 }));
      yield [
        ...first.filter((row) => !hasNumber(row)),
        ...(await read(byBrightness(face), numbered)),
      ];
      for (const prepare of [byContrast, byHue]) yield await readFace(prepare(face));
    },

    async search(picture) {
      const scale = Math.min(2, SEARCH_SIDE / Math.max(picture.width, picture.height));
      return read(picture, await detectRows(paddle, picture, scale));
    },
  };
}

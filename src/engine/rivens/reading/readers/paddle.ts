/** Prepares the input of PP-OCR's two models, and decodes their output. */
import { takeBlobs } from "../picture/blobs.ts";
import { type Area, cut, type Pixels, wholeOf } from "../picture/pixels.ts";

export interface Tensor {
  data: Float32Array;
  dims: readonly number[];
}

export interface Paddle {
  detect(picture: Tensor): Promise<Tensor>;
  recognise(row: Tensor): Promise<Tensor>;
  /** The character of each output class. The first stands for the gap between two characters. */
  characters: string[];
}

const ROW_HEIGHT = 48;
const WIDEST_ROW = 1200;
/** A digit is in doubt if another digit has more than this probability. */
const SECOND_CHANCE = 0.04;

/** Blue, green and red, each a plane from −1 to 1. */
function tensorOf({ width, height, data }: Pixels): Tensor {
  const size = width * height;
  const planes = new Float32Array(size * 3);
  for (let colour = 0; colour < 3; colour++)
    for (let at = 0; at < size; at++)
      planes[colour * size + at] = data[at * 4 + 2 - colour] / 127.5 - 1;
  return { data: planes, dims: [1, 3, height, width] };
}

/** The model marks the core of each row, which is then grown to the whole of it. */
export async function detectRows(paddle: Paddle, picture: Pixels, scale: number): Promise<Area[]> {
  const [width, height] = [picture.width, picture.height].map(
    (side) => Math.max(1, Math.round((side * scale) / 32)) * 32,
  );
  const { data } = await paddle.detect(tensorOf(cut(picture, wholeOf(picture), width, height)));
  const mask = Uint8Array.from(data, (chance) => (chance > 0.3 ? 1 : 0));
  const [across, down] = [picture.width / width, picture.height / height];
  return takeBlobs(mask, width).flatMap(({ left, right, top, bottom, pixels }) => {
    const chance = pixels.reduce((total, at) => total + data[at], 0) / pixels.length;
    const [wide, tall] = [right - left, bottom - top];
    if (chance < 0.5 || tall < 3) return [];
    const growth = (1.6 * wide * tall) / (wide + tall);
    return {
      x: ((left + right) / 2) * across,
      y: ((top + bottom) / 2) * down,
      width: (wide + growth) * across,
      height: (tall + growth) * down,
      angle: 0,
    };
  });
}

/** The likeliest of `classes` at each step, without repeats and gaps. */
export async function recogniseRow(paddle: Paddle, classes: number[], picture: Pixels, row: Area) {
  const width = Math.min(WIDEST_ROW, Math.ceil((ROW_HEIGHT * row.width) / row.height / 8) * 8);
  const { data, dims } = await paddle.recognise(tensorOf(cut(picture, row, width, ROW_HEIGHT)));
  const digits = [..."0123456789"].map((digit) => paddle.characters.indexOf(digit));
  const [, steps, stride] = dims;
  let [text, last, isUnsure] = ["", 0, false];
  for (let start = 0; start < steps * stride; start += stride) {
    let best = 0;
    for (const one of classes) if (data[start + one] > data[start + best]) best = one;
    if (best !== last) text += paddle.characters[best];
    last = best;
    if (digits.includes(best))
      isUnsure ||= digits.some((other) => other !== best && data[start + other] > SECOND_CHANCE);
  }
  return { text, isUnsure };
}

import { type Blob, takeBlobs } from "./blobs.ts";
import type { Panel } from "./panels.ts";
import { type Area, cutScaled, type Pixels } from "./pixels.ts";
import { blurred, brightness, planeOf, quantile } from "./plane.ts";

/** A panel cut out, upright and at one size, so that what follows can measure in pixels. */
export interface Face extends Pixels {
  /** The mean colour of its text. */
  ink: [red: number, green: number, blue: number];
  /** The brightness behind the text. */
  ground: number;
  /** The top edge of the bar that holds the mastery rank. */
  footer?: number;
  /** Undefined if the reroll arrow could not be told from the digits beside it. */
  counter?: "none" | (Area & { digits: number });
  /** The centres of solid shapes that begin a row, where a sign would be thin. */
  padlocks: { x: number; y: number }[];
}

/** From one line of a face to the next. */
export const PITCH = 44;

const widthOf = ({ left, right }: Blob) => right - left;
const heightOf = ({ top, bottom }: Blob) => bottom - top;

/** The bar's edge is the first long unbroken line below the text. */
function footerOf(blobs: Blob[], { width, height }: Pixels): number | undefined {
  const from = Math.round(width / 2 - PITCH * 3);
  const tops = new Float32Array(PITCH * 6).fill(height);
  for (const blob of blobs.filter((one) => widthOf(one) > PITCH * 6.5))
    for (const at of blob.pixels) {
      const [column, y] = [(at % width) - from, Math.floor(at / width)];
      if (y > PITCH * 4.5 && y < tops[column]) tops[column] = y;
    }
  const top = quantile(tops, 0.5);
  const isStraight = quantile(tops, 0.8) - quantile(tops, 0.2) < PITCH * 0.25;
  return isStraight && top < height - PITCH * 0.8 ? top : undefined;
}

/** Readers take the reroll arrow for a 5 or a 0, so it is painted out. */
function eraseArrow(face: Face, blobs: Blob[], footer: number): Face["counter"] {
  const [arrow, ...rest] = blobs
    .filter(
      (blob) =>
        blob.top > footer &&
        blob.bottom < footer + PITCH * 1.6 &&
        heightOf(blob) > PITCH * 0.35 &&
        blob.left > face.width / 2 + PITCH * 1.8,
    )
    .sort((one, other) => one.left - other.left);
  if (!arrow) return "none";
  const [digit] = rest;
  if (!digit || Math.abs(widthOf(arrow) / heightOf(arrow) - 1) > 0.3) return undefined;
  for (let y = arrow.top - 3; y < arrow.bottom + 3; y++)
    for (let x = arrow.left - 4; x < (arrow.right + digit.left) / 2; x++)
      face.data.fill(face.ground, (y * face.width + x) * 4, (y * face.width + x) * 4 + 3);
  const gap = rest.findIndex((blob, index) => blob.left - rest[index - 1]?.right > PITCH * 0.35);
  const digits = gap < 0 ? rest : rest.slice(0, gap);
  const { right } = digits[digits.length - 1];
  return {
    x: (digit.left + right) / 2,
    y: (digit.top + digit.bottom) / 2,
    width: right - digit.left + PITCH * 0.6,
    height: heightOf(digit) * 1.6,
    angle: 0,
    digits: digits.length,
  };
}

function padlocksOf(blobs: Blob[], width: number): Face["padlocks"] {
  const glyphs = blobs.filter((blob) => heightOf(blob) < PITCH && blob.pixels.length > 20);
  return glyphs.flatMap((blob) => {
    const [wide, tall, y] = [widthOf(blob), heightOf(blob), (blob.top + blob.bottom) / 2];
    const isShaped = tall > PITCH * 0.5 && wide > tall * 0.6 && wide < tall * 1.05;
    if (!isShaped || blob.pixels.length < wide * tall * 0.6) return [];
    // A blurred x is nearly as solid, but stands on two legs.
    const foot = blob.pixels.filter((at) => at >= (blob.bottom - 6) * width).length;
    if (foot < wide * 6 * 0.78) return [];
    const isFirst = !glyphs.some(
      ({ left, right, top, bottom }) =>
        left < blob.left && right > blob.left - PITCH && top < blob.bottom && bottom > blob.top,
    );
    return isFirst ? { x: blob.left + wide / 2, y } : [];
  });
}

export function faceOf(picture: Pixels, panel: Panel): Face {
  const pixels = cutScaled(picture, panel, PITCH / panel.pitch);
  const { width, height, data } = pixels;
  const { values } = blurred(planeOf(pixels, brightness), 1);

  const middle: number[] = [];
  for (let y = Math.round(PITCH * 3); y < height - PITCH * 3; y += 2)
    for (let x = Math.round(width * 0.25); x < width * 0.75; x += 2) middle.push(y * width + x);
  const levels = middle.map((at) => values[at]);
  const [ground, lit] = [quantile(levels, 0.35), quantile(levels, 0.94)];
  const strokes = middle.filter((at) => values[at] >= lit);
  const colourOf = (colour: number) =>
    quantile(
      strokes.map((at) => data[at * 4 + colour]),
      0.5,
    );

  function blobsAbove(share: number): Blob[] {
    const mask = new Uint8Array(values.length);
    const least = ground + (lit - ground) * share;
    for (let at = 0; at < mask.length; at++) mask[at] = values[at] > least ? 1 : 0;
    return takeBlobs(mask, width);
  }
  const blobs = blobsAbove(0.5);
  // The phone app draws the bar in a hairline.
  const footer = footerOf(blobs, pixels) ?? footerOf(blobsAbove(0.25), pixels);
  const ink: Face["ink"] = [colourOf(0), colourOf(1), colourOf(2)];
  const face = { ...pixels, ink, ground, footer, padlocks: padlocksOf(blobs, width) };
  return { ...face, counter: footer === undefined ? undefined : eraseArrow(face, blobs, footer) };
}

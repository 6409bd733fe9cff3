/** Three ways to turn a face into dark text on white. They fail differently, so their readings check one another. */
import { clamp } from "#engine/shared/numbers.ts";
import { takeBlobs } from "./blobs.ts";
import { type Face, PITCH } from "./face.ts";
import { blank, type Pixels } from "./pixels.ts";
import { blurred, brightness, type Plane, planeOf } from "./plane.ts";

/** Takes away the frame and the artwork: whatever is too large for a glyph, or runs off the side. */
function keepGlyphs(ink: Plane, { footer }: Face): void {
  const { width, height, values } = ink;
  const bottom = footer === undefined ? height : footer + PITCH * 1.5;
  const mask = new Uint8Array(values.length);
  for (let at = 0; at < mask.length; at++) mask[at] = values[at] > 0.5 ? 1 : 0;
  const kept: Plane = { width, height, values: new Float32Array(values.length) };
  for (const blob of takeBlobs(mask, width)) {
    const [wide, tall] = [blob.right - blob.left, blob.bottom - blob.top];
    const isAtEdge = blob.left < PITCH * 0.2 || blob.right > width - PITCH * 0.2 || blob.top === 0;
    const isBar = wide > PITCH * 1.5 && tall < PITCH * 0.3;
    const isLarge = tall > PITCH * 2.2 || wide > PITCH * 5;
    if (isAtEdge || isBar || isLarge || blob.bottom > bottom || blob.pixels.length < 6) continue;
    for (const at of blob.pixels) kept.values[at] = 1;
  }
  const near = blurred(kept, 3).values;
  for (let at = 0; at < values.length; at++) if (near[at] < 0.01) values[at] = 0;
}

function paperOf(ink: Plane, face: Face): Pixels {
  keepGlyphs(ink, face);
  const paper = blank(ink.width, ink.height);
  for (let at = 0; at < ink.values.length; at++) {
    const grey = 255 * (1 - clamp(ink.values[at] * 1.15 - 0.15, 0, 1));
    paper.data[at * 4] = paper.data[at * 4 + 1] = paper.data[at * 4 + 2] = grey;
  }
  return paper;
}

/** By brightness, which a JPEG keeps sharp. Whatever has another hue than the text is an icon or artwork. */
export function byBrightness(face: Face): Pixels {
  const [inkRed, inkGreen, inkBlue] = face.ink;
  const span = brightness(...face.ink) - face.ground || 1;
  const ink = planeOf(
    face,
    (red, green, blue) => (brightness(red, green, blue) - face.ground) / span,
  );
  const strangeness = blurred(
    planeOf(face, (red, green, blue) => {
      const share = brightness(red, green, blue) / brightness(...face.ink);
      const redder = red - green - (inkRed - inkGreen) * share;
      const bluer = blue - red - (inkBlue - inkRed) * share;
      return Math.max(Math.abs(redder), Math.abs(bluer), Math.abs(redder + bluer)) / span;
    }),
    2,
  ).values;
  for (let at = 0; at < strangeness.length; at++) if (strangeness[at] > 0.36) ink.values[at] = 0;
  return paperOf(ink, face);
}

/** By how lavender each pixel is, which lifts text off the artwork that the phone app prints it on. */
export function byHue(face: Face): Pixels {
  const lavender = (red: number, green: number, blue: number) =>
    Math.min(blue - green, (blue - red) * 3 + 20, blue * 0.5);
  const full = Math.max(8, lavender(...face.ink));
  const ink = planeOf(face, (red, green, blue) => lavender(red, green, blue) / full);
  return paperOf(blurred(ink, 1), face);
}

/** Against each pixel's surroundings, which evens out a photo's glare and sharpens its blur. */
export function byContrast(face: Face): Pixels {
  const plane = planeOf(face, brightness);
  const span = brightness(...face.ink) - face.ground || 1;
  const around = blurred(plane, PITCH / 4).values;
  const ink = blurred(plane, 1);
  for (let at = 0; at < around.length; at++)
    ink.values[at] = ((ink.values[at] - around[at]) / span) * 1.7 + 0.2;
  return paperOf(ink, face);
}

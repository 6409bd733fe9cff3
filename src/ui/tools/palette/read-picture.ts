import { getPaletteSync } from "colorthief";
import { ok, type Result } from "#engine/shared/result.ts";
import type { Colour } from "#engine/tools/colour/colour.ts";
import { decodeImage, type ImageProblem } from "#ui/shared/files/decode.ts";

const LONGEST_SIDE = 1200;
/** The dominant one and eight more. */
const COLOUR_COUNT = 9;

export interface Picture {
  image: ImageData;
  /** The commonest first. */
  colours: Colour[];
}

export async function readPicture(file: File): Promise<Result<Picture, ImageProblem>> {
  const decoded = await decodeImage(file, LONGEST_SIDE);
  if (!decoded.ok) return decoded;
  const image = decoded.value;
  // The library skips white by default, but armour can be white.
  const found = getPaletteSync(image, {
    colorCount: COLOUR_COUNT,
    colorSpace: "rgb",
    ignoreWhite: false,
  });
  const commonestFirst = (found ?? [])
    .filter(({ population }) => population > 0)
    .sort((one, other) => other.population - one.population);
  return ok({ image, colours: [...new Set(commonestFirst.map((colour) => colour.hex()))] });
}

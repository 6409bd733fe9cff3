import type { Reading } from "#engine/rivens/reading/draft/reading.ts";
import type { ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import type { PictureProblem, PictureReading } from "#engine/rivens/reading/scan/read-picture.ts";
import { clamp } from "#engine/shared/numbers.ts";
import type { Result } from "#engine/shared/result.ts";
import { decodeImage, type ImageProblem } from "#ui/shared/files/decode.ts";
import type { JobControl } from "#workers/bridge.ts";
import { readCardPicture, type Vocabulary } from "#workers/ocr/ocr.ts";

export type ReadProblem = PictureProblem | "readerFailed" | "tooSlow";

export interface ReadCard {
  reading: Reading;
  crop?: Blob;
}

export type ImageReading = Omit<PictureReading, "cards"> & { cards: ReadCard[] };

/** At this size the dimmed card of a full screen still has lines 25 pixels apart. */
const SCREEN = { side: 2600, pixels: 4e6 };
/** The longest side that every browser's canvas takes. */
const CANVAS_SIDE = 16_000;

/** A long row or column of cards keeps as many pixels as a screen. */
function longestSide(width: number, height: number): number {
  const length = Math.max(width, height) / Math.min(width, height);
  return clamp(Math.sqrt(SCREEN.pixels * length), SCREEN.side, CANVAS_SIDE);
}

/** Reports how many cards have been read so far. */
export async function readImage(
  vocabulary: Vocabulary,
  readers: ReaderId[],
  file: Blob,
  control: JobControl<number>,
): Promise<Result<ImageReading, ImageProblem | ReadProblem>> {
  const pixels = await decodeImage(file, longestSide);
  return pixels.ok ? readCardPicture(vocabulary, readers, pixels.value, control) : pixels;
}

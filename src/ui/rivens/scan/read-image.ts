import type { ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import type { Reading } from "#engine/rivens/reading/reading.ts";
import type { PictureProblem } from "#engine/rivens/reading/scan/read-picture.ts";
import type { Result } from "#engine/shared/result.ts";
import { decodeImage, type ImageProblem } from "#ui/shared/files/decode.ts";
import { readCardPicture, type Vocabulary } from "#workers/ocr/ocr.ts";

export type ReadProblem = PictureProblem | "readerFailed" | "tooSlow";

export interface ReadCard {
  reading: Reading;
  crop?: Blob;
}

/** At this size the dimmed card of a full screen still has lines 25 pixels apart. */
const LONGEST_SIDE = 2600;

export async function readImage(
  vocabulary: Vocabulary,
  reader: ReaderId,
  file: Blob,
  signal: AbortSignal,
): Promise<Result<ReadCard[], ImageProblem | ReadProblem>> {
  const pixels = await decodeImage(file, LONGEST_SIDE);
  return pixels.ok ? readCardPicture(vocabulary, reader, pixels.value, signal) : pixels;
}

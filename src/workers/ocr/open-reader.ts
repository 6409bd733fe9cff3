import { preciseReader } from "#engine/rivens/reading/readers/precise.ts";
import {
  LANGUAGE_MODELS,
  LANGUAGE_READERS,
  type Reader,
  type ReaderId,
} from "#engine/rivens/reading/readers/reader.ts";
import {
  type Model,
  standardReader,
  type Tesseract,
} from "#engine/rivens/reading/readers/standard.ts";
import type { Lexicon } from "#engine/rivens/reading/words/lexicon.ts";
import { downloadDataFile } from "#net/data-files.ts";
import { folderOf } from "#net/reader-files.ts";

const addressOf = (id: ReaderId) => new URL(folderOf(id), location.href).href;

/** Every path is given, because each library would otherwise turn to a public CDN. */
function tesseractPaths(model: Model) {
  const engine = addressOf("standard");
  const owner = LANGUAGE_READERS.find((id) => LANGUAGE_MODELS[id] === model);
  const langPath = owner ? addressOf(owner) : engine;
  return {
    workerPath: `${engine}/worker.js`,
    corePath: `${engine}/core.js`,
    langPath,
    gzip: false,
  };
}

/** Shared, so that the English model starts only once. */
let tesseract: Tesseract | undefined;

export async function openReader(id: ReaderId, lexicon: Lexicon): Promise<Reader> {
  if (id === "precise") {
    const { openPaddle } = await import("./paddle.ts");
    const load = (name: string) => downloadDataFile(`${addressOf(id)}/${name}.bin`);
    return preciseReader(lexicon, await openPaddle(`${addressOf(id)}/loader.js`, load));
  }
  const { openTesseract } = await import("./tesseract.ts");
  tesseract ??= openTesseract(tesseractPaths);
  return standardReader(lexicon, tesseract, id === "standard" ? undefined : id);
}

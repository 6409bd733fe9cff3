import type { Lexicon } from "#engine/rivens/reading/lexicon.ts";
import { preciseReader } from "#engine/rivens/reading/readers/precise.ts";
import type { Reader, ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import { standardReader } from "#engine/rivens/reading/readers/standard.ts";
import { downloadDataFile } from "#net/data-files.ts";
import { folderOf } from "#net/reader-files.ts";

/** Every path is given, because each library would otherwise turn to a public CDN. */
export async function openReader(id: ReaderId, lexicon: Lexicon): Promise<Reader> {
  const folder = new URL(folderOf(id), location.href).href;
  if (id === "precise") {
    const { openPaddle } = await import("./paddle.ts");
    const load = (name: string) => downloadDataFile(`${folder}/${name}.bin`);
    return preciseReader(lexicon, await openPaddle(`${folder}/loader.js`, load));
  }
  const { openTesseract } = await import("./tesseract.ts");
  const paths = { workerPath: `${folder}/worker.js`, corePath: `${folder}/core.js` };
  return standardReader(lexicon, openTesseract({ ...paths, langPath: folder, gzip: false }));
}

import { keepFile, readFile } from "#db/caches/files.ts";
import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { downloadDataFile } from "#net/data-files.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";

const FILES = { ...DATA_FILES, ranking: String(import.meta.env.RANKING_FILE) };

/** Comparing a file with its stored copy would hold up the page that waits for it. */
const KEEP_AFTER_MILLISECONDS = 1000;

type FileName = keyof typeof FILES;

async function download<Data>(name: FileName, decode: (bytes: Uint8Array) => Data): Promise<Data> {
  const path = FILES[name];
  const bytes = await downloadDataFile(import.meta.env.BASE_URL + path);
  const data = decode(bytes);
  // A spare copy, so a failure is ignored. The player hears of broken storage when they first save.
  setTimeout(() => keepFile({ name, path, bytes }).catch(() => {}), KEEP_AFTER_MILLISECONDS);
  return data;
}

/** The current file, or else the last good copy. */
export const loadFile = <Data>(name: FileName, decode: (bytes: Uint8Array) => Data) =>
  download(name, decode).catch(async () => {
    const file = await readOrSkip(() => readFile(name));
    if (!file) throw new Error(`No stored copy of ${name}`);
    return decode(file.bytes);
  });

/** Loads a file that a page needs. `RouteError` recognises a failure by the error's name. */
export const loadGameFile = <Data>(name: FileName, decode: (bytes: Uint8Array) => Data) =>
  loadFile(name, decode).catch((cause) => {
    throw Object.assign(new Error(`The ${name} file did not load`, { cause }), {
      name: "GameDataError",
    });
  });

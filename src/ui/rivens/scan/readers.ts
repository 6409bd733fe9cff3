/** Which readers are on this device, and the downloads of the others. */

import { proxy } from "valtio";
import { dropReaderFiles, keptReaderFiles } from "#db/caches/readers.ts";
import { READER_IDS, type ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import { sum } from "#engine/shared/numbers.ts";
import { filesOf } from "#net/reader-files.ts";
import {
  downloadMissingFiles,
  dropFilesOf,
  pathsOf,
  type ReaderProblem,
} from "#workers/ocr/downloads.ts";

type ReaderState =
  | { is: "unknown" | "ready" }
  | { is: "absent"; problem?: ReaderProblem }
  | { is: "downloading"; bytes: number };

export const readers = proxy<Record<ReaderId, ReaderState>>({
  standard: { is: "unknown" },
  precise: { is: "unknown" },
});

export const sizeOf = (id: ReaderId) => sum(filesOf(id).map(({ bytes }) => bytes));

/** Asks the storage each time, since the browser may empty it. Gives the best reader that is there. */
export async function findReader(): Promise<ReaderId | undefined> {
  const kept = await keptReaderFiles();
  const current = READER_IDS.flatMap(pathsOf);
  await dropReaderFiles(kept.filter((path) => !current.includes(path)));
  for (const id of READER_IDS.filter((one) => readers[one].is !== "downloading"))
    readers[id] = { is: pathsOf(id).every((path) => kept.includes(path)) ? "ready" : "absent" };
  return READER_IDS.findLast((id) => readers[id].is === "ready");
}

/** True once the reader is there. */
export async function downloadReader(id: ReaderId): Promise<boolean> {
  readers[id] = { is: "downloading", bytes: 0 };
  const outcome = await downloadMissingFiles(id, (bytes) => {
    if (readers[id].is === "downloading") readers[id].bytes += bytes;
  });
  if (outcome === "done") readers[id] = { is: "ready" };
  else if (outcome !== "cancelled") readers[id] = { is: "absent", problem: outcome };
  return outcome === "done";
}

/** Also cancels its download. */
export async function removeReader(id: ReaderId): Promise<void> {
  await dropFilesOf(id);
  readers[id] = { is: "absent" };
}

/** Which readers are on this device, and the downloads of the others. */
import { proxy } from "valtio";
import { dropReaderFiles, keepReaderFile, keptReaderFiles } from "#db/caches/readers.ts";
import { READER_IDS, type ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import { sum } from "#engine/shared/numbers.ts";
import { type DownloadProblem, downloadReaderFile, filesOf } from "#net/reader-files.ts";

export type ReaderProblem = DownloadProblem | "noRoom";

type ReaderState =
  | { is: "unknown" | "ready" }
  | { is: "absent"; problem?: ReaderProblem }
  | { is: "downloading"; bytes: number };

export const readers = proxy<Record<ReaderId, ReaderState>>({
  standard: { is: "unknown" },
  precise: { is: "unknown" },
});

const downloads: Partial<Record<ReaderId, AbortController>> = {};

const pathsOf = (id: ReaderId) => filesOf(id).map(({ path }) => path);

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

/** Whole files stay, so a second try fetches only the rest. */
async function fetchMissing(id: ReaderId, signal: AbortSignal): Promise<ReaderProblem | undefined> {
  const kept = await keptReaderFiles();
  const count = (bytes: number) => {
    if (readers[id].is === "downloading") readers[id].bytes += bytes;
  };
  for (const file of filesOf(id)) {
    if (kept.includes(file.path)) {
      count(file.bytes);
      continue;
    }
    signal.throwIfAborted();
    const reply = await downloadReaderFile(file, count, signal);
    if (!reply.ok) return reply.problem;
    await keepReaderFile(file.path, reply.value);
  }
  return undefined;
}

/** True once the reader is there. It goes on when the player leaves the page. */
export async function downloadReader(id: ReaderId): Promise<boolean> {
  const download = new AbortController();
  downloads[id] = download;
  readers[id] = { is: "downloading", bytes: 0 };
  const problem = await fetchMissing(id, download.signal).catch(() => "noRoom" as const);
  if (download.signal.aborted) return false;
  readers[id] = problem ? { is: "absent", problem } : { is: "ready" };
  return !problem;
}

/** Also cancels its download. */
export async function removeReader(id: ReaderId): Promise<void> {
  downloads[id]?.abort();
  await dropReaderFiles(pathsOf(id));
  readers[id] = { is: "absent" };
}

import { failed, ok, type Result } from "#engine/result.ts";
import type { ReaderId } from "#engine/scan/readers/reader.ts";

interface ReaderFile {
  path: string;
  bytes: number;
}

export type DownloadProblem = "offline" | "missing" | "damaged";

/** Written by `scripts/reader-files.ts`. */
const READERS: Record<ReaderId, { folder: string; sizes: Record<string, number> }> = import.meta.env
  .READERS;

/** A slow line may take minutes, so only silence counts as a failure. */
const SILENCE_MILLISECONDS = 15_000;

export const folderOf = (reader: ReaderId) => import.meta.env.BASE_URL + READERS[reader].folder;

export const filesOf = (reader: ReaderId): ReaderFile[] =>
  Object.entries(READERS[reader].sizes).map(([name, bytes]) => ({
    path: `${folderOf(reader)}/${name}`,
    bytes,
  }));

/** The size is checked, since a host or a hotel's login page may answer for a file with a page. */
export async function downloadReaderFile(
  { path, bytes }: ReaderFile,
  onBytes: (count: number) => void,
  signal: AbortSignal,
): Promise<Result<Blob, DownloadProblem>> {
  const request = new AbortController();
  const stop = () => request.abort();
  signal.addEventListener("abort", stop);
  let timer = setTimeout(stop, SILENCE_MILLISECONDS);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(stop, SILENCE_MILLISECONDS);
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  try {
    const {
      ok: isFound,
      body,
      headers,
    } = await fetch(path, { signal: request.signal, cache: "no-cache" });
    if (!isFound || !body) return failed("missing");
    const file = await new Response(body.pipeThrough(counter), { headers }).blob();
    return file.size === bytes ? ok(file) : failed("damaged");
  } catch {
    return failed("offline");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
  }
}

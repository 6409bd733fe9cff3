import { type Remote, transfer } from "comlink";
import type { Pixels } from "#engine/rivens/reading/picture/pixels.ts";
import type { ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import { failed } from "#engine/shared/result.ts";
import { MINUTE } from "#engine/shared/time.ts";
import { createBridge } from "../bridge.ts";
import type { OcrApi, Vocabulary } from "./ocr.worker.ts";

export type { Vocabulary };

/** Tesseract waits for ever if its WebAssembly cannot start. */
const PATIENCE_MILLISECONDS = MINUTE;

const bridge = createBridge<OcrApi>(
  () => new Worker(new URL("./ocr.worker.ts", import.meta.url), { type: "module" }),
  // Long enough for the next reroll. A reader holds over 100 MB.
  { idleMinutes: 3 },
);

export const readCardText = (vocabulary: Vocabulary, text: string, signal: AbortSignal) =>
  bridge.run(async (api) => api.readText(vocabulary, text), signal);

/** The pixels are handed over, not copied. Rejects only when cancelled. */
export async function readCardPicture(
  vocabulary: Vocabulary,
  reader: ReaderId,
  { width, height, data }: Pixels,
  signal: AbortSignal,
) {
  const job = new AbortController();
  const stop = () => job.abort();
  signal.throwIfAborted();
  signal.addEventListener("abort", stop);
  const timer = setTimeout(() => job.abort("tooSlow"), PATIENCE_MILLISECONDS);
  const picture = transfer({ width, height, data }, [data.buffer]);
  try {
    // A reader that failed once stays broken, so its worker is ended and the next try starts afresh.
    const read = async (api: Remote<OcrApi>) =>
      api.readPicture(vocabulary, reader, picture).catch((error) => {
        stop();
        throw error;
      });
    return await bridge.run(read, job.signal);
  } catch {
    signal.throwIfAborted();
    return failed(job.signal.reason === "tooSlow" ? "tooSlow" : "readerFailed");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
  }
}

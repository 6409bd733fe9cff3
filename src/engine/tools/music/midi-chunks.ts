import { failed, ok, type Result } from "#engine/shared/result.ts";

export const MIDI_LIMITS = { megabytes: 5, notes: 100_000 };

const CHUNK_HEADER_BYTES = 8;
/** A RIFF (.rmi) or MacBinary file has a short header of its own in front. */
const LONGEST_WRAPPER = 128;

const textAt = (bytes: Uint8Array, at: number, length: number) =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/**
 * Keeps only the header and tracks of a MIDI file. The `midi-file` library needs this: it stops at
 * an unknown chunk, which the standard says to skip, and does not notice a file that is cut short.
 */
export function standardChunks(bytes: Uint8Array): Result<Uint8Array, "not-midi" | "cut-short"> {
  const start = textAt(bytes, 0, LONGEST_WRAPPER + 4).indexOf("MThd");
  if (start < 0) return failed("not-midi");
  if (bytes.length < start + CHUNK_HEADER_BYTES + 6) return failed("cut-short");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const kept = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = start, wanted = 1 + view.getUint16(start + 10); wanted > 0; ) {
    if (at + CHUNK_HEADER_BYTES > bytes.length) return failed("cut-short");
    const end = at + CHUNK_HEADER_BYTES + view.getUint32(at + 4);
    if (end > bytes.length) return failed("cut-short");
    if (at === start || textAt(bytes, at, 4) === "MTrk") {
      kept.set(bytes.subarray(at, end), length);
      length += end - at;
      wanted--;
    }
    at = end;
  }
  return ok(kept.subarray(0, length));
}

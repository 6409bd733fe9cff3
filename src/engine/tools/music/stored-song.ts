import * as v from "valibot";
import { SCALES } from "./shawzin.ts";
import { LAST_TICK, MAX_NAME_LENGTH, TEMPO_RANGE } from "./song.ts";

const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** Not its code, which cannot hold a song that is still to be split. */
export const StoredSongSchema = v.object({
  id: v.string(),
  format: v.literal(1),
  /** Milliseconds since 1970. */
  updatedAt: v.number(),
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  scale: v.picklist(SCALES),
  tempo: whole(TEMPO_RANGE.min, TEMPO_RANGE.max),
  strums: v.pipe(
    v.array(v.object({ tick: whole(0, LAST_TICK), frets: whole(0, 7), strings: whole(0, 7) })),
    v.checkItems(({ tick }, index, strums) => index === 0 || strums[index - 1].tick <= tick),
    v.readonly(),
  ),
});

export type StoredSong = v.InferOutput<typeof StoredSongSchema>;

import * as v from "valibot";
import { whole } from "#engine/shared/schemas.ts";
import { MAX_NAME_LENGTH } from "#engine/shared/text.ts";
import { SCALES } from "./shawzin.ts";
import { LAST_TICK, TEMPO_RANGE } from "./song.ts";

/** A song is stored as strums, since a song code cannot hold one that is too long for the game. */
export const StoredSongSchema = v.object({
  id: v.string(),
  format: v.literal(1),
  updatedAt: v.number(),
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  scale: v.picklist(SCALES),
  tempo: whole(TEMPO_RANGE.max, TEMPO_RANGE.min),
  strums: v.pipe(
    v.array(v.object({ tick: whole(LAST_TICK), frets: whole(7), strings: whole(7) })),
    v.checkItems(({ tick }, index, strums) => index === 0 || strums[index - 1].tick <= tick),
    v.readonly(),
  ),
});

export type StoredSong = v.InferOutput<typeof StoredSongSchema>;

import { newId } from "#db/ids.ts";
import { keepSong, listSongs, readLastSong } from "#db/songs.ts";
import { encodeSong } from "#engine/music/code.ts";
import { EMPTY_SONG, type Song } from "#engine/music/song.ts";
import { readOrSkip } from "../storage/reading.ts";
import { save } from "../storage/saving.ts";
import { createArranger } from "./arranger.ts";

/** It joins the library with its first edit. */
export const openEmptySong = () => createArranger(newId(), EMPTY_SONG);

export async function openLastSong() {
  const last = await readOrSkip(readLastSong);
  return last ? createArranger(last.id, last) : openEmptySong();
}

/** An import is a song of its own in the library, so it never overwrites one. */
export function openNewSong(song: Song) {
  const id = newId();
  void save(() => keepSong(id, song));
  return createArranger(id, song);
}

/** The library's own copy where it has one, so that opening a link twice keeps one song. */
export async function openCodedSong(song: Song) {
  const code = encodeSong(song);
  const kept = (await readOrSkip(listSongs))?.find((other) => encodeSong(other) === code);
  return kept ? createArranger(kept.id, kept) : openNewSong(song);
}

import { liveQuery } from "dexie";
import * as v from "valibot";
import type { Song } from "#engine/music/song.ts";
import type { StoredSong } from "#engine/music/stored-song.ts";
import { database } from "./database.ts";
import { definePreference, recordEach } from "./preferences.ts";

const LAST_SONG = definePreference(
  recordEach("preferences"),
  v.object({ lastSong: v.fallback(v.string(), "") }),
);

const songs = database.table<StoredSong, string>("songs");

/** Newest first. */
export const listSongs = () => songs.orderBy("updatedAt").reverse().toArray();

/** The times of this page's own writes. */
const written = new Set<number>();

export function keepSong(id: string, { name, scale, tempo, strums }: Song) {
  const updatedAt = Date.now();
  written.add(updatedAt);
  return songs.put({ id, format: 1, updatedAt, name, scale, tempo, strums });
}

/** Hears of the song as another tab, a backup or another device has left it. */
export const watchSong = (id: string, onChange: (song: Song) => void) =>
  liveQuery(() => songs.get(id).catch(() => undefined)).subscribe((song) => {
    if (song && !written.has(song.updatedAt)) onChange(song);
  });

export const deleteSong = (id: string) => songs.delete(id);

export const markLastSong = (id: string) => LAST_SONG.change({ lastSong: id });

export const readLastSong = async () => songs.get((await LAST_SONG.read()).lastSong);

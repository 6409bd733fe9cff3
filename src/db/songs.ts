import type { Song } from "#engine/music/song.ts";
import type { StoredSong } from "#engine/music/stored-song.ts";
import { database } from "./database.ts";
import { readPreference, writePreference } from "./preferences.ts";

const LAST_SONG = "lastSong";

const songs = database.table<StoredSong, string>("songs");

/** Newest first. */
export const listSongs = () => songs.orderBy("updatedAt").reverse().toArray();

export const keepSong = (id: string, { name, scale, tempo, strums }: Song) =>
  songs.put({ id, format: 1, updatedAt: Date.now(), name, scale, tempo, strums });

export const deleteSong = (id: string) => songs.delete(id);

export const markLastSong = (id: string) => writePreference(LAST_SONG, id);

export const readLastSong = async () => songs.get((await readPreference<string>(LAST_SONG)) ?? "");

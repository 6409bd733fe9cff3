import * as v from "valibot";
import { freeName } from "#engine/sync/namesakes.ts";
import { changeBetween } from "#engine/tools/music/merge.ts";
import type { Song } from "#engine/tools/music/song.ts";
import type { StoredSong } from "#engine/tools/music/stored-song.ts";
import { database } from "../database.ts";
import { newId } from "../ids.ts";
import { definePreference, recordEach } from "../preferences/preferences.ts";

const LAST_SONG = definePreference(
  recordEach("preferences"),
  v.object({ lastSong: v.fallback(v.string(), "") }),
);

const songs = database.table<StoredSong, string>("songs");

/** Newest first. */
export const listSongs = () => songs.orderBy("updatedAt").reverse().toArray();

/** Ids sort by age, so that of two songs with one name the older is always listed under it. */
export const newSongId = () => Date.now().toString(36) + newId();

export const readSong = (id: string) => songs.get(id);

export async function keepSong(id: string, { name, scale, tempo, strums }: Song): Promise<Song> {
  await songs.put({ id, format: 1, updatedAt: Date.now(), name, scale, tempo, strums });
  return { name, scale, tempo, strums };
}

/** Adds the song, unless its id is stored already, under a name that no other song has. Resolves to the song as it is stored. */
export const addSong = (id: string, song: Song): Promise<Song> =>
  database.transaction("rw", songs, async () => {
    const all = await songs.toArray();
    const named = all.filter(({ name }) => name.trim());
    return (
      all.find((other) => other.id === id) ??
      keepSong(id, { ...song, name: freeName(song.name, named) })
    );
  });

/** Applies only the difference, so that an edit from another tab or device is kept. */
export const changeSong = (id: string, from: Song, to: Song): Promise<Song> =>
  database.transaction("rw", songs, async () =>
    keepSong(id, changeBetween(from, to)((await songs.get(id)) ?? from)),
  );

export const deleteSong = (id: string) => songs.delete(id);

export const markLastSong = (id: string) => LAST_SONG.change({ lastSong: id });

export const readLastSong = async () => songs.get((await LAST_SONG.read()).lastSong);

/** The player's songs that this tab has opened, each kept in step with its record. */
import { proxy, ref, subscribe } from "valtio";
import {
  addSong,
  changeSong,
  markLastSong,
  newSongId,
  readLastSong,
  readSong,
} from "#db/player/songs.ts";
import { EMPTY_SONG, isSameSong, type Song } from "#engine/tools/music/song.ts";
import { watchStored } from "#ui/shared/storage/following.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { save } from "#ui/shared/storage/saving.ts";
import { type Arranger, createArranger } from "./arranger.ts";

/** The open song. It and its undo history survive leaving the page. */
export const own = proxy<{ arranger?: Arranger }>({});

const opened = new Map<string, Arranger>();
/** The song that was deleted while it was open. */
let deleted: Arranger | undefined;

const isBlank = () => !own.arranger || own.arranger.song() === EMPTY_SONG;

function show(arranger: Arranger): void {
  deleted = undefined;
  own.arranger = ref(arranger);
}

/** Quiet, since broken storage is reported when the song itself is saved. */
const markLast = (id: string) => save(() => markLastSong(id), true);

/** Stores each edit, and takes in edits made elsewhere. `known` is the stored song, if there is one yet. */
function follow(arranger: Arranger, known?: Song): Arranger {
  const { id, song } = arranger;
  let isStored = known !== undefined && known !== EMPTY_SONG;
  let turn = Promise.resolve();

  async function write(mine: Song): Promise<void> {
    const stored = await (known ? changeSong(id, known, mine) : addSong(id, mine));
    known = mine;
    if (!isStored && own.arranger === arranger) void markLast(id);
    takeIn(stored);
  }

  function takeIn(stored: Song | undefined): void {
    // Skipped while an edit waits to be written, which this would revert.
    if (song() !== known) return;
    if (stored && !isSameSong(stored, song())) arranger.receive(stored);
    known = song();
    if (stored && deleted === arranger && isBlank()) show(arranger);
    if (!stored && isStored && own.arranger === arranger) {
      show(emptySong());
      deleted = arranger;
    }
    isStored = stored !== undefined;
  }

  /** One at a time, so that a read never overtakes a write. */
  function inTurn(work: () => Promise<unknown>): void {
    turn = turn.then(async () => void (await work()));
  }
  const writeEdits = () => inTurn(async () => song() !== known && save(() => write(song())));
  writeEdits();
  subscribe(arranger.history.state, writeEdits);
  watchStored(
    () => readSong(id),
    () => inTurn(() => save(async () => takeIn(await readSong(id)), true)),
  );
  opened.set(id, arranger);
  return arranger;
}

/** An empty song is not stored until its first edit. */
const emptySong = () => follow(createArranger(newSongId(), EMPTY_SONG), EMPTY_SONG);

const storedSong = (id: string, song: Song) =>
  opened.get(id) ?? follow(createArranger(id, song), song);

function open(arranger: Arranger): void {
  show(arranger);
  void markLast(arranger.id);
}

export const openEmptySong = () => open(emptySong());

export const openStoredSong = (id: string, song: Song) => open(storedSong(id, song));

/** An import or a copy is a song of its own, so it never overwrites one. */
export const openNewSong = (song: Song) => open(follow(createArranger(newSongId(), song)));

/** Does nothing if this tab already has a song open. */
export async function openLastSong(): Promise<void> {
  const last = isBlank() ? await readOrSkip(readLastSong) : undefined;
  if (last && isBlank()) show(storedSong(last.id, last));
  else if (!own.arranger) show(emptySong());
}

/** Saves a linked song as the player's own, with its undo history. If saving fails, it stays a visit. */
export async function keepVisit(visit: Arranger): Promise<void> {
  const song = visit.song();
  if (await save(() => addSong(visit.id, song))) open(opened.get(visit.id) ?? follow(visit, song));
}

/** Edits of a song. None deletes a note unasked. */
import { clamp } from "#engine/shared/numbers.ts";
import { beatAtTick, snap, tickAtBeat } from "./beats.ts";
import { DEGREE_COUNT } from "./shawzin.ts";
import {
  LAST_TICK,
  lastTickOf,
  type Note,
  noteKey,
  notesOf,
  type Song,
  sortNotes,
  strumsOf,
} from "./song.ts";

/** The editor's state, which each edit takes and returns. */
export interface Edit {
  song: Song;
  selection: readonly Note[];
  /** Unselected notes in the same cells as selected ones. They stay when the selection moves on. */
  covered?: readonly Note[];
}

/** How far notes move: in time, and in rows of the roll. */
export interface Offset {
  ticks: number;
  rows: number;
}

/** The same in lines of the grid. */
export interface Nudge {
  lines: number;
  rows: number;
}

export function without(notes: readonly Note[], removed: readonly Note[]): Note[] {
  const keys = new Set(removed.map(noteKey));
  return notes.filter((note) => !keys.has(noteKey(note)));
}

const unselected = ({ song, selection, covered = [] }: Edit) =>
  without(notesOf(song.strums), without(selection, covered));

/** Replaces the selected notes with `added`, which become the selection. */
export function replaceNotes(from: Edit, added: readonly Note[]): Edit {
  const others = unselected(from);
  const selection = sortNotes(added.filter(({ tick }) => tick <= LAST_TICK));
  const keys = new Set(selection.map(noteKey));
  return {
    song: { ...from.song, strums: strumsOf([...others, ...selection]) },
    selection,
    covered: others.filter((note) => keys.has(noteKey(note))),
  };
}

export const addNotes = (song: Song, notes: readonly Note[]) =>
  replaceNotes({ song, selection: [] }, notes);

/** As much of the offset as keeps the notes' shape: none leaves the song, and no note becomes a chord. */
function limitOffset(notes: readonly Note[], offset: Offset): Offset {
  let { ticks, rows } = offset;
  for (const { tick, fingering } of notes) {
    const row = fingering % DEGREE_COUNT;
    ticks = clamp(ticks, -tick, LAST_TICK - tick);
    rows = clamp(rows, -row, DEGREE_COUNT - 1 - row);
  }
  return { ticks, rows };
}

export function shifted(notes: readonly Note[], offset: Offset): Note[] {
  const { ticks, rows } = limitOffset(notes, offset);
  return notes.map(({ tick, fingering }) => ({ tick: tick + ticks, fingering: fingering + rows }));
}

export const moveNotes = (from: Edit, offset: Offset) =>
  replaceNotes(from, shifted(from.selection, offset));

/** Along the grid: the first of the notes lands on a line, and the rest keep their distance. */
export function nudgeNotes(from: Edit, by: Nudge, step: number): Edit {
  const first = from.selection[0]?.tick ?? 0;
  const ticks = by.lines ? snap(first, step, by.lines) - first : 0;
  return moveNotes(from, { ticks, rows: by.rows });
}

/** A drag that stays within half a cell keeps the timing, so a note off the grid can change its pitch alone. */
export const dragOffset = (held: Note, { ticks, rows }: Offset, step: number): Offset => ({
  ticks: Math.abs(ticks) < step / 2 ? 0 : snap(held.tick + ticks, step) - held.tick,
  rows,
});

/** The first of the notes lands on `tick`. */
export const pasteNotes = (song: Song, notes: readonly Note[], tick: number) =>
  addNotes(song, shifted(notes, { ticks: tick - (notes[0]?.tick ?? 0), rows: 0 }));

/** A copy that starts one line of the grid after the last of the notes. */
export const repeatNotes = (song: Song, notes: readonly Note[], step: number) =>
  pasteNotes(song, notes, snap(lastTickOf(notes), step, 1));

/** Snaps notes to the grid. If several would land in one cell, only the nearest moves. */
export function quantise(from: Edit, step: number): Edit {
  const taken = new Set(unselected(from).map(noteKey));
  const distance = ({ tick }: Note) => Math.abs(snap(tick, step) - tick);
  const nearestFirst = from.selection.toSorted((one, other) => distance(one) - distance(other));
  return replaceNotes(
    from,
    nearestFirst.map((note) => {
      const onLine = { ...note, tick: snap(note.tick, step) };
      if (taken.has(noteKey(onLine)) || onLine.tick > LAST_TICK) return note;
      taken.add(noteKey(onLine));
      return onLine;
    }),
  );
}

/**
 * Faster or slower, with each note on the beat that it had, or a tick after the last of its row.
 * Undefined if the song would be too long.
 */
export function playAtTempo(song: Song, tempo: number): Song | undefined {
  const firstFree: number[] = [];
  const notes = notesOf(song.strums).map(({ tick: before, fingering }) => {
    const onBeat = tickAtBeat(beatAtTick(before, song.tempo, [2, 4, 3]), tempo);
    const tick = Math.max(onBeat, firstFree[fingering] ?? 0);
    firstFree[fingering] = tick + 1;
    return { tick, fingering };
  });
  const strums = strumsOf(notes);
  return lastTickOf(strums) > LAST_TICK ? undefined : { ...song, tempo, strums };
}

const isBetween = (value: number, one: number, other: number) =>
  value >= Math.min(one, other) && value <= Math.max(one, other);

/** The notes in the box between two corners. */
export const notesBetween = (notes: readonly Note[], from: Note, to: Note) =>
  notes.filter(
    ({ tick, fingering }) =>
      isBetween(tick, from.tick, to.tick) && isBetween(fingering, from.fingering, to.fingering),
  );

/** The note in a cell of the grid, if there is one. */
export const noteInCell = (notes: readonly Note[], cell: Note, step: number) =>
  notes.find(
    ({ tick, fingering }) =>
      fingering === cell.fingering && snap(tick, step) === snap(cell.tick, step),
  );

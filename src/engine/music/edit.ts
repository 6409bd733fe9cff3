/** Edits of a song. Each returns the new song and the notes that it leaves selected. */
import { clamp } from "../numbers.ts";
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

export interface Edit {
  song: Song;
  selection: readonly Note[];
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

function without(notes: readonly Note[], removed: readonly Note[]): Note[] {
  const keys = new Set(removed.map(noteKey));
  return notes.filter((note) => !keys.has(noteKey(note)));
}

export function replaceNotes(song: Song, removed: readonly Note[], added: readonly Note[]): Edit {
  const selection = sortNotes(added.filter(({ tick }) => tick <= LAST_TICK));
  const strums = strumsOf([...without(notesOf(song.strums), removed), ...selection]);
  return { song: { ...song, strums }, selection };
}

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

export const moveNotes = (song: Song, notes: readonly Note[], offset: Offset) =>
  replaceNotes(song, notes, shifted(notes, offset));

/** Along the grid: the first of the notes lands on a line, and the rest keep their distance. */
export function nudgeNotes(song: Song, notes: readonly Note[], by: Nudge, step: number): Edit {
  const first = notes[0]?.tick ?? 0;
  const ticks = by.lines ? snap(first, step, by.lines) - first : 0;
  return moveNotes(song, notes, { ticks, rows: by.rows });
}

/** A drag that stays within half a cell keeps the timing, so a note off the grid can change its pitch alone. */
export const dragOffset = (held: Note, { ticks, rows }: Offset, step: number): Offset => ({
  ticks: Math.abs(ticks) < step / 2 ? 0 : snap(held.tick + ticks, step) - held.tick,
  rows,
});

/** The first of the notes lands on `tick`. */
export const pasteNotes = (song: Song, notes: readonly Note[], tick: number) =>
  replaceNotes(song, [], shifted(notes, { ticks: tick - (notes[0]?.tick ?? 0), rows: 0 }));

/** A copy that starts one line of the grid after the last of the notes. */
export const repeatNotes = (song: Song, notes: readonly Note[], step: number) =>
  pasteNotes(song, notes, snap(lastTickOf(notes), step, 1));

export const quantise = (song: Song, notes: readonly Note[], step: number) =>
  replaceNotes(
    song,
    notes,
    notes.map((note) => ({ ...note, tick: snap(note.tick, step) })),
  );

/** Faster or slower, with each note on the beat that it had. Undefined if the song would be too long. */
export function playAtTempo(song: Song, tempo: number): Song | undefined {
  const notes = notesOf(song.strums).map(({ tick, fingering }) => ({
    tick: tickAtBeat(beatAtTick(tick, song.tempo, [2, 4, 3]), tempo),
    fingering,
  }));
  return lastTickOf(notes) > LAST_TICK ? undefined : { ...song, tempo, strums: strumsOf(notes) };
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

import { groupBy } from "#engine/shared/lists.ts";
import {
  FINGERING_COUNT,
  fingeringOf,
  fretsOf,
  isChord,
  pitchesOf,
  type Scale,
  STRINGS,
  stringOf,
} from "./shawzin.ts";

export const TICKS_PER_SECOND = 16;
/** Half an hour. A song may be far longer than the game takes, to be split later. */
export const LAST_TICK = 30 * 60 * TICKS_PER_SECOND;
/** The game's metronome. */
export const USUAL_TEMPO = 120;
export const TEMPO_RANGE = { min: 30, max: 300 };

/** One event of a song code, which the game counts as one note. `frets` and `strings` are masks. */
export interface Strum {
  tick: number;
  frets: number;
  strings: number;
}

/** A song holds the code's own strums, so a song that is not edited is written back exactly. */
export interface Song {
  name: string;
  scale: Scale;
  /** Beats a minute, for the grid and the metronome. A code has none. */
  tempo: number;
  /** In time order. */
  strums: readonly Strum[];
}

export const EMPTY_SONG: Song = { name: "", scale: "major", tempo: USUAL_TEMPO, strums: [] };

/** One string of a strum: what the piano roll shows and edits. */
export interface Note {
  tick: number;
  fingering: number;
}

/** A pitch at a time, whether or not a Shawzin can play it. */
export interface Tone {
  tick: number;
  pitch: number;
}

export const noteKey = ({ tick, fingering }: Note) => tick * FINGERING_COUNT + fingering;

export const lastTickOf = (events: readonly { tick: number }[]) => events.at(-1)?.tick ?? 0;

/** Sorts by time and then by fingering, and drops duplicates. */
export const sortNotes = (notes: readonly Note[]) =>
  notes
    .toSorted((one, other) => noteKey(one) - noteKey(other))
    .filter((note, index, all) => index === 0 || noteKey(note) !== noteKey(all[index - 1]));

export function notesOf(strums: readonly Strum[]): Note[] {
  const notes: Note[] = [];
  for (const { tick, frets, strings } of strums)
    for (const string of STRINGS)
      if (strings & (1 << string)) notes.push({ tick, fingering: fingeringOf(frets, string) });
  return sortNotes(notes);
}

/** Notes on the same tick and frets become one strum. */
export function strumsOf(notes: readonly Note[]): Strum[] {
  const strums: Strum[] = [];
  for (const { tick, fingering } of sortNotes(notes)) {
    const [frets, strings] = [fretsOf(fingering), 1 << stringOf(fingering)];
    const last = strums.at(-1);
    if (last?.tick === tick && last.frets === frets) last.strings |= strings;
    else strums.push({ tick, frets, strings });
  }
  return strums;
}

/** Low to high. With chord frets, only the top string sounds. */
export function soundOf(scale: Scale, strum: Strum): number[] {
  const fingerings = notesOf([strum]).map(({ fingering }) => fingering);
  const sounding = fingerings.some(isChord) ? fingerings.slice(-1) : fingerings;
  return sounding.flatMap((fingering) => pitchesOf(scale, fingering));
}

export const tonesOf = ({ scale, strums }: Pick<Song, "scale" | "strums">): Tone[] =>
  strums.flatMap((strum) => soundOf(scale, strum).map((pitch) => ({ tick: strum.tick, pitch })));

/** Like `tonesOf`, but with the chords that share a strum with a higher one, which the game leaves silent. */
export const writtenTonesOf = ({ scale, strums }: Song): Tone[] =>
  notesOf(strums).flatMap(({ tick, fingering }) =>
    pitchesOf(scale, fingering).map((pitch) => ({ tick, pitch })),
  );

/** Events that are in time order, in groups that share a tick. */
export const byTick = <Event extends { tick: number }>(events: readonly Event[]) =>
  groupBy(events, ({ tick }) => tick);

export const areSameStrums = (one: readonly Strum[], other: readonly Strum[]) =>
  one.length === other.length &&
  one.every(
    ({ tick, frets, strings }, at) =>
      tick === other[at].tick && frets === other[at].frets && strings === other[at].strings,
  );

export const isSameSong = (one: Song, other: Song) =>
  one.name === other.name &&
  one.scale === other.scale &&
  one.tempo === other.tempo &&
  areSameStrums(one.strums, other.strums);

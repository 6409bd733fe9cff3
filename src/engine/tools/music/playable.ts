/** Finds and fixes what the game cannot play: clashing notes, and songs that are too long. */
import { fretsOf, isChord } from "./shawzin.ts";
import {
  byTick,
  LAST_TICK,
  lastTickOf,
  type Note,
  noteKey,
  notesOf,
  type Song,
  type Strum,
  strumsOf,
  TICKS_PER_SECOND,
} from "./song.ts";

/** The limits of the game's recorder. Sources disagree on whether an import may go past them. */
export const GAME_LIMITS = { notes: 1000, ticks: 4 * 60 * TICKS_PER_SECOND, fewestNotes: 6 };

/** One hand holds one set of frets, and a chord takes the whole instrument. */
export const canShareTick = (one: number, other: number) =>
  !isChord(one) && fretsOf(one) === fretsOf(other);

/** The notes that share a tick with one that they cannot be played with. */
export const clashingNotes = (notes: readonly Note[]) =>
  byTick(notes)
    .filter((group) =>
      group.some((note, index) => index > 0 && !canShareTick(group[0].fingering, note.fingering)),
    )
    .flat();

/** Moves each clashing note to the next tick that can take it. The highest keeps its place. */
export function spreadClashes(song: Song): Song {
  const notes = notesOf(song.strums);
  const groups = byTick(notes);
  const holders = new Map(groups.map((group) => [group[0].tick, group[group.length - 1]]));
  const taken = new Set(notes.map(noteKey));
  function place(note: Note): Note {
    for (let { tick } = note; tick <= LAST_TICK; tick++) {
      const moved = { ...note, tick };
      if (tick > note.tick && taken.has(noteKey(moved))) continue;
      const holder = holders.get(tick) ?? note;
      holders.set(tick, holder);
      if (holder === note || canShareTick(holder.fingering, note.fingering)) {
        taken.add(noteKey(moved));
        return moved;
      }
    }
    return note;
  }
  return { ...song, strums: strumsOf(groups.flatMap((group) => group.toReversed().map(place))) };
}

export const isPastLimits = (strums: readonly Strum[]) =>
  strums.length > GAME_LIMITS.notes || lastTickOf(strums) > GAME_LIMITS.ticks;

export const fromZero = (strums: readonly Strum[]) =>
  strums.map((strum) => ({ ...strum, tick: strum.tick - strums[0].tick }));

/** How many strums the first part takes: it ends at the longest pause in the last tenth that fits. */
function firstPartLength(strums: readonly Strum[]): number {
  const fitting = strums.findIndex(
    ({ tick }, index) => index >= GAME_LIMITS.notes || tick > GAME_LIMITS.ticks,
  );
  if (fitting < 0) return strums.length;
  const leavingEnough = strums.length - GAME_LIMITS.fewestNotes;
  const canLeaveEnough =
    leavingEnough >= GAME_LIMITS.fewestNotes &&
    lastTickOf(strums) - strums[leavingEnough].tick <= GAME_LIMITS.ticks;
  const most = canLeaveEnough ? Math.min(fitting, leavingEnough) : fitting;
  const pauseBefore = (index: number) => strums[index].tick - strums[index - 1].tick;
  let best = most;
  for (let length = most - 1; length >= most * 0.9; length--)
    if (pauseBefore(length) > pauseBefore(best)) best = length;
  return best;
}

/** Parts within the game's limits, each starting with its first note. */
export function splitSong(song: Song): Song[] {
  const parts: Song[] = [];
  for (let rest = fromZero(song.strums); rest.length > 0; ) {
    const length = firstPartLength(rest);
    parts.push({ ...song, strums: rest.slice(0, length) });
    rest = fromZero(rest.slice(length));
  }
  return parts;
}

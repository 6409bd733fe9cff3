/** One open song: its undo history, selection, view and player, and every edit that a control can ask for. */
import { createContext, use } from "react";
import { proxy, ref, useSnapshot } from "valtio";
import { gridStep } from "#engine/music/beats.ts";
import {
  type Edit,
  type Nudge,
  nudgeNotes,
  pasteNotes,
  quantise,
  repeatNotes,
  replaceNotes,
} from "#engine/music/edit.ts";
import { clashingNotes } from "#engine/music/playable.ts";
import { pitchesOf } from "#engine/music/shawzin.ts";
import { type Note, noteKey, notesOf, type Song } from "#engine/music/song.ts";
import { clamp } from "#engine/numbers.ts";
import { createHistory } from "../loadout/history.ts";
import { createPlayer } from "./sound/player.ts";
import { sound } from "./sound/speaker.ts";

export type Tool = "draw" | "select" | "erase";

/** Pixels a tick. */
export const ZOOM = { min: 1, usual: 8, max: 40, factor: 1.5 };

/** It outlives a song, so notes can be copied from one to another. */
export const copied = proxy({ notes: ref<readonly Note[]>([]) });

const keysOf = (notes: readonly Note[]) => ref(new Set(notes.map(noteKey)));

function stepOf(song: Song) {
  const notes = notesOf(song.strums);
  return { song, notes, clashes: keysOf(clashingNotes(notes)) };
}

export type Arranger = ReturnType<typeof createArranger>;

export function createArranger(id: string, first: Song) {
  const history = createHistory(stepOf(first));
  const view = proxy({
    tool: "draw" as Tool,
    zoom: ZOOM.usual,
    /** Lines of the grid in a beat. Without any, notes go on any tick. */
    division: 2 as number | undefined,
    selection: keysOf([]),
    /** The keyboard's row. Its column is the player's cursor. */
    row: history.present().notes[0]?.fingering ?? 0,
  });

  const song = () => history.present().song;
  const notes = () => history.present().notes;
  const step = () => gridStep(song().tempo, view.division);
  const selected = () => notes().filter((note) => view.selection.has(noteKey(note)));
  const player = createPlayer(song);
  const change = (next: Song, gesture?: unknown) => history.push(stepOf(next), gesture);
  const hear = (fingering: number) => sound(pitchesOf(song().scale, fingering));

  function select(chosen: readonly Note[]): void {
    view.selection = keysOf(chosen);
  }

  function apply(edit: Edit, gesture?: unknown): void {
    change(edit.song, gesture);
    select(edit.selection);
  }

  /** With no notes it does nothing, which would otherwise be a step to undo. */
  function applyTo(chosen: readonly Note[], edit: (chosen: readonly Note[]) => Edit): void {
    if (chosen.length > 0) apply(edit(chosen));
  }

  function add(note: Note, gesture?: unknown): void {
    hear(note.fingering);
    apply(replaceNotes(song(), [], [note]), gesture);
  }

  return {
    id,
    history,
    view,
    player,
    song,
    notes,
    step,
    selected,
    change,
    apply,
    select,
    hear,
    add,
    remove: (chosen = selected()) => applyTo(chosen, (all) => replaceNotes(song(), all, [])),
    nudge: (by: Nudge) => applyTo(selected(), (all) => nudgeNotes(song(), all, by, step())),
    repeat: () => applyTo(selected(), (all) => repeatNotes(song(), all, step())),
    paste: () => applyTo(copied.notes, (all) => pasteNotes(song(), all, player.state.tick)),
    copy(): void {
      if (selected().length > 0) copied.notes = ref(selected());
    },
    /** The selection, or else the whole song. */
    quantise: () =>
      applyTo(selected().length > 0 ? selected() : notes(), (all) => quantise(song(), all, step())),
    /** Sounds a string, and writes it down while recording. A take is undone as one. */
    pluck(fingering: number): void {
      const tick = player.recordingTick();
      if (tick === undefined) hear(fingering);
      else add({ tick, fingering }, player.take());
    },
    zoomBy(factor: number): void {
      view.zoom = clamp(view.zoom * factor, ZOOM.min, ZOOM.max);
    },
  };
}

export const ArrangerContext = createContext<Arranger | undefined>(undefined);

/** The arranger and its present song. The component renders again with each edit. */
export function useArranger() {
  const arranger = use(ArrangerContext);
  if (!arranger) throw new Error("No song is open");
  const { steps, position } = useSnapshot(arranger.history.state, { sync: true });
  return { arranger, ...steps[position] };
}

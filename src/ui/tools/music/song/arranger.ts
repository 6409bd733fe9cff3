/** One open song: its undo history, selection, view and player, and every edit that a control can ask for. */
import { plural } from "@lingui/core/macro";
import { createContext, use } from "react";
import { proxy, ref } from "valtio";
import { clamp } from "#engine/shared/numbers.ts";
import { gridStep, snap } from "#engine/tools/music/beats.ts";
import {
  addNotes,
  type Edit,
  moveNotes,
  type Nudge,
  nudgeNotes,
  type Offset,
  pasteNotes,
  quantise,
  repeatNotes,
  replaceNotes,
  without,
} from "#engine/tools/music/edit.ts";
import { changeBetween } from "#engine/tools/music/merge.ts";
import { clashingNotes } from "#engine/tools/music/playable.ts";
import { pitchesOf } from "#engine/tools/music/shawzin.ts";
import { type Note, noteKey, notesOf, type Song } from "#engine/tools/music/song.ts";
import { showToast } from "#ui/shared/toasts.ts";
import { createHistory, useHistory } from "#ui/shared/undo/history.ts";
import { createPlayer } from "../sound/player.ts";
import { sound } from "../sound/speaker.ts";

export type Tool = "draw" | "select" | "erase";

/** In pixels per tick. */
export const ZOOM = { min: 1, usual: 8, max: 40, factor: 1.5 };

/** The clipboard. It is shared between songs, so notes can be copied from one to another. */
export const copied = proxy({ notes: ref<readonly Note[]>([]) });

const keysOf = (notes: readonly Note[]) => ref(new Set(notes.map(noteKey)));

function stepOf(edit: Edit) {
  const notes = notesOf(edit.song.strums);
  return { song: edit.song, edit, notes, clashes: keysOf(clashingNotes(notes)) };
}

const reportOffGrid = (count: number) =>
  showToast({
    text: plural(count, {
      one: "# note stays off the grid: another has its place. Try a finer grid.",
      other: "# notes stay off the grid: others have their places. Try a finer grid.",
    }),
  });

export type Arranger = ReturnType<typeof createArranger>;

export function createArranger(id: string, first: Song) {
  const history = createHistory(stepOf({ song: first, selection: [] }));
  const view = proxy({
    tool: "draw" as Tool,
    zoom: ZOOM.usual,
    /** Grid lines per beat. Undefined means no grid. */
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
  const hear = (fingering: number) => sound(pitchesOf(song().scale, fingering));

  function select(chosen: readonly Note[]): void {
    view.selection = keysOf(chosen);
  }

  /** The edit to continue from. It keeps the notes hidden under the selection only while the selection is unchanged. */
  function selecting(selection: readonly Note[] = selected()): Edit {
    const { edit } = history.present();
    const isSame =
      edit.selection.length === selection.length && without(selection, edit.selection).length === 0;
    return isSame ? edit : { song: song(), selection };
  }

  function change(next: Song, gesture?: unknown): void {
    const kept = next.strums === song().strums ? history.present().edit : { selection: [] };
    history.push(stepOf({ ...kept, song: next }), gesture);
  }

  function apply(edit: Edit, gesture?: unknown): void {
    history.push(stepOf(edit), gesture);
    select(edit.selection);
  }

  /** Does nothing without notes, so that no empty step enters the undo history. */
  function applyTo(chosen: readonly Note[], edit: (from: Edit) => Edit): void {
    if (chosen.length > 0) apply(edit(selecting(chosen)));
  }

  function add(note: Note, gesture?: unknown): void {
    hear(note.fingering);
    apply({ ...addNotes(song(), [note]), covered: [] }, gesture);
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
    selecting,
    change,
    select,
    hear,
    add,
    /** Takes in a change from another tab or device. It is applied to every step, so that Undo does not revert it. */
    receive(changed: Song): void {
      const make = changeBetween(song(), changed);
      history.rewrite(({ edit }) => stepOf({ ...edit, song: make(edit.song) }));
    },
    remove: (chosen = selected()) => applyTo(chosen, (from) => replaceNotes(from, [])),
    move: (offset: Offset) => applyTo(selected(), (from) => moveNotes(from, offset)),
    nudge: (by: Nudge) => applyTo(selected(), (from) => nudgeNotes(from, by, step())),
    repeat: () => applyTo(selected(), (from) => repeatNotes(song(), from.selection, step())),
    paste: () => applyTo(copied.notes, () => pasteNotes(song(), copied.notes, player.state.tick)),
    copy(): void {
      if (selected().length > 0) copied.notes = ref(selected());
    },
    /** Snaps the selection to the grid, or the whole song if nothing is selected. */
    quantise(): void {
      applyTo(selected().length > 0 ? selected() : notes(), (from) => quantise(from, step()));
      const count = selected().filter(({ tick }) => tick !== snap(tick, step())).length;
      if (count > 0) reportOffGrid(count);
    },
    /** Plays a string, and adds the note while recording. One Undo removes the whole recording. */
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
  return { arranger, ...useHistory(arranger.history).step };
}

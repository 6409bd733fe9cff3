import { type KeyboardEvent, useRef } from "react";
import { clamp } from "#engine/shared/numbers.ts";
import { snap } from "#engine/tools/music/beats.ts";
import { type Nudge, noteInCell, notesBetween } from "#engine/tools/music/edit.ts";
import { FINGERING_COUNT } from "#engine/tools/music/shawzin.ts";
import { LAST_TICK, lastTickOf, type Note } from "#engine/tools/music/song.ts";
import { type Arranger, ZOOM } from "../song/arranger.ts";

const ARROWS: Record<string, Nudge | undefined> = {
  ArrowLeft: { lines: -1, rows: 0 },
  ArrowRight: { lines: 1, rows: 0 },
  ArrowUp: { lines: 0, rows: 1 },
  ArrowDown: { lines: 0, rows: -1 },
};

type Commands = Record<string, (() => void) | undefined>;

/** Keyboard control of the roll. Keys act on the caret, which is the cell at the cursor in the current row. */
export function useRollKeys(arranger: Arranger) {
  const { view, player } = arranger;
  /** Where a selection with Shift began. */
  const anchor = useRef<Note>(undefined);
  const caret = (): Note => ({ tick: player.state.tick, fingering: view.row });
  const noteAtCaret = () => noteInCell(arranger.notes(), caret(), arranger.step());

  function moveCaret({ lines, rows }: Nudge): void {
    view.row = clamp(view.row + rows, 0, FINGERING_COUNT - 1);
    if (lines) player.seek(Math.min(LAST_TICK, snap(player.state.tick, arranger.step(), lines)));
  }

  function arrow(by: Nudge, { shiftKey, altKey }: KeyboardEvent): void {
    anchor.current = shiftKey ? (anchor.current ?? caret()) : undefined;
    moveCaret(by);
    const note = noteAtCaret();
    if (altKey) arranger.nudge(by);
    else if (anchor.current)
      arranger.select(notesBetween(arranger.notes(), anchor.current, caret()));
    else arranger.select(note ? [note] : []);
  }

  function toggleNote(): void {
    const note = noteAtCaret();
    if (note) arranger.remove([note]);
    else arranger.add({ ...caret(), tick: snap(player.state.tick, arranger.step()) });
  }

  const zoomIn = () => arranger.zoomBy(ZOOM.factor);
  const plain: Commands = {
    enter: toggleNote,
    " ": player.togglePlaying,
    delete: arranger.remove,
    backspace: arranger.remove,
    escape: () => arranger.select([]),
    home: () => player.seek(0),
    end: () => player.seek(lastTickOf(arranger.notes())),
    q: arranger.quantise,
    "+": zoomIn,
    "=": zoomIn,
    "-": () => arranger.zoomBy(1 / ZOOM.factor),
  };
  const withControl: Commands = {
    a: () => arranger.select(arranger.notes()),
    c: arranger.copy,
    v: arranger.paste,
    d: arranger.repeat,
    x() {
      arranger.copy();
      arranger.remove();
    },
  };

  return (event: KeyboardEvent) => {
    const by = ARROWS[event.key];
    const command = (event.ctrlKey || event.metaKey ? withControl : plain)[event.key.toLowerCase()];
    if (!by && !command) return;
    event.preventDefault();
    if (by) return arrow(by, event);
    anchor.current = undefined;
    command?.();
  };
}

import { type PointerEvent, useRef, useState } from "react";
import { clamp } from "#engine/shared/numbers.ts";
import { snap } from "#engine/tools/music/beats.ts";
import { dragOffset, notesBetween, type Offset } from "#engine/tools/music/edit.ts";
import { FINGERING_COUNT } from "#engine/tools/music/shawzin.ts";
import { type Note, noteKey } from "#engine/tools/music/song.ts";
import type { Arranger } from "../song/arranger.ts";

/** Pixels that the pointer may move and still count as a tap. */
const TAP_SLACK = 6;

type Pointer = PointerEvent<HTMLElement>;

interface Press {
  x: number;
  y: number;
  /** Its tick is not rounded. */
  at: Note;
  note?: Note;
  /** The selection that a dragged box adds to. */
  kept: readonly Note[];
}

/** A drag in progress. The song changes only when it ends. */
type Drag = { offset: Offset } | { box: [from: Note, to: Note] };

/** Taps and drags on the roll. Where `touch-action` allows it, a touch drag scrolls instead. */
export function useRollPointer(arranger: Arranger) {
  const { view } = arranger;
  const press = useRef<Press>(undefined);
  const [drag, setDrag] = useState<Drag>();
  const isSelected = (note: Note) => view.selection.has(noteKey(note));

  function placeOf({ currentTarget, clientX, clientY }: Pointer): Note {
    const { left, bottom, height } = currentTarget.getBoundingClientRect();
    const row = Math.floor(((bottom - clientY) / height) * FINGERING_COUNT);
    return { tick: (clientX - left) / view.zoom, fingering: clamp(row, 0, FINGERING_COUNT - 1) };
  }

  function dragOf({ x, y, at, note }: Press, event: Pointer): Drag | undefined {
    if (!drag && Math.hypot(event.clientX - x, event.clientY - y) < TAP_SLACK) return undefined;
    const to = placeOf(event);
    if (!note) return { box: [at, to] };
    const moved = { ticks: to.tick - at.tick, rows: to.fingering - at.fingering };
    return { offset: dragOffset(note, moved, arranger.step()) };
  }

  function tapNote(note: Note, { shiftKey, pointerType }: Pointer): void {
    arranger.hear(note.fingering);
    const addsUp = shiftKey || (view.tool === "select" && pointerType !== "mouse");
    const others = addsUp ? arranger.selected().filter((other) => other !== note) : [];
    arranger.select(addsUp && isSelected(note) ? others : [...others, note]);
  }

  function tap({ at, note, kept }: Press, event: Pointer): void {
    const step = arranger.step();
    const cell = { ...at, tick: snap(at.tick - step / 2, step) };
    view.row = at.fingering;
    if (view.tool === "erase") arranger.remove(note ? [note] : []);
    else if (note) tapNote(note, event);
    else if (view.tool === "draw") arranger.add(cell);
    else {
      arranger.select(kept);
      arranger.player.seek(cell.tick);
    }
  }

  const isScrolling = ({ note }: Press, { pointerType }: Pointer) =>
    pointerType === "touch" && view.tool !== "select" && !(note && isSelected(note));

  function end(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  const handlers = {
    onPointerDown(event: Pointer): void {
      // A second finger makes it a pinch.
      end();
      if (!event.isPrimary || event.button !== 0) return;
      const key = Number((event.target as HTMLElement).dataset.key);
      const note = arranger.notes().find((other) => noteKey(other) === key);
      const kept = event.shiftKey ? arranger.selected() : [];
      press.current = { x: event.clientX, y: event.clientY, at: placeOf(event), note, kept };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: Pointer): void {
      const pressed = press.current;
      const next = pressed && dragOf(pressed, event);
      if (!next || isScrolling(pressed, event)) return;
      if ("box" in next)
        arranger.select([...pressed.kept, ...notesBetween(arranger.notes(), ...next.box)]);
      else if (pressed.note && !isSelected(pressed.note)) arranger.select([pressed.note]);
      setDrag(next);
    },
    onPointerUp(event: Pointer): void {
      const pressed = press.current;
      if (!pressed) return;
      const last = dragOf(pressed, event);
      end();
      if (!last) tap(pressed, event);
      else if (isScrolling(pressed, event)) return;
      else if ("box" in last && view.tool === "erase") arranger.remove();
      else if ("offset" in last && (last.offset.ticks || last.offset.rows))
        arranger.move(last.offset);
    },
    onPointerCancel: end,
  };
  return { drag, handlers };
}

import { useLingui } from "@lingui/react/macro";
import { type RefObject, useEffect, useRef } from "react";
import { subscribe, useSnapshot } from "valtio";
import { subscribeKey } from "valtio/utils";
import { noteInCell } from "#engine/tools/music/edit.ts";
import { FINGERING_COUNT } from "#engine/tools/music/shawzin.ts";
import { useArranger } from "../song/arranger.ts";
import { describeFingering, describePitches, formatTick } from "../song/labels.ts";

/** Pixels left visible before the cursor when the roll scrolls on. */
const LEAD = 24;

export const rowBottom = (fingering: number) => `${(100 * fingering) / FINGERING_COUNT}%`;

/** Moves on every frame without React, and scrolls the roll when it reaches the edge. */
export function Cursor({ roll }: { roll: RefObject<HTMLElement | null> }) {
  const { view, player } = useArranger().arranger;
  const { row } = useSnapshot(view);
  const line = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let frame = 0;
    function place(): number {
      const x = player.position() * view.zoom;
      line.current?.style.setProperty("translate", `${x}px`);
      return x;
    }
    function follow(): void {
      const labelsWidth = line.current?.parentElement?.offsetLeft ?? 0;
      const { scrollLeft = 0, clientWidth = 0 } = roll.current ?? {};
      const x = place();
      if (x < scrollLeft || x > scrollLeft + clientWidth - labelsWidth - 2 * LEAD)
        roll.current?.scrollTo({ left: x - LEAD });
      frame = player.state.mode === "stopped" ? 0 : requestAnimationFrame(follow);
    }
    place();
    const stops = [
      subscribe(player.state, () => frame || follow()),
      subscribeKey(view, "zoom", place),
      () => cancelAnimationFrame(frame),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [roll, view, player]);

  // The notes are at the bottom, below the chords.
  useEffect(() => {
    roll.current?.scrollTo({ top: roll.current.scrollHeight });
  }, [roll]);

  // Not scrollIntoView, which would scroll the page too.
  useEffect(() => {
    const [element, height] = [roll.current, line.current?.offsetHeight];
    if (!element || !height) return;
    const rowHeight = height / FINGERING_COUNT;
    const top = height - (row + 1) * rowHeight;
    const room = element.clientHeight - (element.scrollHeight - height) - rowHeight;
    if (top < element.scrollTop) element.scrollTop = top;
    else if (top > element.scrollTop + room) element.scrollTop = top - room;
  }, [roll, row]);

  return (
    <div ref={line} className="roll-cursor">
      <div className="roll-caret" style={{ bottom: rowBottom(row) }} />
    </div>
  );
}

/** Tells a screen reader where the caret is. */
export function CaretStatus() {
  const { t } = useLingui();
  const { arranger, song, notes } = useArranger();
  const { row } = useSnapshot(arranger.view);
  const player = useSnapshot(arranger.player.state);
  function describe(tick: number): string {
    const hasNote = noteInCell(notes, { tick, fingering: row }, arranger.step());
    const place = [describePitches(song.scale, row), describeFingering(row), formatTick(tick, 2)];
    return [hasNote ? t`Has a note` : t`No note`, ...place].join(" · ");
  }
  return (
    <p className="visually-hidden" aria-live="polite">
      {player.mode === "stopped" && describe(player.tick)}
    </p>
  );
}

import { useRoomAbove } from "./use-room-above.ts";
import "./roll.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { type CSSProperties, memo, type PointerEvent, useId, useRef } from "react";
import { useSnapshot } from "valtio";
import { BEATS_PER_BAR, gridStep, snap, ticksPerBar } from "#engine/tools/music/beats.ts";
import { shifted } from "#engine/tools/music/edit.ts";
import {
  FINGERING_COUNT,
  fretsOf,
  pitchesOf,
  pitchName,
  type Scale,
  stringOf,
} from "#engine/tools/music/shawzin.ts";
import { LAST_TICK, lastTickOf, type Note, noteKey } from "#engine/tools/music/song.ts";
import { useArranger } from "../song/arranger.ts";
import { FretMark, fretColour } from "../song/fret-mark.tsx";
import { formatTick } from "../song/labels.ts";
import { CaretStatus, Cursor, rowBottom } from "./cursor.tsx";
import { useRollKeys } from "./use-roll-keys.ts";
import { useRollPointer } from "./use-roll-pointer.ts";
import { useRollView } from "./use-roll-view.ts";

/** Below these widths in pixels, grid lines and bar labels are left out. */
const NARROWEST = { cell: 6, labelledBar: 56 };

const ROWS = Array.from({ length: FINGERING_COUNT }, (_, index) => FINGERING_COUNT - 1 - index);
const ROW_COLOURS = ROWS.toReversed().map((fingering) => fretColour(fretsOf(fingering)));

const RowLabels = memo(({ scale }: { scale: Scale }) => (
  <div className="roll-labels" aria-hidden>
    {ROWS.map((fingering) => (
      <div key={fingering} data-frets={ROW_COLOURS[fingering]}>
        <FretMark frets={fretsOf(fingering)} />
        <b>{stringOf(fingering) + 1}</b>
        <span>{pitchName(pitchesOf(scale, fingering)[0])}</span>
      </div>
    ))}
  </div>
));

interface NoteProps extends Note {
  zoom: number;
  isSelected: boolean;
  isClash: boolean;
}

const RollNote = memo(({ tick, fingering, zoom, isSelected, isClash }: NoteProps) => (
  <div
    className="roll-note"
    data-key={noteKey({ tick, fingering })}
    data-frets={ROW_COLOURS[fingering]}
    data-selected={isSelected || undefined}
    data-clash={isClash || undefined}
    style={{ left: tick * zoom, bottom: rowBottom(fingering) }}
  />
));

const boxStyle = ([from, to]: [Note, Note], zoom: number) => ({
  left: Math.min(from.tick, to.tick) * zoom,
  width: Math.abs(from.tick - to.tick) * zoom,
  bottom: rowBottom(Math.min(from.fingering, to.fingering)),
  height: rowBottom(Math.abs(from.fingering - to.fingering) + 1),
});

export function PianoRoll() {
  const { t } = useLingui();
  const helpId = useId();
  const { arranger, song, notes, clashes } = useArranger();
  const { tool, zoom, division, selection } = useSnapshot(arranger.view);
  const roll = useRef<HTMLDivElement>(null);
  useRoomAbove(roll);
  const { from, to } = useRollView(roll, arranger, zoom);
  const { drag, handlers } = useRollPointer(arranger);
  const onKeyDown = useRollKeys(arranger);

  const step = gridStep(song.tempo, division);
  const barTicks = ticksPerBar(song.tempo);
  const barWidth = barTicks * zoom;
  // There is always a screen of room after the last note, and after wherever the player has scrolled.
  const length = Math.min(LAST_TICK, Math.max(lastTickOf(notes) + innerWidth / zoom, to));
  const firstBar = Math.max(0, Math.floor(from / barTicks));
  const bars = Array.from(
    { length: Math.ceil(Math.min(to, length) / barTicks) - firstBar },
    (_, index) => firstBar + index,
  );
  const labelEvery = Math.ceil(NARROWEST.labelledBar / barWidth);

  const isSelected = (note: Note) => selection.has(noteKey(note));
  const isInSight = ({ tick }: Note) => tick >= from && tick <= to;
  const dragged = drag && "offset" in drag ? shifted(notes.filter(isSelected), drag.offset) : [];

  function seek({ currentTarget, clientX }: PointerEvent): void {
    arranger.player.seek(snap((clientX - currentTarget.getBoundingClientRect().left) / zoom, step));
  }

  const sizes = {
    // Not a CSS variable, which would restyle every note whenever the song's length changed.
    gridTemplateColumns: `var(--labels) ${length * zoom}px`,
    "--bar": `${barWidth}px`,
    "--beat": `${barWidth / BEATS_PER_BAR}px`,
    "--cell": `${step * zoom < NARROWEST.cell ? barWidth : step * zoom}px`,
    "--note": `${step * zoom}px`,
  } as CSSProperties;

  return (
    <>
      <div
        ref={roll}
        className="roll"
        role="application"
        aria-label={t`Piano roll`}
        aria-describedby={helpId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard
        tabIndex={0}
        style={sizes}
        onKeyDown={onKeyDown}
      >
        <div className="roll-corner" />
        <div className="roll-ruler" aria-hidden onPointerUp={seek}>
          {bars
            .filter((bar) => bar % labelEvery === 0)
            .map((bar) => (
              <span key={bar} style={{ left: bar * barWidth }}>
                <b>{bar + 1}</b> {formatTick(bar * barTicks)}
              </span>
            ))}
        </div>
        <RowLabels scale={song.scale} />
        <div className="roll-notes" data-tool={tool} {...handlers}>
          {bars.map((bar) => (
            <div key={bar} className="roll-bar" style={{ left: bar * barWidth }} />
          ))}
          {notes.filter(isInSight).map((note) => (
            <RollNote
              key={noteKey(note)}
              {...note}
              zoom={zoom}
              isSelected={isSelected(note)}
              isClash={clashes.has(noteKey(note))}
            />
          ))}
          {dragged.filter(isInSight).map((note) => (
            <div
              key={noteKey(note)}
              className="roll-ghost"
              style={{ left: note.tick * zoom, bottom: rowBottom(note.fingering) }}
            />
          ))}
          {drag && "box" in drag && <div className="roll-box" style={boxStyle(drag.box, zoom)} />}
          <Cursor roll={roll} />
        </div>
      </div>
      <CaretStatus />
      <p id={helpId} className="hint keyboard-hint roll-help">
        <Trans>
          Arrows move, Enter adds or removes a note, Space plays. Shift with an arrow selects, and
          Alt with an arrow moves the selection. Ctrl with A, C, X, V or D selects all, copies,
          cuts, pastes or repeats.
        </Trans>
      </p>
    </>
  );
}

import "./tablature.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { useVirtualizer } from "@tanstack/react-virtual";
import { memo, useEffect, useMemo, useRef } from "react";
import { useSnapshot } from "valtio";
import { FRETS, stringOf } from "#engine/tools/music/shawzin.ts";
import { noteKey, notesOf } from "#engine/tools/music/song.ts";
import { type TablatureLine, tablatureLines } from "#engine/tools/music/tablature.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useArranger } from "./song/arranger.ts";
import { FretMark, fretColour } from "./song/fret-mark.tsx";
import { describeFingering, describeFrets, describeLength, formatTick } from "./song/labels.ts";

const LINE_HEIGHT = 96;
/** In note widths. This many fit on a small phone. */
const LINE_WIDTH = 11;

interface LineProps {
  line: TablatureLine;
  top: number;
  /** The tick of the strum that is sounding, if it is on this line. */
  sounding?: number;
}

const Line = memo(({ line, top, sounding }: LineProps) => {
  const { arranger, clashes } = useArranger();
  return (
    <div className="tab-line" style={{ top, height: LINE_HEIGHT }}>
      <span className="tab-time">{formatTick(line[0].strum.tick)}</span>
      {line.map(({ strum, index, x }) => {
        const notes = notesOf([strum]);
        return (
          <button
            key={index}
            type="button"
            tabIndex={-1}
            aria-label={notes.map(({ fingering }) => describeFingering(fingering)).join("; ")}
            aria-current={strum.tick === sounding}
            data-frets={fretColour(strum.frets)}
            data-clash={clashes.has(noteKey(notes[0])) || undefined}
            style={{ left: `${(100 * x) / LINE_WIDTH}%` }}
            onClick={() => arranger.player.seek(strum.tick)}
          >
            {notes.map(({ fingering }) => (
              <b key={fingering} style={{ gridRow: stringOf(fingering) + 1 }}>
                <FretMark frets={strum.frets} />
              </b>
            ))}
          </button>
        );
      })}
    </div>
  );
});

function Lines({ lines }: { lines: TablatureLine[] }) {
  const { t } = useLingui();
  const { arranger } = useArranger();
  const { tick } = useSnapshot(arranger.player.state);
  const scroller = useRef<HTMLElement>(null);
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
  });
  const current = lines.findLastIndex(([{ strum }]) => strum.tick <= tick);
  const sounding = lines[current]?.findLast(({ strum }) => strum.tick <= tick)?.strum.tick;

  // The line being played goes to the top, so that the next is in sight before it is needed.
  useEffect(() => {
    scroller.current?.scrollTo({ top: current * LINE_HEIGHT });
  }, [current]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={scroller} className="tab-lines" aria-label={t`Lines of tablature`} tabIndex={0}>
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <Line
            key={index}
            line={lines[index]}
            top={start}
            sounding={index === current ? sounding : undefined}
          />
        ))}
      </div>
    </section>
  );
}

export function Tablature() {
  const { t } = useLingui();
  const { song } = useArranger();
  const lines = useMemo(() => tablatureLines(song.strums, LINE_WIDTH), [song.strums]);
  return (
    <Panel title={t`Tablature`} actions={<span className="hint">{describeLength(song)}</span>}>
      {lines.length > 0 ? (
        <Lines lines={lines} />
      ) : (
        <p className="tab-empty muted">
          <Trans>Tap the roll to add a note, record on the strings, or import a song.</Trans>
        </p>
      )}
      <ul className="cluster tab-legend hint">
        {[0, ...Object.values(FRETS)].map((frets) => (
          <li key={frets} data-frets={fretColour(frets)}>
            <FretMark frets={frets} />
            {describeFrets(frets)}
          </li>
        ))}
        <li>
          <Trans>String 1 is on top</Trans>
        </li>
      </ul>
    </Panel>
  );
}

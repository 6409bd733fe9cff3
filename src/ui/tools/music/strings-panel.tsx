import { Trans, useLingui } from "@lingui/react/macro";
import { Circle, Square } from "lucide-react";
import { useState } from "react";
import { useSnapshot } from "valtio";
import { CHORD_FRETS, fingeringOf, NOTE_FRETS, STRINGS } from "#engine/tools/music/shawzin.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SwitchField } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useArranger } from "./song/arranger.ts";
import { FretMark, fretColour } from "./song/fret-mark.tsx";
import { describeFingering, describePitches } from "./song/labels.ts";
import { useStringKeys } from "./use-string-keys.ts";

/** Every fret of every string is a key of its own, so one thumb can play a melody. */
export function StringsPanel() {
  const { t } = useLingui();
  const { arranger, song } = useArranger();
  const isRecording = useSnapshot(arranger.player.state).mode === "recording";
  const [hasChords, setChords] = useState(false);
  useStringKeys(arranger);

  function stringKey(fingering: number) {
    const pitches = describePitches(song.scale, fingering);
    return (
      <button
        key={fingering}
        type="button"
        aria-label={`${pitches}: ${describeFingering(fingering)}`}
        // Plays on pointerdown, since a click comes only when the finger lifts. A click with no
        // detail is from the keyboard.
        onPointerDown={() => arranger.pluck(fingering)}
        onClick={({ detail }) => detail === 0 && arranger.pluck(fingering)}
      >
        <span>{pitches}</span>
      </button>
    );
  }

  return (
    <Panel
      title={t`Strings`}
      actions={
        <Button
          className="record"
          icon={isRecording ? Square : Circle}
          data-recording={isRecording}
          onClick={arranger.player.toggleRecording}
        >
          {isRecording ? t`Stop recording` : t`Record`}
        </Button>
      }
    >
      <div className="strings">
        {(hasChords ? CHORD_FRETS : NOTE_FRETS).map((frets) => (
          <div key={frets} data-frets={fretColour(frets)}>
            <FretMark frets={frets} />
            {STRINGS.map((string) => stringKey(fingeringOf(frets, string)))}
          </div>
        ))}
      </div>
      <SwitchField label={t`Chords`} value={hasChords} onChange={setChords} />
      <p className="hint keyboard-hint">
        <Trans>
          Keys 1, 2 and 3 pluck. Hold A, S or D for a fret; while recording, the arrows work as in
          the game. With the metronome on, one bar counts you in.
        </Trans>
      </p>
    </Panel>
  );
}

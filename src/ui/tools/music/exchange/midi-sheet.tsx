import { msg, plural } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { FileMusic } from "lucide-react";
import { useMemo, useState } from "react";
import { failed } from "#engine/shared/result.ts";
import { MAX_NAME_LENGTH } from "#engine/shared/text.ts";
import { withoutOpeningSilence } from "#engine/tools/music/fit.ts";
import type { MidiFile } from "#engine/tools/music/midi.ts";
import { MIDI_LIMITS } from "#engine/tools/music/midi-chunks.ts";
import type { Song } from "#engine/tools/music/song.ts";
import { SwitchField } from "#ui/shared/components/fields.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { FileButton } from "#ui/shared/files/file-button.tsx";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { musicWorker } from "#workers/jobs/bridges.ts";
import { countNotes } from "../song/labels.ts";
import { FitChooser } from "./fit-chooser.tsx";

const { megabytes, notes } = MIDI_LIMITS;

const PROBLEM_LABELS = {
  "too-large": msg`This file is over the limit of ${megabytes} MB.`,
  "too-many-notes": msg({
    message: plural(notes, { other: "This file is over the limit of # notes." }),
  }),
  "not-midi": msg`This is not a MIDI file.`,
  "cut-short": msg`This MIDI file is cut short. Download it again.`,
  damaged: msg`This MIDI file is damaged.`,
  "no-notes": msg`This MIDI file has no notes.`,
  unread: msg`The file could not be read.`,
};

/** As UTF-8. Bytes that are not valid in it are left out. */
function decodeName(name: string): string {
  const bytes = Uint8Array.from(name, (character) => character.charCodeAt(0));
  const text = new TextDecoder().decode(bytes);
  return text.replace(/[\p{Cc}\uFFFD]/gu, "").trim();
}

export const MidiButton = ({ onFile }: { onFile(file: File): void }) => (
  <FileButton
    look="primary"
    icon={FileMusic}
    accept=".mid,.midi,.kar,.rmi,audio/midi"
    onFiles={([file]) => onFile(file)}
  >
    <Trans>Choose a MIDI file</Trans>
  </FileButton>
);

function Tracks({ midi, onChoose }: { midi: MidiFile; onChoose(song: Omit<Song, "name">): void }) {
  const { t } = useLingui();
  const { tracks, tempo, scale } = midi;
  const [chosen, setChosen] = useState(() => tracks.map(({ isDrums }) => !isDrums));
  const tones = useMemo(() => {
    const all = tracks.flatMap((track, index) => (chosen[index] ? track.tones : []));
    // A file that we exported keeps its opening silence, since the player put it there.
    return scale ? all : withoutOpeningSilence(all);
  }, [tracks, chosen, scale]);

  return (
    <>
      <fieldset className="field-columns">
        <legend className="eyebrow">
          <Trans>Tracks</Trans>
        </legend>
        {tracks.map((track, index) => {
          const number = index + 1;
          return (
            <SwitchField
              key={number}
              label={decodeName(track.name) || t`Track ${number}`}
              hint={countNotes(track.tones.length) + (track.isDrums ? ` · ${t`Drums`}` : "")}
              value={chosen[index]}
              onChange={(value) => setChosen(chosen.with(index, value))}
            />
          );
        })}
      </fieldset>
      {tones.length === 0 ? (
        <p className="muted">
          <Trans>Choose at least one track.</Trans>
        </p>
      ) : (
        <FitChooser
          tones={tones}
          preferred={scale}
          action={t`Import`}
          onChoose={(fit) => onChoose({ ...fit, tempo })}
        />
      )}
    </>
  );
}

interface MidiSheetProps {
  file: File;
  onImport(song: Song): void;
  onFile(file: File): void;
  onClose(): void;
}

export function MidiSheet({ file, onImport, onFile, onClose }: MidiSheetProps) {
  const { t } = useLingui();
  const { answer: value = failed("unread"), status } = useJob([file], ({ signal }) =>
    musicWorker.run(
      async (api) =>
        file.size > megabytes * 2 ** 20
          ? failed("too-large")
          : api.readMidi(new Uint8Array(await file.arrayBuffer())),
      signal,
    ),
  );
  const name = file.name.replace(/\.\w+$/, "").slice(0, MAX_NAME_LENGTH);

  return (
    <Sheet title={t`Import MIDI`} shape={value.ok ? "tall" : undefined} onClose={onClose}>
      <p className="muted">{file.name}</p>
      {status === "running" ? (
        <progress aria-label={t`Reading the file`} />
      ) : value.ok ? (
        <Tracks midi={value.value} onChoose={(song) => onImport({ ...song, name })} />
      ) : (
        <>
          <Notice>
            {t(PROBLEM_LABELS[value.problem])} <Trans>Your song is unchanged.</Trans>
          </Notice>
          <MidiButton onFile={onFile} />
        </>
      )}
    </Sheet>
  );
}

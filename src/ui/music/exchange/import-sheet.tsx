import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useId, useState } from "react";
import { readNumbered } from "#engine/music/read-numbered.ts";
import { EMPTY_SONG, type Tone } from "#engine/music/song.ts";
import { Button } from "../../components/button.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { TabBar } from "../../components/tab-bar.tsx";
import type { Arranger } from "../arranger.ts";
import { openCodedSong, openNewSong } from "../open-song.ts";
import { FitChooser } from "./fit-chooser.tsx";
import { formatChoices, type SongFormat } from "./formats.ts";
import { MidiButton } from "./midi-sheet.tsx";
import { describeNumberedProblem, readSongCode } from "./read-text.ts";

interface SongTextProps {
  label: string;
  example: string;
  action: string;
  /** Returns what is wrong with the text, if anything. */
  onSubmit(text: string): string | undefined;
  children: ReactNode;
}

function SongText({ label, example, action, onSubmit, children }: SongTextProps) {
  const id = useId();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  return (
    <>
      <textarea
        className="input song-text"
        aria-label={label}
        placeholder={example}
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        aria-invalid={Boolean(problem)}
        aria-describedby={problem && id}
        onChange={({ target }) => setText(target.value)}
      />
      {problem && (
        <p id={id} className="field-error" role="alert">
          {problem}
        </p>
      )}
      <p className="hint">{children}</p>
      <Button look="primary" onClick={() => setProblem(onSubmit(text))}>
        {action}
      </Button>
    </>
  );
}

interface ImportSheetProps {
  onOpen(arranger: Arranger): void;
  onFile(file: File): void;
  onClose(): void;
}

export function ImportSheet({ onOpen, onFile, onClose }: ImportSheetProps) {
  const { t } = useLingui();
  const [kind, setKind] = useState<SongFormat>("code");
  const [written, setWritten] = useState<{ tones: Tone[]; tempo: number }>();

  function importCode(text: string): string | undefined {
    const read = readSongCode(text);
    if (read.ok) void openCodedSong(read.value).then(onOpen);
    return read.ok ? undefined : read.problem;
  }

  function fitNumbered(text: string): string | undefined {
    const read = readNumbered(text);
    setWritten(read.ok ? read.value : undefined);
    return read.ok ? undefined : describeNumberedProblem(read.problem);
  }

  return (
    <Sheet title={t`Import`} onClose={onClose}>
      <TabBar
        label={t`Format`}
        choices={formatChoices()}
        value={kind}
        onChange={(next) => {
          setKind(next);
          setWritten(undefined);
        }}
      >
        {kind === "code" && (
          <SongText
            label={t`Song code`}
            example="5BAACAIEAQJAY"
            action={t`Import`}
            onSubmit={importCode}
          >
            <Trans>A code from the game, or a link to one. It opens as a song of its own.</Trans>
          </SongText>
        )}
        {kind === "midi" && (
          <>
            <p className="muted">
              <Trans>
                Choose its tracks, and every scale and transposition is tried for the best fit. You
                can also drop a file on the page.
              </Trans>
            </p>
            <MidiButton onFile={onFile} />
          </>
        )}
        {kind === "numbered" && (
          <SongText
            label={t`Numbered notation`}
            example={"1=C ♩=120\n1 1 5 5 | 6 6 5 -"}
            action={t`Find the best fit`}
            onSubmit={fitNumbered}
          >
            <Trans>
              1 to 7 last a beat, and 0 rests. (5) is an octave down and [1] an octave up. #4 is
              sharp and b7 flat. 5_ is half a beat, 5. half as long again, and - holds. 1+3 sound
              together.
            </Trans>
          </SongText>
        )}
        {written && (
          <FitChooser
            tones={written.tones}
            action={t`Import`}
            onChoose={(fit) => onOpen(openNewSong({ ...EMPTY_SONG, ...fit, tempo: written.tempo }))}
          />
        )}
      </TabBar>
    </Sheet>
  );
}

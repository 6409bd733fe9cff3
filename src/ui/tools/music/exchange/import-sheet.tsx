import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useId, useState } from "react";
import { readNumbered } from "#engine/tools/music/read-numbered.ts";
import { EMPTY_SONG, type Song, type Tone } from "#engine/tools/music/song.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { FieldError } from "#ui/shared/components/fields.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { FitChooser } from "./fit-chooser.tsx";
import { formatChoices, type SongFormat } from "./formats.ts";
import { MidiButton } from "./midi-sheet.tsx";
import { describeNumberedProblem, readSongCode } from "./read-text.ts";

interface SongTextProps {
  label: string;
  example: string;
  action: string;
  text: string;
  problem?: string;
  onChange(text: string): void;
  onSubmit(): void;
  children: ReactNode;
}

function SongText({
  label,
  example,
  action,
  text,
  problem,
  onChange,
  onSubmit,
  children,
}: SongTextProps) {
  const id = useId();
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
        onChange={({ target }) => onChange(target.value)}
      />
      <FieldError id={id} problem={problem} />
      <p className="hint">{children}</p>
      <Button look="primary" onClick={onSubmit}>
        {action}
      </Button>
    </>
  );
}

/** The typed text with the result of reading it, so that editing the text clears the result. */
interface Draft {
  text: string;
  problem?: string;
  written?: { tones: Tone[]; tempo: number };
}

interface ImportSheetProps {
  onImport(song: Song): void;
  onFile(file: File): void;
  onClose(): void;
}

export function ImportSheet({ onImport, onFile, onClose }: ImportSheetProps) {
  const { t } = useLingui();
  const [kind, setKind] = useState<SongFormat>("code");
  const [drafts, setDrafts] = useState<Partial<Record<SongFormat, Draft>>>({});
  const { text = "", problem, written } = drafts[kind] ?? {};
  const setDraft = (draft: Draft) => setDrafts({ ...drafts, [kind]: draft });
  const field = { text, problem, onChange: (typed: string) => setDraft({ text: typed }) };

  function importCode(): void {
    // Notation goes to its own box. It is tried first, since `1 2 3 5` is also a well-formed code.
    const notation = readNumbered(text);
    if (notation.ok) {
      setDrafts({ ...drafts, numbered: { text, written: notation.value } });
      setKind("numbered");
      return;
    }
    const read = readSongCode(text);
    if (read.ok) onImport(read.value);
    else setDraft({ text, problem: read.problem });
  }

  function fitNumbered(): void {
    const read = readNumbered(text);
    if (read.ok) setDraft({ text, written: read.value });
    else setDraft({ text, problem: describeNumberedProblem(read.problem) });
  }

  return (
    <Sheet title={t`Import`} onClose={onClose}>
      <TabBar label={t`Format`} choices={formatChoices()} value={kind} onChange={setKind}>
        {kind === "code" && (
          <SongText
            label={t`Song code`}
            example="5BAACAIEAQJAY"
            action={t`Import`}
            {...field}
            onSubmit={importCode}
          >
            <Trans>
              A code from the game, or a Voidsmith or Shawzinscore link. It opens as a song of its
              own.
            </Trans>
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
            {...field}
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
            onChoose={(fit) => onImport({ ...EMPTY_SONG, ...fit, tempo: written.tempo })}
          />
        )}
      </TabBar>
    </Sheet>
  );
}

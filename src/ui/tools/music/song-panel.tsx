import { Trans, useLingui } from "@lingui/react/macro";
import { ArrowUpDown, Magnet, Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import { useSnapshot } from "valtio";
import { playAtTempo } from "#engine/tools/music/edit.ts";
import { SCALES } from "#engine/tools/music/shawzin.ts";
import { LAST_TICK, type Song, TEMPO_RANGE } from "#engine/tools/music/song.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SelectField, SwitchField } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { showError } from "#ui/shared/toasts.ts";
import { TransposeSheet } from "./exchange/transpose-sheet.tsx";
import { useArranger } from "./song/arranger.ts";
import { formatTick, SCALE_LABELS } from "./song/labels.ts";

function TempoFields() {
  const { t } = useLingui();
  const { arranger, song } = useArranger();
  const [movesNotes, setMovesNotes] = useState(true);
  /** A tempo change rounds notes to ticks, so consecutive changes all start from the song before the first. */
  const last = useRef<{ from: Song; to: Song }>(undefined);

  function retime(tempo: number): void {
    const from = last.current?.to === song ? last.current.from : song;
    const to = tempo === from.tempo ? from : playAtTempo(from, tempo);
    if (to) {
      last.current = { from, to };
      arranger.change(to, "tempo");
    } else {
      const limit = formatTick(LAST_TICK);
      showError(t`At that tempo the song would pass ${limit}.`);
    }
  }

  return (
    <>
      <NumberField
        label={t`Tempo`}
        hint={t`Beats a minute`}
        {...TEMPO_RANGE}
        decimals={0}
        value={song.tempo}
        onChange={movesNotes ? retime : (tempo) => arranger.change({ ...song, tempo }, "beat")}
      />
      <SwitchField
        label={t`Notes follow the tempo`}
        hint={t`Turn off to match the grid to a recording`}
        value={movesNotes}
        onChange={setMovesNotes}
      />
    </>
  );
}

export function SongPanel() {
  const { t } = useLingui();
  const { arranger, song, notes } = useArranger();
  const { division } = useSnapshot(arranger.view);
  const [sheet, setSheet] = useState<"transpose" | "clear">();
  const close = () => setSheet(undefined);
  const isEmpty = notes.length === 0;

  function clear(): void {
    arranger.change({ ...song, strums: [] });
    arranger.player.stop();
    arranger.player.seek(0);
    close();
  }

  return (
    <Panel title={t`Song`}>
      <SelectField
        label={t({ message: "Scale", context: "music" })}
        hint={t`Keeps the fingering. Transpose keeps the tune`}
        choices={SCALES.map((value) => ({ value, label: t(SCALE_LABELS[value]) }))}
        value={song.scale}
        onChange={(scale) => arranger.change({ ...song, scale })}
      />
      <TempoFields />
      <SelectField
        label={t`Grid`}
        choices={[
          { value: 1, label: t`Beats` },
          { value: 2, label: t`Half beats` },
          { value: 3, label: t`Triplets` },
          { value: 4, label: t`Quarter beats` },
          { value: undefined, label: t`No grid` },
        ]}
        value={division}
        onChange={(value) => Object.assign(arranger.view, { division: value })}
      />
      <div className="sheet-actions">
        <Button icon={Magnet} disabled={isEmpty || !division} onClick={arranger.quantise}>
          <Trans>Quantise</Trans>
        </Button>
        <Button icon={ArrowUpDown} disabled={isEmpty} onClick={() => setSheet("transpose")}>
          <Trans>Transpose</Trans>
        </Button>
        <Button icon={Trash2} disabled={isEmpty} onClick={() => setSheet("clear")}>
          <Trans>Clear notes</Trans>
        </Button>
      </div>
      {sheet === "transpose" && <TransposeSheet onClose={close} />}
      {sheet === "clear" && (
        <Sheet title={t`Clear notes`} onClose={close}>
          <p>
            <Trans>Are you sure to clear all the notes?</Trans>
          </p>
          <div className="sheet-actions">
            <Button onClick={close}>
              <Trans>Cancel</Trans>
            </Button>
            <Button look="primary" onClick={clear}>
              <Trans>Clear notes</Trans>
            </Button>
          </div>
        </Sheet>
      )}
    </Panel>
  );
}

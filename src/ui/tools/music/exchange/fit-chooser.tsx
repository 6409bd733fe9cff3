import type { RankedScale } from "#engine/tools/music/fit.ts";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { musicWorker } from "#workers/jobs/bridges.ts";
import "./fit.css";
import { useLingui } from "@lingui/react/macro";
import { Pause, Play } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { useSnapshot } from "valtio";
import { USUAL_RULES } from "#engine/tools/music/fingering.ts";
import type { Fit } from "#engine/tools/music/fit.ts";
import type { Scale } from "#engine/tools/music/shawzin.ts";
import { EMPTY_SONG, type Song, type Tone } from "#engine/tools/music/song.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SelectField, SwitchField } from "#ui/shared/components/fields.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { formatPercent, withSign } from "#ui/shared/i18n/format.ts";
import { SCALE_LABELS } from "../song/labels.ts";
import { createPlayer } from "../sound/player.ts";
import { FitReport } from "./fit-report.tsx";

const FURTHEST_SEMITONES = 24;

interface FitChooserProps {
  /** At least one. */
  tones: readonly Tone[];
  preferred?: Scale;
  action: string;
  onChoose(fit: Pick<Song, "scale" | "strums">): void;
}

function ListenButton({ fit, disabled }: { fit: Fit; disabled: boolean }) {
  const { t } = useLingui();
  const player = useMemo(() => createPlayer(() => ({ ...EMPTY_SONG, ...fit })), [fit]);
  useEffect(() => player.stop, [player]);
  const isStopped = useSnapshot(player.state).mode === "stopped";
  return (
    <Button
      icon={isStopped ? Play : Pause}
      disabled={disabled && isStopped}
      onClick={player.togglePlaying}
    >
      {isStopped ? t`Listen` : t`Pause`}
    </Button>
  );
}

/** Starts on the best scale and transposition for some notes, and lets the player try others. */
export function FitChooser({ tones, preferred, action, onChoose }: FitChooserProps) {
  const { t } = useLingui();
  const [rules, setRules] = useState(USUAL_RULES);
  /** Without semitones, the best for the scale and the present notes. */
  const [picked, setPicked] = useState<{ scale: Scale; semitones?: number }>();
  // The search is the slow part, so picking one of its answers does not run it again.
  const search = useMemo(
    () => ({ tones, rules, preferred, ranking: undefined as RankedScale[] | undefined }),
    [tones, rules, preferred],
  );
  const job = useJob([search, picked], ({ signal }) =>
    musicWorker.run(async (api) => {
      search.ranking ??= await api.rankScales(search.tones, search.rules, search.preferred);
      const { ranking } = search;
      const best = ranking.find(({ scale }) => scale === picked?.scale) ?? ranking[0];
      const fit = await api.fitTones(tones, best.scale, picked?.semitones ?? best.semitones, rules);
      return { ranking, best, fit };
    }, signal),
  );
  // The last answer stays until the next arrives, so that nothing jumps.
  const value = job.answer ?? job.outOfDate;
  const isBusy = job.status === "running";

  if (job.status === "failed")
    return <Notice>{t`The search did not finish. Try fewer notes.`}</Notice>;
  if (!value) return <progress aria-label={t`Searching every scale`} />;
  const { ranking, best, fit } = value;
  const { scale, semitones } = { ...fit, ...picked };
  const reach = Math.max(FURTHEST_SEMITONES, Math.abs(semitones - best.semitones));
  const transpositions = Array.from(
    { length: 2 * reach + 1 },
    (_, index) => best.semitones + reach - index,
  );

  return (
    <div className="stack" aria-busy={isBusy}>
      <SelectField
        label={t({ message: "Scale", context: "music" })}
        hint={t`Best first, with the share of notes that stay as written`}
        choices={ranking.map((value) => ({
          value: value.scale,
          label: `${t(SCALE_LABELS[value.scale])} · ${formatPercent(value.share)}`,
        }))}
        value={scale}
        onChange={(next) => setPicked({ scale: next })}
      />
      <SelectField
        label={t`Semitones up or down`}
        choices={transpositions.map((value) => ({
          value,
          label: value ? withSign(value, String) : "0",
        }))}
        value={semitones}
        onChange={(next) => setPicked({ scale, semitones: next })}
      />
      <FitReport fit={fit} />
      <SwitchField
        label={t`Use the nearest note`}
        hint={t`Otherwise a note that the scale lacks is dropped`}
        value={rules.useNearest}
        onChange={(useNearest) => setRules({ ...rules, useNearest })}
      />
      <SwitchField
        label={t`Spread chords`}
        hint={t`Otherwise a note on another fret than the highest is dropped`}
        value={rules.spread}
        onChange={(spread) => setRules({ ...rules, spread })}
      />
      <div className="sheet-actions fit-actions">
        <ListenButton fit={fit} disabled={isBusy} />
        <Button
          look="primary"
          disabled={isBusy || fit.strums.length === 0}
          onClick={() => onChoose({ scale: fit.scale, strums: fit.strums })}
        >
          {action}
        </Button>
      </div>
    </div>
  );
}

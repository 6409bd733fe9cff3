import "./fit.css";
import { useLingui } from "@lingui/react/macro";
import { Pause, Play } from "lucide-react";
import { useCallback, useEffect, useMemo, useState } from "react";
import { useSnapshot } from "valtio";
import { USUAL_RULES } from "#engine/music/fingering.ts";
import { exactShare, type Fit } from "#engine/music/fit.ts";
import type { Scale } from "#engine/music/shawzin.ts";
import { EMPTY_SONG, type Song, type Tone } from "#engine/music/song.ts";
import { Button } from "../../components/button.tsx";
import { SelectField, SwitchField } from "../../components/fields.tsx";
import { Notice } from "../../components/surfaces.tsx";
import { formatPercent, withSign } from "../../game/format.ts";
import { SCALE_LABELS } from "../labels.ts";
import { createPlayer } from "../sound/player.ts";
import { FitReport } from "./fit-report.tsx";
import { type MusicWorker, useMusicWorker } from "./use-music-worker.ts";

const FURTHEST_SEMITONES = 24;

type Key = Pick<Fit, "scale" | "semitones">;

interface FitChooserProps {
  /** At least one. */
  tones: readonly Tone[];
  preferred?: Scale;
  action: string;
  onChoose(fit: Pick<Song, "scale" | "strums">): void;
}

function ListenButton({ fit }: { fit: Fit }) {
  const { t } = useLingui();
  const player = useMemo(() => createPlayer(() => ({ ...EMPTY_SONG, ...fit })), [fit]);
  useEffect(() => player.stop, [player]);
  const isStopped = useSnapshot(player.state).mode === "stopped";
  return (
    <Button icon={isStopped ? Play : Pause} onClick={player.togglePlaying}>
      {isStopped ? t`Listen` : t`Pause`}
    </Button>
  );
}

/** Starts on the best scale and transposition for some notes, and lets the player try others. */
export function FitChooser({ tones, preferred, action, onChoose }: FitChooserProps) {
  const { t } = useLingui();
  const [rules, setRules] = useState(USUAL_RULES);
  const [picked, setPicked] = useState<Key & { tones: readonly Tone[] }>();
  const key = picked?.tones === tones ? picked : undefined;
  // The search is the slow part, so picking one of its answers does not run it again.
  const searchAll = useMemo(() => {
    let fits: Fit[] | undefined;
    return async (api: MusicWorker) => {
      fits ??= await api.bestFits(tones, rules, preferred);
      return fits;
    };
  }, [tones, rules, preferred]);
  const search = useCallback(
    async (api: MusicWorker) => {
      const fits = await searchAll(api);
      const fit = key ? await api.fitTones(tones, key.scale, key.semitones, rules) : fits[0];
      return { fits, fit };
    },
    [searchAll, tones, rules, key],
  );
  const { value, isBusy, hasFailed } = useMusicWorker(search);

  if (hasFailed) return <Notice>{t`The search did not finish. Try fewer notes.`}</Notice>;
  if (!value) return <progress aria-label={t`Searching every scale`} />;
  const { fits, fit } = value;
  const { scale, semitones } = key ?? fit;
  const pick = (next: Key) => setPicked({ scale: next.scale, semitones: next.semitones, tones });
  const bestOfScale = fits.find((other) => other.scale === scale) ?? fit;
  const transpositions = Array.from(
    { length: 2 * FURTHEST_SEMITONES + 1 },
    (_, index) => bestOfScale.semitones + FURTHEST_SEMITONES - index,
  );

  return (
    <div className="stack" aria-busy={isBusy}>
      <SelectField
        label={t({ message: "Scale", context: "music" })}
        hint={t`Best first, with the share of notes that stay as written`}
        choices={fits.map((value) => ({
          value,
          label: `${t(SCALE_LABELS[value.scale])} · ${formatPercent(exactShare(value))}`,
        }))}
        value={bestOfScale}
        onChange={pick}
      />
      <SelectField
        label={t`Semitones up or down`}
        choices={transpositions.map((value) => ({
          value,
          label: value ? withSign(value, String) : "0",
        }))}
        value={semitones}
        onChange={(next) => pick({ scale, semitones: next })}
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
        <ListenButton fit={fit} />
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

import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { useState } from "react";
import { FATES } from "#engine/tools/music/fingering.ts";
import type { Fit } from "#engine/tools/music/fit.ts";
import { pitchName } from "#engine/tools/music/shawzin.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { tint } from "#ui/shared/theme/tint.ts";
import { formatTick } from "../song/labels.ts";

const ROWS_AT_ONCE = 50;

const FATE_COLOURS = {
  exact: "good",
  delayed: "cold",
  octave: "tier-1",
  nearest: "tier-2",
  dropped: "tier-3",
};

const FATE_LABELS = {
  exact: msg`As written`,
  delayed: msg`A moment later`,
  octave: msg`In another octave`,
  nearest: msg`On the nearest note`,
  dropped: msg({ message: "Dropped", context: "note" }),
};

/** What fitting to a scale does to the notes: the totals, and each changed note. */
export function FitReport({ fit: { counts, changes } }: { fit: Fit }) {
  const { t } = useLingui();
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const fates = FATES.filter((fate) => counts[fate] > 0);
  return (
    <div className="fit-report stack">
      <div className="fit-bar" aria-hidden>
        {fates.map((fate) => (
          <i key={fate} style={{ ...tint(FATE_COLOURS[fate]), flexGrow: counts[fate] }} />
        ))}
      </div>
      <ul className="cluster fit-counts" aria-label={t`What happens to the notes`}>
        {fates.map((fate) => (
          <li key={fate} style={tint(FATE_COLOURS[fate])}>
            {t(FATE_LABELS[fate])} <strong>{formatNumber(counts[fate])}</strong>
          </li>
        ))}
      </ul>
      {changes.length > 0 && (
        <details>
          <summary>
            <Trans>Each note that is moved or dropped</Trans>
          </summary>
          <table className="table">
            <tbody>
              {changes.slice(0, shown).map(({ tick, pitch, fate, playedPitch = pitch }) => (
                <tr key={`${tick} ${pitch}`}>
                  <th scope="row">{formatTick(tick, 1)}</th>
                  <td>{[...new Set([pitch, playedPitch])].map(pitchName).join(" → ")}</td>
                  <td className="muted">{t(FATE_LABELS[fate])}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {changes.length > shown && (
            <Button onClick={() => setShown(shown * 4)}>
              <Trans>Show more</Trans>
            </Button>
          )}
        </details>
      )}
    </div>
  );
}

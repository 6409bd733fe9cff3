import { Trans, useLingui } from "@lingui/react/macro";
import type { Study } from "#engine/combat/simulation/study.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import { describeKillTime } from "#ui/game/labels/describe-fight.ts";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { formatNumber, formatPercent, formatSeconds } from "#ui/shared/i18n/format.ts";

interface StudySummaryProps {
  study: Study;
  /** Only needed beside another build. */
  title?: string;
  colour: string;
}

export function StudySummary({ study, title, colour }: StudySummaryProps) {
  const { t } = useLingui();
  const { seconds, medianShots, killedShare, timeline } = study;
  const range = Number.isFinite(seconds.slow)
    ? `${formatSeconds(seconds.fast)}–${describeKillTime(seconds.slow)}`
    : "–";
  const survived = formatPercent(1 - killedShare);
  const tiles = [
    [t`Median`, describeKillTime(seconds.median)],
    [t`8 in 10 runs`, range],
    [
      timeline.hasAmmo ? t`Shots to kill` : t`Hits to kill`,
      Number.isFinite(medianShots) ? formatNumber(medianShots) : "–",
    ],
    [t`Runs`, formatNumber(study.runs)],
  ];
  return (
    <>
      {title && <h3 style={{ color: `var(--${colour})` }}>{title}</h3>}
      {killedShare === 0 ? (
        <Notice>
          <Trans>This build does not kill the target within {FIGHT_SECONDS} s.</Trans>
        </Notice>
      ) : (
        <dl className="tiles">
          {tiles.map(([label, value], place) => (
            <div key={label} style={place === 0 ? { borderColor: `var(--${colour})` } : {}}>
              <dt className="eyebrow">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {killedShare > 0 && killedShare < 1 && (
        <Notice>
          <Trans>
            In {survived} of runs the target is still alive after {FIGHT_SECONDS} s.
          </Trans>
        </Notice>
      )}
    </>
  );
}

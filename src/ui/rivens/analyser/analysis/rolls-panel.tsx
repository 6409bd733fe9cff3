import { Facts } from "#ui/shared/components/facts.tsx";
import "./rolls.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { gradeOf, placeInRange } from "#engine/rivens/card/grades.ts";
import { endoValue, kuvaCost, MAX_RANK, type Riven } from "#engine/rivens/card/riven.ts";
import { mayBeVersion1 } from "#engine/rivens/card/riven-link.ts";
import { printedText } from "#engine/rivens/card/trade-text.ts";
import { type CardLine, cardLines, DISPOSITION } from "#engine/rivens/card/values.ts";
import { warningsOf } from "#engine/rivens/card/warnings.ts";
import { CoverageTag } from "#ui/game/builds/mod-text.tsx";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeWarning } from "#ui/game/rivens/describe.ts";
import { StatText } from "#ui/game/rivens/riven-card.tsx";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { formatChange, formatNumber } from "#ui/shared/i18n/format.ts";

function Roll({ line, today }: { line: CardLine; today: CardLine }) {
  const { t } = useLingui();
  const { stat, range } = line;
  const graded = gradeOf(line);
  const distance = graded && formatChange(graded.distance);
  const value = printedText(stat, today.printed);
  return (
    <li className="riven-roll" data-curse={line.isCurse}>
      <strong className="riven-grade">{graded?.grade ?? "?"}</strong>
      <p>
        <span>
          <StatText line={line} /> {!stat.effect && <CoverageTag coverage="notCounted" />}
        </span>
        {graded && (
          <span className="hint">{graded.distance === 0 ? t`average` : t`roll ${distance}`}</span>
        )}
      </p>
      {stat.unit === "unknown" ? (
        <p className="hint">{t`Its range is unknown.`}</p>
      ) : (
        <p className="hint">
          {printedText(stat, range[0])}
          <span className="riven-track">
            {graded && <i style={{ left: `${100 * placeInRange(line)}%` }} />}
          </span>
          {printedText(stat, range[1])}
        </p>
      )}
      {today.printed !== line.printed && <p className="hint">{t`${value} today at rank 8`}</p>}
    </li>
  );
}

/** `link` is the code that the riven came as, if it did. */
export function RollsPanel({ riven, link }: { riven: Riven; link: string | undefined }) {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const { rivens } = catalogue;
  const { disposition } = riven;
  const warnings = warningsOf(rivens, riven).map(describeWarning);
  const today = cardLines(rivens, riven, { rank: MAX_RANK, disposition: DISPOSITION });
  return (
    <Panel title={t`Rolls`}>
      {warnings.length > 0 && (
        <Notice>
          <ul className="stack">
            {warnings.map((text) => (
              <li key={text}>{text}</li>
            ))}
            {link && mayBeVersion1(catalogue, link) && (
              <li>
                <Link className="button" to="/riven-v1/$" params={{ _splat: link }}>
                  <Trans>Read it as a link of 2019</Trans>
                </Link>
              </li>
            )}
          </ul>
        </Notice>
      )}
      {disposition && (
        <p className="hint">
          <Trans>
            An older card, graded as it was printed. Its values imply a disposition of about{" "}
            {disposition}.
          </Trans>
        </p>
      )}
      <ul className="stack">
        {cardLines(rivens, riven).map((line, position) => (
          <Roll key={line.stat.id} line={line} today={today[position]} />
        ))}
      </ul>
      <Facts
        className="riven-facts"
        facts={[
          [t`Endo if dissolved`, formatNumber(endoValue(riven))],
          [t`Kuva to reroll`, formatNumber(kuvaCost(rivens, riven))],
        ]}
      />
    </Panel>
  );
}

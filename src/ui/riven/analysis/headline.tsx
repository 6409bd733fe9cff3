import { Trans, useLingui } from "@lingui/react/macro";
import { TriangleAlert } from "lucide-react";
import type { BestRiven } from "#engine/riven/best-riven.ts";
import type { RivenGain, Trial } from "#engine/riven/gain.ts";
import { scoreOf } from "#engine/riven/grades.ts";
import { Button } from "../../components/button.tsx";
import { formatChange } from "../../game/format.ts";
import { useGame } from "../../game/use-game.ts";
import { measureLabel } from "../labels.ts";
import { isUnchecked, type OpenCard } from "../open-cards.ts";
import { BuilderLink } from "./builder-link.tsx";
import { type Answer, answered } from "./use-answers.ts";

interface HeadlineProps {
  card: OpenCard;
  trial: Trial | undefined;
  gain: Answer<RivenGain>;
  best: Answer<BestRiven>;
  onRetry(): void;
}

function Score({ gain, best }: { gain: RivenGain | undefined; best: Answer<BestRiven> }) {
  const { t } = useLingui();
  const ideal = answered(best);
  const scored = gain && ideal && scoreOf(gain.gain, ideal.gain);
  const score = scored?.score;
  return (
    <div className="riven-score" aria-busy={best === "pending"}>
      <strong className="riven-letter">{scored?.letter ?? "–"}</strong>
      <span className="hint">{scored ? t`Score ${score}` : t`Score`}</span>
    </div>
  );
}

export function Headline({ card, trial, gain, best, onRetry }: HeadlineProps) {
  const { t } = useLingui();
  const { names } = useGame();
  const found = answered(gain);
  const hasFailed = gain === "failed" || best === "failed";
  const weapon = trial && names.item(trial.baseline.weapon.name);
  return (
    <section className="riven-headline" aria-label={t`Result`}>
      {gain === "unknown" ? (
        <p className="muted">
          {card.riven ? (
            <Trans>This weapon's damage is unknown, so the gain cannot be measured.</Trans>
          ) : (
            <Trans>Fill in the weapon and every stat to see what the riven adds.</Trans>
          )}
        </p>
      ) : (
        <>
          <Score gain={found} best={best} />
          <div className="riven-gain">
            <output aria-busy={gain === "pending"} data-loss={found && found.gain < 0}>
              {found ? formatChange(found.gain) : "–"}
            </output>
            <span className="hint">{trial && `${weapon} · ${measureLabel(trial)}`}</span>
          </div>
          {found && <BuilderLink build={found.with.build} look="primary" label={t`Build`} />}
        </>
      )}
      {card.riven && isUnchecked(card) && (
        <p className="riven-caution">
          <TriangleAlert aria-hidden />
          <Trans>Check the marked fields. Until then this card is not saved.</Trans>
        </p>
      )}
      {hasFailed && (
        <p className="riven-caution" role="alert">
          <TriangleAlert aria-hidden />
          <Trans>The search for the best build failed.</Trans>
          <Button onClick={onRetry}>
            <Trans>Try again</Trans>
          </Button>
        </p>
      )}
    </section>
  );
}

import "./riven-card.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Lock, Merge, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { isDamageType } from "#engine/model/effects/damage-types.ts";
import { drainOf, isSpliced, MAX_RANK, type Riven, rivenName } from "#engine/rivens/card/riven.ts";
import { printedText } from "#engine/rivens/card/trade-text.ts";
import { type CardLine, cardLines } from "#engine/rivens/card/values.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";
import { useGame } from "../data/use-game.ts";
import { DamageIcon } from "../figures/damage-icon.tsx";
import { RankPips } from "../figures/rank-pips.tsx";
import { POLARITY_LABELS } from "../labels/game.ts";
import { rivenStatLabel, rivenTitle } from "../labels/rivens.ts";

/** One line of a card, such as "+120.5% Critical Chance", with the game's icons. */
export function StatText({ line: { stat, printed, isLocked } }: { line: CardLine }) {
  const { t } = useLingui();
  return (
    <span className="riven-stat">
      {isLocked && <Lock role="img" aria-label={t`Locked`} />}
      {isSpliced(stat) && <Merge role="img" aria-label={t`Spliced`} />}
      <strong>{printedText(stat, printed)}</strong>{" "}
      {isDamageType(stat.id) && <DamageIcon type={stat.id} />}
      {rivenStatLabel(stat.id)}
    </span>
  );
}

interface RivenCardProps {
  riven: Riven;
  /** Shows its values at another disposition than it was printed with. */
  disposition?: number;
  /** Something at the end of each line, such as a button. */
  beside?(line: CardLine): ReactNode;
  children?: ReactNode;
}

export function RivenCard({ riven, disposition, beside, children }: RivenCardProps) {
  const { t } = useLingui();
  const game = useGame();
  const { rivens } = game.catalogue;
  const { rank, mastery, rerolls, polarity } = riven;

  return (
    <article className="riven" aria-label={rivenTitle(game, riven)}>
      <div className="riven-card">
        <span className="riven-drain">
          {drainOf(riven)}
          {polarity && (
            <GameIcon name={polarity} size={0.9375} label={t(POLARITY_LABELS[polarity])} />
          )}
        </span>
        <p className="riven-title">
          {game.names.item(riven.family)} <span>{rivenName(rivens, riven)}</span>
        </p>
        <ul>
          {cardLines(rivens, riven, disposition ? { disposition } : {}).map((line) => (
            <li key={line.stat.id} data-curse={line.isCurse}>
              <StatText line={line} />
              {beside?.(line)}
            </li>
          ))}
        </ul>
        <p className="riven-foot">
          <span>
            <Trans>MR {mastery}</Trans>
          </span>
          <RankPips rank={rank} maxRank={MAX_RANK} />
          <span>
            <RotateCw role="img" aria-label={t`Rerolls`} />
            {rerolls}
          </span>
        </p>
      </div>
      {children}
    </article>
  );
}

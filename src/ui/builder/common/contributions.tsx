import { useLingui } from "@lingui/react/macro";
import type { AnyStat, Contribution } from "#engine/model/effects/effects.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeBonus } from "#ui/game/labels/describe-effects.ts";
import { describeSource } from "#ui/game/labels/supports.ts";

export function Contributions({ sources }: { sources: readonly Contribution<AnyStat>[] }) {
  const { names } = useGame();
  return (
    <ul className="breakdown-sources">
      {sources.map(({ source, stat, value }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one source can add to one stat twice
        <li key={index} className="breakdown-line">
          <span>{describeSource(source, names)}</span>
          <span>{describeBonus(stat, value)}</span>
        </li>
      ))}
    </ul>
  );
}

/** Totals that change no figure. */
export function OtherBonuses({
  bonuses,
}: {
  bonuses: readonly { stat: AnyStat; value: number }[];
}) {
  const { t } = useLingui();
  if (bonuses.length === 0) return null;
  return (
    <ul className="cluster" aria-label={t`Other bonuses`}>
      {bonuses.map(({ stat, value }) => (
        <li key={stat} className="tag">
          {describeBonus(stat, value)}
        </li>
      ))}
    </ul>
  );
}

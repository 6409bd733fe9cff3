import "./rank-pips.css";
import { useLingui } from "@lingui/react/macro";

export function RankPips({ rank, maxRank }: { rank: number; maxRank: number }) {
  const { t } = useLingui();

  return (
    <span className="pips" role="img" aria-label={t`Rank ${rank} of ${maxRank}`}>
      {Array.from({ length: maxRank }, (_, pip) => pip + 1).map((pip) => (
        <i key={pip} data-lit={pip <= rank} />
      ))}
    </span>
  );
}

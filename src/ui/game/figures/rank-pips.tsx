import { useLingui } from "@lingui/react/macro";

export function RankPips(props: { className: string; rank: number; maxRank: number }) {
  const { t } = useLingui();
  const { className, rank, maxRank } = props;
  return (
    <span className={className} role="img" aria-label={t`Rank ${rank} of ${maxRank}`}>
      {Array.from({ length: maxRank }, (_, pip) => pip + 1).map((pip) => (
        <i key={pip} data-lit={pip <= rank} />
      ))}
    </span>
  );
}

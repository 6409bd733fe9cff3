import { useLingui } from "@lingui/react/macro";
import type { Ranking } from "#ui/game/builds/use-ranked.ts";
import { Button } from "#ui/shared/components/button.tsx";

/** Above a picker's rows. It keeps its height, so that they do not move. */
export function RankingNote({ ranking: { done, sortAgain } }: { ranking: Ranking }) {
  const { t } = useLingui();
  if (done === undefined) return null;
  return (
    <div className="ranking-note">
      <span className="hint">
        {done < 1 ? t`≈ marks an estimate. Simulating…` : t`Gains are simulated in your fight.`}
      </span>
      {done < 1 && <progress aria-label={t`Measuring`} value={done} />}
      {sortAgain && (
        <Button look="quiet" onClick={sortAgain}>
          {t`Sort again`}
        </Button>
      )}
    </div>
  );
}

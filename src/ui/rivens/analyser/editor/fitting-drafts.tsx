import { Trans, useLingui } from "@lingui/react/macro";
import { type Draft, fittingDrafts } from "#engine/rivens/card/draft.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";

/** Offers the rank or the old disposition that would explain values out of range. */
export function FittingDrafts({ draft, onPick }: { draft: Draft; onPick(draft: Draft): void }) {
  const { t } = useLingui();
  const fitting = fittingDrafts(useGame().catalogue.rivens, draft);
  if (fitting.length === 0) return null;
  return (
    <Notice>
      <div className="stack">
        <Trans>These values fit another card:</Trans>
        {fitting.map((own) => {
          const { rank, disposition } = own;
          return (
            <Button key={`${rank} ${disposition}`} onClick={() => onPick(own)}>
              {disposition ? t`Older, disposition ${disposition}` : t`Today's, rank ${rank}`}
            </Button>
          );
        })}
      </div>
    </Notice>
  );
}

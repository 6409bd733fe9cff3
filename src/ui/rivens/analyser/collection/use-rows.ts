import { useMemo } from "react";
import { useSnapshot } from "valtio";
import type { KeptRiven } from "#db/player/rivens.ts";
import { judge } from "#engine/rivens/verdict/verdict.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { usePrices } from "#ui/game/rivens/prices/use-prices.ts";
import { answered } from "#ui/game/rivens/searches.ts";
import { useJudging } from "#ui/game/rivens/use-judging.ts";
import type { Kept } from "#ui/game/rivens/use-kept.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import { type Row, titleOf } from "./rows.ts";
import { useAppraisals } from "./use-appraisals.ts";

/** The collection with its verdicts. They follow the prices and the Arsenal at once, with no new search. */
export function useRows(items: readonly Kept<KeptRiven>[]) {
  const game = useGame();
  const judging = useJudging();
  const { appraisalOf, isRestored, retry } = useAppraisals(items, judging);
  const { weeks, isLoaded } = usePrices(useSnapshot(settings).platform);
  const week = weeks.at(-1);
  const table = week?.table;
  const rows = useMemo(
    () =>
      items.map((item): Row => {
        const { stored, riven } = item;
        const both = isLoaded ? appraisalOf(stored.id) : "pending";
        const found = answered(both);
        const appraisal = typeof both === "string" ? both : both.own;
        const judgement =
          riven &&
          found &&
          judging &&
          judge(game.catalogue.rivens, riven, found, {
            ownership: judging.ownershipOf(riven.family),
            table,
          });
        return { ...item, title: titleOf(game, item), appraisal, judgement };
      }),
    [game, items, judging, appraisalOf, isLoaded, table],
  );
  return {
    rows,
    /** Whether the kept verdicts have been read, so that a row still pending needs a search. */
    isRestored: isRestored && isLoaded,
    week,
    fight: judging?.settings.fight,
    retry,
  };
}

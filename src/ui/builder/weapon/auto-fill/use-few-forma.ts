import { useEffect, useEffectEvent } from "react";
import type { Answer } from "#db/caches/answers.ts";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { questionOf } from "#engine/optimiser/weapon/question.ts";
import { fullAddressOf } from "#ui/game/builds/stored.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { loadInventory } from "#ui/game/data/use-inventory.ts";
import { solverFor } from "#workers/jobs/optimiser.ts";
import type { AutoFill } from "../../common/auto-fill/use-auto-fill.ts";
import { useBuildSearch } from "../../common/auto-fill/use-build-search.ts";

export const FEW_FORMA = 1;

/** Searches once for each answer, and only when the player looks. Returns whether it is at work. */
export function useFewForma({ setFewForma }: AutoFill, wantedFor: Answer | undefined): boolean {
  const { catalogue } = useGame();
  const { build } = useEditor();
  const search = useBuildSearch();

  const update = useEffectEvent((question: string | undefined) => {
    if (!question) return search.cancel();
    void search.start(async ({ signal }) => {
      const frugal = withConstraints(build, { formaBudget: FEW_FORMA });
      const { best } = await solverFor(signal).advise(
        questionOf(catalogue, frugal, await loadInventory()),
      );
      setFewForma(question, best ? fullAddressOf(best.build) : null);
    });
  });
  const question = wantedFor?.fewForma === undefined ? wantedFor?.question : undefined;
  useEffect(() => update(question), [question]);

  return search.isRunning;
}

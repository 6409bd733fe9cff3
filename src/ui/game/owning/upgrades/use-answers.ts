import { useRef } from "react";
import { rankedBuildOf } from "#engine/links/ranking.ts";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { OPTIMISERS, optimiserPool } from "#workers/jobs/optimiser.ts";
import { type Answers, type Asked, answerAll } from "#workers/jobs/upgrades.ts";
import { loadRankingOrNone, RULES_VERSION } from "../../data/ranking.ts";
import { useGame } from "../../data/use-game.ts";

const NO_ANSWERS: Answers = new Map();

/** The answers as they come. While `isStopped`, only those that are kept. */
export function useAnswers(
  all: readonly Asked[] | undefined,
  { isStopped = false, delay = 0 } = {},
) {
  const { catalogue } = useGame();
  const { status, progress, start } = useJob<void, Answers>(
    [all?.map(({ text, depth }) => text + depth).join(), isStopped],
    all &&
      (({ signal, report }) =>
        answerAll(all, {
          async solve({ id, question, depth }, onPart) {
            // Without the ranking, a search starts from the player's own build.
            const ranking = await loadRankingOrNone();
            const ranked = rankedBuildOf(catalogue, ranking, id);
            return optimiserPool.run((api) => {
              signal.throwIfAborted();
              return api.answerUpgrades(
                question,
                depth,
                ranked,
                depth === "whole" ? onPart : undefined,
              );
            });
          },
          version: RULES_VERSION,
          lanes: isStopped ? 0 : OPTIMISERS,
          signal,
          report,
        })),
    { delay },
  );
  // Answers are filed by their question, so those of the last job still hold until this one reports.
  const last = useRef(NO_ANSWERS);
  last.current = progress ?? last.current;
  return { answers: last.current, status, retry: start };
}

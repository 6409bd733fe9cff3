import { useEffect } from "react";
import type { BestRiven } from "#engine/riven/best-riven.ts";
import { type RivenGain, type Trial, timedTrial } from "#engine/riven/gain.ts";
import { scoreOf } from "#engine/riven/grades.ts";
import type { Riven } from "#engine/riven/riven.ts";
import { rivenCode } from "#engine/riven/riven-code.ts";
import { runBestRiven, runRivenGain, warmUpRivens } from "#workers/rivens.ts";
import { useGame } from "../../game/use-game.ts";
import type { OpenCard } from "../open-card.ts";
import { useAssumed } from "../yardstick.ts";
import { type Answer, answered, type Question, useAnswers } from "./use-answers.ts";
import { useTrials } from "./use-trials.ts";

const timedTrials = new WeakMap<Trial, Trial>();

/** The same object each time, as answers are filed under it. */
function timed(trial: Trial): Trial {
  const own = timedTrials.get(trial) ?? timedTrial(trial);
  timedTrials.set(trial, own);
  return own;
}

export type Findings = ReturnType<typeof useFindings>;

/** All that the workers find out: each card's gain, and the variants and score of the one shown. */
export function useFindings(cards: readonly OpenCard[], shown: OpenCard) {
  const { rivens } = useGame().catalogue;
  const isTimed = useAssumed()?.isTimed;
  useEffect(warmUpRivens, []);

  const trialsOf = useTrials([shown, ...cards].flatMap(({ draft }) => draft.family ?? []));
  const trials = shown.draft.family ? trialsOf(shown.draft.family) : undefined;
  const chosen = trials?.chosen;
  const judged = (trial: Trial) => (isTimed ? timed(trial) : trial);

  const question = (trial: Trial | undefined, riven: Riven | undefined) =>
    trial && riven ? [{ trial, riven, key: rivenCode(rivens, riven) }] : [];
  const onChosen = ({ riven }: OpenCard) => {
    const trial = riven && trialsOf(riven.family)?.chosen;
    return question(trial && judged(trial), riven);
  };
  // The best riven is known by the damage figure, so the score is too, whatever the gain is in.
  const forScore = question(chosen, shown.riven);
  const gains = useAnswers(
    [
      ...forScore,
      ...[shown, ...cards].flatMap(onChosen),
      ...(trials?.all ?? []).flatMap((trial) => question(judged(trial), shown.riven)),
    ],
    ({ trial, riven }, signal) => runRivenGain(trial, riven, signal),
  );
  const forBest = chosen ? [{ trial: chosen, key: "" }] : [];
  const bests = useAnswers<Question, BestRiven>(forBest, ({ trial }, signal, onLikely) =>
    runBestRiven(trial, onLikely, signal),
  );

  const gainFor = ([asked]: Question[]): Answer<RivenGain> =>
    asked ? gains.answerTo(asked) : "unknown";
  const best: Answer<BestRiven> = forBest[0] ? bests.answerTo(forBest[0]) : "unknown";
  const [own, ideal] = [answered(gainFor(forScore)), answered(best)];
  return {
    trials,
    /** The chosen variant's trial, with the aim that its gain is measured by. */
    trial: chosen && judged(chosen),
    gainOf: (card: OpenCard): Answer<RivenGain> =>
      card.riven && !trialsOf(card.riven.family) ? "pending" : gainFor(onChosen(card)),
    gainOn: (trial: Trial): Answer<RivenGain> => gainFor(question(judged(trial), shown.riven)),
    best,
    isProving: bests.isWorking,
    score: own && ideal && scoreOf(own.gain, ideal.gain),
    retry(): void {
      gains.retry();
      bests.retry();
    },
  };
}

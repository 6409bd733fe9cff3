import { useEffect } from "react";
import { rivenScore } from "#engine/rivens/card/grades.ts";
import type { Riven } from "#engine/rivens/card/riven.ts";
import { rivenCode } from "#engine/rivens/card/riven-code.ts";
import type { BestRiven } from "#engine/rivens/gain/best-riven.ts";
import type { RivenGain } from "#engine/rivens/gain/gain.ts";
import { type RivenQuestion, timedQuestion } from "#engine/rivens/gain/question.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useGainSettings } from "#ui/game/rivens/gain-goal.ts";
import { type Answer, answered, type Question, useAnswers } from "#ui/game/rivens/use-answers.ts";
import { runBestRiven, runRivenGain, warmUpRivens } from "#workers/jobs/rivens.ts";
import { useRivenQuestions } from "../../common/use-questions.ts";
import type { OpenCard } from "../cards/open-card.ts";

const timedQuestions = new WeakMap<RivenQuestion, RivenQuestion>();

/** The same object each time, as answers are filed under it. */
function timed(question: RivenQuestion): RivenQuestion {
  const own = timedQuestions.get(question) ?? timedQuestion(question);
  timedQuestions.set(question, own);
  return own;
}

export type Findings = ReturnType<typeof useFindings>;

/** All that the workers find out: each card's gain, and the variants and score of the one shown. */
export function useFindings(cards: readonly OpenCard[], shown: OpenCard) {
  const { rivens } = useGame().catalogue;
  const isTimed = useGainSettings()?.isTimed;
  useEffect(warmUpRivens, []);

  const questionsOf = useRivenQuestions(
    [shown, ...cards].flatMap(({ draft }) => draft.family ?? []),
  );
  const questions = shown.draft.family ? questionsOf(shown.draft.family) : undefined;
  const chosen = questions?.chosen;
  const judged = (question: RivenQuestion) => (isTimed ? timed(question) : question);

  const ask = (question: RivenQuestion | undefined, riven: Riven | undefined) =>
    question && riven ? [{ question, riven, key: rivenCode(rivens, riven) }] : [];
  const onChosen = ({ riven }: OpenCard) => {
    const question = riven && questionsOf(riven.family)?.chosen;
    return ask(question && judged(question), riven);
  };
  // The best riven is known by the damage figure, so the score is too, whatever the gain is in.
  const forScore = ask(chosen, shown.riven);
  const gains = useAnswers(
    [
      ...forScore,
      ...[shown, ...cards].flatMap(onChosen),
      ...(questions?.all ?? []).flatMap((question) => ask(judged(question), shown.riven)),
    ],
    ({ question, riven }, signal) => runRivenGain(question, riven, signal),
  );
  const forBest = chosen ? [{ question: chosen, key: "" }] : [];
  const bests = useAnswers<Question, BestRiven>(forBest, ({ question }, signal, onLikely) =>
    runBestRiven(question, onLikely, signal),
  );

  const gainFor = ([asked]: Question[]): Answer<RivenGain> =>
    asked ? gains.answerTo(asked) : "unknown";
  const best: Answer<BestRiven> = forBest[0] ? bests.answerTo(forBest[0]) : "unknown";
  const [own, ideal] = [answered(gainFor(forScore)), answered(best)];
  return {
    questions,
    /** The chosen variant's trial, with the aim that its gain is measured by. */
    question: chosen && judged(chosen),
    gainOf: (card: OpenCard): Answer<RivenGain> =>
      card.riven && !questionsOf(card.riven.family) ? "pending" : gainFor(onChosen(card)),
    gainOn: (question: RivenQuestion): Answer<RivenGain> =>
      gainFor(ask(judged(question), shown.riven)),
    best,
    isProving: bests.isWorking,
    score: own && ideal && rivenScore(own.gain, ideal.gain),
    retry(): void {
      gains.retry();
      bests.retry();
    },
  };
}

import { useEffect } from "react";
import { rivenScore } from "#engine/rivens/card/grades.ts";
import type { Riven } from "#engine/rivens/card/riven.ts";
import { rivenCode } from "#engine/rivens/card/riven-code.ts";
import type { BestRiven } from "#engine/rivens/gain/best-riven.ts";
import type { RivenGain } from "#engine/rivens/gain/gain.ts";
import { type RivenQuestion, timedQuestion } from "#engine/rivens/gain/question.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useGainSettings } from "#ui/game/rivens/gain-goal.ts";
import {
  type Answer,
  type Asked,
  answered,
  useBestRiven,
  useGains,
} from "#ui/game/rivens/searches.ts";
import { warmUpRivens } from "#workers/jobs/rivens.ts";
import { useVariants } from "../../common/use-variants.ts";
import type { OpenCard } from "../cards/open-card.ts";

const timedQuestions = new WeakMap<RivenQuestion, RivenQuestion>();

/** The same object each time, because answers are remembered by it. */
function timed(question: RivenQuestion): RivenQuestion {
  const own = timedQuestions.get(question) ?? timedQuestion(question);
  timedQuestions.set(question, own);
  return own;
}

export type Findings = ReturnType<typeof useFindings>;

/** Each card's gain, and for the shown card its score and its gain on each variant. */
export function useFindings(cards: readonly OpenCard[], shown: OpenCard) {
  const { rivens } = useGame().catalogue;
  const isTimed = useGainSettings()?.isTimed;
  useEffect(warmUpRivens, []);

  const variantsFor = useVariants([shown, ...cards].flatMap(({ draft }) => draft.family ?? []));
  const variants = shown.draft.family ? variantsFor(shown.draft.family) : undefined;
  const chosen = variants?.chosen;
  const judged = (question: RivenQuestion) => (isTimed ? timed(question) : question);

  const askedFor = (question: RivenQuestion | undefined, riven: Riven | undefined) =>
    question && riven ? [{ question, riven, key: rivenCode(rivens, riven) }] : [];
  const onChosen = ({ riven }: OpenCard) => {
    const question = riven && variantsFor(riven.family)?.chosen;
    return askedFor(question && judged(question), riven);
  };
  // The best riven is found for the damage figure, so the score uses that even when gains are timed.
  const forScore = askedFor(chosen, shown.riven);
  const gains = useGains([
    ...forScore,
    ...[shown, ...cards].flatMap(onChosen),
    ...(variants?.all ?? []).flatMap((question) => askedFor(judged(question), shown.riven)),
  ]);
  const search = useBestRiven(chosen);

  const gainFor = ([asked]: Asked[]): Answer<RivenGain> =>
    asked ? gains.gainOf(asked) : "unknown";
  const best: Answer<BestRiven> = chosen ? search.best : "unknown";
  const [own, ideal] = [answered(gainFor(forScore)), answered(best)];
  return {
    variants,
    /** The chosen variant's question, with the goal that its gain is measured by. */
    question: chosen && judged(chosen),
    gainOf: (card: OpenCard): Answer<RivenGain> =>
      card.riven && !variantsFor(card.riven.family) ? "pending" : gainFor(onChosen(card)),
    gainOn: (question: RivenQuestion): Answer<RivenGain> =>
      gainFor(askedFor(judged(question), shown.riven)),
    best,
    isProving: search.isProving,
    score: own && ideal && rivenScore(own.gain, ideal.gain),
    retry(): void {
      gains.retry();
      void search.retry();
    },
  };
}

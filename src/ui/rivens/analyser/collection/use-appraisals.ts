import { useCallback, useMemo } from "react";
import { dropSurplusAppraisals, keepAppraisal, listAppraisals } from "#db/caches/appraisals.ts";
import type { KeptRiven } from "#db/player/rivens.ts";
import { addressOf } from "#engine/links/encode-weapon.ts";
import { isPossible } from "#engine/rivens/card/warnings.ts";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import type { Appraisal } from "#engine/rivens/verdict/appraisal.ts";
import type { Appraisals } from "#engine/rivens/verdict/verdict.ts";
import { RULES_VERSION } from "#ui/game/data/ranking.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import type { Answer } from "#ui/game/rivens/searches.ts";
import type { Judging } from "#ui/game/rivens/use-judging.ts";
import type { Kept } from "#ui/game/rivens/use-kept.ts";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { save } from "#ui/shared/storage/saving.ts";
import { APPRAISERS, cardKey, runAssessment } from "#workers/jobs/rivens.ts";

/** By the text of a question. */
type Answers = ReadonlyMap<string, Answer<Appraisal>>;

const texts = new WeakMap<RivenQuestion, string>();

/** Changes whenever an answer to the question could. */
function textOf(question: RivenQuestion): string {
  const text =
    texts.get(question) ??
    [
      RULES_VERSION,
      addressOf(question.build),
      question.owned.map(({ mod, rank }) => mod.key + rank).join(""),
    ].join(" ");
  texts.set(question, text);
  return text;
}

/** Lets Back draw the rows in their order at once. */
let lastAnswers: Answers = new Map();

/** Each riven's appraisals: at once where they were kept, and otherwise as the workers come to them. */
export function useAppraisals(items: readonly Kept<KeptRiven>[], judging: Judging | undefined) {
  const { rivens } = useGame().catalogue;
  const asked = useMemo(() => {
    const all = items.flatMap(({ stored: { id, variant }, riven }) => {
      const weapon =
        riven && isPossible(rivens, riven) && judging?.variantOf(riven.family, variant);
      if (!weapon || !judging) return [];
      const own = judging.questionOf(weapon);
      const both = [own, judging.marketQuestionOf(riven.family) ?? own].map((question) => ({
        riven,
        question,
        text: `${textOf(question)} ${cardKey(riven)}`,
      }));
      return [[id, both] as const];
    });
    return new Map(all);
  }, [rivens, items, judging]);

  // Sorted, so that a new note or price, which moves its row, does not start the work again.
  const needed = [...asked.values()]
    .flat()
    .map(({ text }) => text)
    .sort();
  const { progress, start } = useJob<void, Answers>(
    [needed.join()],
    judging &&
      (async ({ signal, report }) => {
        const kept = (await readOrSkip(listAppraisals)) ?? [];
        const answers = new Map<string, Answer<Appraisal>>(
          kept.map(({ id, appraisal }) => [id, appraisal ?? "unknown"]),
        );
        report(new Map(answers));
        const open = new Map([...asked.values()].flat().map((card) => [card.text, card]));
        // Shared, so that each card goes to the first worker that is free.
        const queue = [...open.values()].filter(({ text }) => !answers.has(text)).values();
        async function work(): Promise<void> {
          for (const { riven, question, text } of queue) {
            const found = await runAssessment(question, riven, signal).catch(
              () => "failed" as const,
            );
            signal.throwIfAborted();
            const appraisal = found === "failed" ? found : (found?.appraisal ?? null);
            if (appraisal !== "failed")
              await save(() => keepAppraisal({ id: text, appraisal }), true);
            report(new Map(answers.set(text, appraisal ?? "unknown")));
          }
        }
        await Promise.all(Array.from({ length: APPRAISERS }, work));
        await save(() => dropSurplusAppraisals(needed), true);
      }),
  );
  // Answers are filed by their question, so those of the last job still hold until this one reports.
  const answers = progress ?? lastAnswers;
  lastAnswers = answers;

  return {
    appraisalOf: useCallback(
      (id: string): Answer<Appraisals> => {
        const both = asked.get(id);
        if (!both) return judging ? "unknown" : "pending";
        const [own, market] = both.map(({ text }) => answers.get(text) ?? "pending");
        if (typeof own === "string") return own;
        if (market === "unknown") return { own, market: own };
        return typeof market === "string" ? market : { own, market };
      },
      [asked, answers, judging],
    ),
    isRestored: progress !== undefined,
    retry: () => void start(),
  };
}

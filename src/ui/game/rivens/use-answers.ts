import { useEffect, useEffectEvent, useState } from "react";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";

/** A slider asks many questions a second, and cancelling one restarts the worker. */
const SETTLE_MILLISECONDS = 80;

/** `unknown`: the weapon has no damage figure to measure by. */
export type Answer<Value> = Value | "pending" | "unknown" | "failed";

export interface Question {
  question: RivenQuestion;
  /** Tells apart the questions about one trial. */
  key: string;
}

export const answered = <Value extends object>(answer: Answer<Value>) =>
  typeof answer === "object" ? answer : undefined;

/**
 * Puts the questions to a worker one at a time, in their order, and cancels one that is no longer
 * next. An answer is filed under its question, so it cannot appear beside another. A likely
 * answer stands in until the last one comes.
 */
export function useAnswers<Asked extends Question, Value extends object>(
  questions: readonly Asked[],
  ask: (
    asked: Asked,
    signal: AbortSignal,
    onLikely: (value: Value) => void,
  ) => Promise<Value | undefined>,
) {
  const [{ filed }, setFiled] = useState(() => ({
    filed: new WeakMap<RivenQuestion, Map<string, Answer<Value>>>(),
  }));
  const [likely, setLikely] = useState<Question & { value: Value }>();
  const next = questions.find(({ question, key }) => !filed.get(question)?.has(key));
  const answerTo = ({ question, key }: Question): Answer<Value> =>
    filed.get(question)?.get(key) ??
    (likely?.question === question && likely.key === key ? likely.value : "pending");

  const askNext = useEffectEvent(async (signal: AbortSignal) => {
    if (!next) return;
    const answer = await ask(next, signal, (value) => setLikely({ ...next, value })).catch(
      () => "failed" as const,
    );
    if (signal.aborted) return;
    filed.set(
      next.question,
      (filed.get(next.question) ?? new Map()).set(next.key, answer ?? "unknown"),
    );
    setFiled({ filed });
  });

  const [question, key] = [next?.question, next?.key];
  useEffect(() => {
    if (!question || key === undefined) return undefined;
    const controller = new AbortController();
    const timer = setTimeout(askNext, SETTLE_MILLISECONDS, controller.signal);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [question, key]);

  return {
    answerTo,
    isWorking: next !== undefined,
    retry: () => setFiled({ filed: new WeakMap() }),
  };
}

import { useState } from "react";
import type { Riven } from "#engine/rivens/card/riven.ts";
import type { BestRiven } from "#engine/rivens/gain/best-riven.ts";
import type { RivenGain } from "#engine/rivens/gain/gain.ts";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import { type Job, useJob } from "#ui/shared/hooks/use-job.ts";
import type { JobControl } from "#workers/bridge.ts";
import { runBestRiven, runRivenGain } from "#workers/jobs/rivens.ts";

/** A slider asks many questions a second, and cancelling one restarts the worker. */
const SETTLE_MILLISECONDS = 80;

/** `unknown`: the weapon has no damage figure to measure by. */
export type Answer<Value> = Value | "pending" | "unknown" | "failed";

export interface Asked {
  question: RivenQuestion;
  riven: Riven;
  /** Tells apart the cards that are asked about under one question. */
  key: string;
}

export const answered = <Value extends object>(answer: Answer<Value>) =>
  typeof answer === "object" ? answer : undefined;

/** The state of a riven job as one value. A partial answer stands in until the final one comes. */
function answerOf<Value>({
  status,
  answer,
  progress,
}: Job<Value | undefined, Value>): Answer<Value> {
  if (status === "done") return answer ?? "unknown";
  return status === "failed" ? status : (progress ?? "pending");
}

/** The best riven that the weapon can have. */
export function useBestRiven(question: RivenQuestion | undefined) {
  const job = useJob(
    [question],
    question && ((control: JobControl<BestRiven>) => runBestRiven(question, control)),
    { delay: SETTLE_MILLISECONDS },
  );
  return { best: answerOf(job), isProving: job.status === "running", retry: job.start };
}

/**
 * Measures each card's gain, one at a time and in the order given. Answers are remembered by question
 * and card, so a card that comes back is not measured again.
 */
export function useGains(wanted: readonly Asked[]) {
  const [known, setKnown] = useState(
    () => new WeakMap<RivenQuestion, Map<string, Answer<RivenGain>>>(),
  );
  const gainOf = ({ question, key }: Asked) => known.get(question)?.get(key) ?? "pending";
  const next = wanted.find((asked) => gainOf(asked) === "pending");
  async function measure({ question, riven, key }: Asked, signal: AbortSignal): Promise<void> {
    const gain = await runRivenGain(question, riven, signal).catch(() => "failed" as const);
    signal.throwIfAborted();
    known.set(question, (known.get(question) ?? new Map()).set(key, gain ?? "unknown"));
  }
  useJob([known, next?.question, next?.key], next && (({ signal }) => measure(next, signal)), {
    delay: SETTLE_MILLISECONDS,
  });
  return { gainOf, retry: () => setKnown(new WeakMap()) };
}

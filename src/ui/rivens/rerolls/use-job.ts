import { useEffect, useRef, useState } from "react";
import type { RerollQuestion } from "#engine/rivens/rerolls/scoring.ts";
import type { Job, JobProgress } from "#workers/jobs/rerolls.ts";

interface JobState<Value> {
  progress?: JobProgress;
  value?: Value;
  hasFailed?: boolean;
}

export interface JobHandle<Value> extends JobState<Value> {
  /** Absent where there is nothing to judge rolls on. */
  start?(): void;
  cancel(): void;
}

/** Runs on request. A change of the question cancels it, and no answer shows beside another. */
export function useJob<Input, Value>(
  job: Job<Input, Value>,
  entry: RerollQuestion | undefined,
  input: Input,
): JobHandle<Value> {
  const { question, ...rest } = entry ?? {};
  const inputKey = JSON.stringify([rest, input]);
  const [latest, setLatest] = useState<JobState<Value> & { inputKey: string; question: unknown }>();
  const running = useRef<AbortController>(undefined);

  function cancel(): void {
    running.current?.abort();
    setLatest(undefined);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is the change that cancels
  useEffect(() => cancel, [inputKey, question]);

  async function start(own: RerollQuestion): Promise<void> {
    const controller = new AbortController();
    running.current = controller;
    const report = (state: JobState<Value>) =>
      controller.signal.aborted || setLatest({ ...state, inputKey, question });
    report({ progress: { stage: "builds", done: 0 } });
    try {
      report({
        value: await job(own, input, (progress) => report({ progress }), controller.signal),
      });
    } catch {
      report({ hasFailed: true });
    }
    // Progress travels apart from the result, and may still be on its way.
    controller.abort();
  }

  const isCurrent = latest?.inputKey === inputKey && latest.question === question;
  return { ...(isCurrent && latest), start: entry && (() => start(entry)), cancel };
}

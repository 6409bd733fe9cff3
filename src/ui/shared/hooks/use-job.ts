/** The one way that a page runs long work, such as a search in a worker. */
import { useEffect, useMemo, useState } from "react";
import type { JobControl } from "#workers/bridge.ts";

interface JobOptions {
  /** Waits for `start`. Otherwise the job starts by itself for each question. */
  onRequest?: boolean;
  /** Milliseconds to wait first, so that a slider's many questions start only one job. */
  delay?: number;
  onFailure?(): void;
}

interface JobState<Answer, Progress> {
  status: "idle" | "running" | "done" | "failed";
  /** The last report, which may be a partial answer. It stays when the job ends. */
  progress?: Progress;
  answer?: Answer;
}

export interface Job<Answer, Progress, Args extends unknown[] = []>
  extends JobState<Answer, Progress> {
  /** The last answer to an earlier question, until this one is answered. */
  outOfDate?: Answer;
  /** Also retries, and replaces a running job. Gives undefined if it fails or is cancelled. */
  start(...args: Args): Promise<Answer | undefined>;
  /** Stops the job, and forgets its progress and answer. */
  cancel(): void;
}

/** One question, for as long as the page asks it. */
interface Asked {
  running?: AbortController;
  isOver?: boolean;
}

/**
 * `question` lists all that `work` depends on, like an effect's dependencies. When it changes or the
 * page closes, the job is cancelled, and from that render on nothing of it is returned as current.
 * With no `work` there is nothing to ask yet, and the job stays idle.
 */
export function useJob<Answer, Progress = never, Args extends unknown[] = []>(
  question: readonly unknown[],
  work: ((control: JobControl<Progress>, ...args: Args) => Promise<Answer>) | undefined,
  { onRequest, delay, onFailure }: JobOptions = {},
): Job<Answer, Progress, Args> {
  type State = JobState<Answer, Progress>;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists the dependencies
  const asked = useMemo((): Asked => ({}), [...question, !work]);
  const [last, setLast] = useState<{ asked: Asked; state: State; outOfDate?: Answer }>();
  const outOfDateIn = (shown: typeof last) =>
    (shown?.asked === asked ? undefined : shown?.state.answer) ?? shown?.outOfDate;
  const show = (state: State) =>
    setLast((shown) => ({
      asked,
      state,
      outOfDate: state.status === "done" ? undefined : outOfDateIn(shown),
    }));

  async function run(args: Args, isAutomatic = false): Promise<Answer | undefined> {
    if (!work || asked.isOver) return undefined;
    asked.running?.abort();
    const running = new AbortController();
    asked.running = running;
    const { signal } = running;
    let progress: Progress | undefined;
    function report(next: Progress): void {
      progress = next;
      if (!signal.aborted) show({ status: "running", progress });
    }
    // An automatic start already shows as running, and saves a render.
    if (!isAutomatic) show({ status: "running" });
    try {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      signal.throwIfAborted();
      const answer = await work({ signal, report }, ...args);
      signal.throwIfAborted();
      show({ status: "done", progress, answer });
      return answer;
    } catch {
      if (signal.aborted) return undefined;
      show({ status: "failed", progress });
      onFailure?.();
      return undefined;
    } finally {
      // A worker's reports travel apart from its answer, and may still be on their way.
      running.abort();
    }
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: `asked` stands for all that the job reads
  useEffect(() => {
    asked.isOver = false;
    if (!onRequest) void run([] as unknown[] as Args, true);
    return () => {
      asked.isOver = true;
      asked.running?.abort();
    };
  }, [asked]);

  const first: State = { status: work && !onRequest ? "running" : "idle" };
  return {
    ...(last?.asked === asked ? last.state : first),
    outOfDate: outOfDateIn(last),
    start: (...args) => run(args),
    cancel() {
      asked.running?.abort();
      if (!asked.isOver) show({ status: "idle" });
    },
  };
}

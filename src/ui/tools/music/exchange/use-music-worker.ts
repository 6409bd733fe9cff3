import type { Remote } from "comlink";
import { useEffect, useState } from "react";
import { musicWorker } from "#workers/jobs/music.ts";
import type { MusicApi } from "#workers/jobs/music.worker.ts";

export type MusicWorker = Remote<MusicApi>;
type Task<Value> = (api: MusicWorker) => Promise<Value>;

/**
 * Runs the task whenever it changes, and cancels the one before. The last answer stays until the
 * next arrives, so that nothing jumps.
 */
export function useMusicWorker<Value>(task: Task<Value>) {
  const [answer, setAnswer] = useState<{ task: Task<Value>; value?: Value }>();
  useEffect(() => {
    const running = new AbortController();
    musicWorker.run(task, running.signal).then(
      (value) => running.signal.aborted || setAnswer({ task, value }),
      () => running.signal.aborted || setAnswer({ task }),
    );
    return () => running.abort();
  }, [task]);
  const isBusy = answer?.task !== task;
  return { value: answer?.value, isBusy, hasFailed: !isBusy && answer.value === undefined };
}

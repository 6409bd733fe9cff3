import { type Remote, type TransferHandler, transferHandlers, wrap } from "comlink";
import { MINUTE } from "#engine/shared/time.ts";

/** What a running job is given: the signal that cancels it, and where to send its progress. */
export interface JobControl<Progress = never> {
  signal: AbortSignal;
  report(progress: Progress): void;
}

// A function cannot be copied to a worker, so every callback goes by proxy.
transferHandlers.set("proxy", {
  ...(transferHandlers.get("proxy") as TransferHandler<unknown, unknown>),
  canHandle: (value): value is unknown => typeof value === "function",
});

export interface Bridge<Api> {
  /** Starts the worker ahead of its first task. */
  warmUp(): void;
  /** Rejects with the signal's reason when cancelled. Cancelling ends the worker's other tasks too. */
  run<Value>(task: (api: Remote<Api>) => Promise<Value>, signal?: AbortSignal): Promise<Value>;
}

interface Running<Api> {
  api: Remote<Api>;
  /** Rejects when the worker fails or is stopped. */
  ended: Promise<never>;
  end(reason: unknown): void;
}

/** Starts a worker on demand, cancels by ending it (a search never yields), and frees it when idle. */
export function createBridge<Api>(
  start: () => Worker,
  { idleMinutes }: { idleMinutes: number },
): Bridge<Api> {
  let running: Running<Api> | undefined;
  let tasks = 0;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function launch(): Running<Api> {
    const worker = start();
    let end: Running<Api>["end"] = () => {};
    const ended = new Promise<never>((_, reject) => {
      end = (reason) => {
        worker.terminate();
        if (running?.ended === ended) running = undefined;
        reject(reason);
      };
    });
    // Ending a worker that has no task is not an error.
    ended.catch(() => {});
    worker.addEventListener("error", (event) =>
      end(new Error(event.message || "The worker did not start")),
    );
    return { api: wrap<Api>(worker), ended, end };
  }

  function freeWhenIdle(): void {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(
      () => tasks === 0 && running?.end(new Error("Idle")),
      idleMinutes * MINUTE,
    );
  }

  return {
    warmUp() {
      running ??= launch();
      freeWhenIdle();
    },
    async run(task, signal = new AbortController().signal) {
      signal.throwIfAborted();
      running ??= launch();
      const { api, ended, end } = running;
      const cancel = () => end(signal.reason);
      signal.addEventListener("abort", cancel);
      tasks++;
      try {
        return await Promise.race([task(api), ended]);
      } finally {
        tasks--;
        signal.removeEventListener("abort", cancel);
        freeWhenIdle();
      }
    },
  };
}

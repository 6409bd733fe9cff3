import { useJob } from "./use-job.ts";

/** The result of `load`: undefined at first, null if it failed. It loads again when a dependency changes. */
export function useLoaded<Value>(load: () => Promise<Value>, dependencies: unknown[] = []) {
  const { status, answer, outOfDate } = useJob(dependencies, () => load());
  return status === "failed" ? null : (answer ?? outOfDate);
}

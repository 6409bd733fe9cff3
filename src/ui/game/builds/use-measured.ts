import { useMemo, useRef } from "react";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import type { JobControl } from "#workers/bridge.ts";
import {
  type Compute,
  ESTIMATE,
  type Method,
  SIMULATION,
  scoreMissing,
  withKnownScores,
} from "./scores.ts";

/** A slider makes many builds a second, and only the last is worth measuring. */
const SETTLE_MILLISECONDS = 60;
/** A long list is drawn again this often, and not for each score. */
const REDRAW_MILLISECONDS = 300;
/** Lets an edit's own figures come first. */
const AHEAD_MILLISECONDS = 400;

function useScores<Value>(method: Method, compute: Compute<Value>, question: readonly unknown[]) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what `compute` reads
  const first = useMemo(() => withKnownScores(method, compute), question);
  const askedAt = useRef(-Infinity);
  async function complete({ signal, report }: JobControl<typeof first>) {
    const sinceLast = performance.now() - askedAt.current;
    askedAt.current = performance.now();
    if (sinceLast < SETTLE_MILLISECONDS)
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
    for (let latest = first; latest.missing.size > 0 && !signal.aborted; report(latest)) {
      const redrawAt = performance.now() + REDRAW_MILLISECONDS;
      await scoreMissing(
        method,
        latest.missing,
        () => signal.aborted || performance.now() > redrawAt,
      );
      signal.throwIfAborted();
      latest = withKnownScores(method, compute);
    }
  }
  const { progress = first } = useJob([first], first.missing.size > 0 ? complete : undefined);
  return { value: progress.value, isReady: progress.missing.size === 0 };
}

/**
 * A value computed from the scores of many builds. A score that needs the simulation is NaN until
 * a worker has it. They come in the order asked for, and `compute` runs again as they do.
 */
export const useMeasured = <Value>(compute: Compute<Value>, question: readonly unknown[]) =>
  useScores(SIMULATION, compute, question);

/** `useMeasured` by the steady-state model, which is rougher and many times quicker. */
export const useEstimated = <Value>(compute: Compute<Value>, question: readonly unknown[]) =>
  useScores(ESTIMATE, compute, question);

/** Has the estimates ready that the player's next tap is likely to need. */
export function useEstimatedAhead(compute: Compute<unknown>, question: readonly unknown[]): void {
  useJob(
    question,
    ({ signal }) =>
      scoreMissing(ESTIMATE, withKnownScores(ESTIMATE, compute).missing, () => signal.aborted),
    { delay: AHEAD_MILLISECONDS },
  );
}

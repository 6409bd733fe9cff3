import { useEffect, useState } from "react";
import { subscribe } from "valtio";
import type { Build } from "#engine/loadout/build.ts";
import type { ProvenFill } from "#engine/optimiser/auto-fill.ts";
import type { Standing } from "#engine/optimiser/proof.ts";
import type { History } from "../loadout/history.ts";
import { useBuildSearch } from "../optimiser/use-build-search.ts";

export interface FillStep<Own extends Build> {
  build: Own;
  /** Auto-fill made this step. It lives with the step, so a proof never shows beside another build. */
  fill?: ProvenFill | "unproven";
}

export interface Filling<Own extends Build> {
  signal: AbortSignal;
  /** Puts a build on screen. All those of one fill are undone as one. */
  show(build: Own, fill: FillStep<Own>["fill"]): void;
  /** A listener that shows each best build so far. */
  progressOf<Found>(buildOf: (found: Found) => Own): (standing: Standing<Found>) => void;
}

/** Late enough to stay out of the first paint's way. */
const WARM_UP_MILLISECONDS = 1000;

/** Runs an Auto-fill, whose answers become steps of the history. */
export function useFill<Own extends Build>(history: History<FillStep<Own>>, warmUp: () => void) {
  const search = useBuildSearch();
  const [done, setDone] = useState(0);

  useEffect(() => {
    const timer = setTimeout(warmUp, WARM_UP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [warmUp]);

  function run(job: (filling: Filling<Own>) => Promise<void>): Promise<void> {
    setDone(0);
    return search.start((controller) => {
      const { signal } = controller;
      let shown = history.present().build;
      // Any edit of the player's own makes the search pointless.
      signal.addEventListener(
        "abort",
        subscribe(history.state, () => history.present().build !== shown && controller.abort()),
      );

      const show: Filling<Own>["show"] = (build, fill) => {
        if (signal.aborted) return;
        shown = build;
        history.push({ build, fill }, controller);
      };
      return job({
        signal,
        show,
        progressOf:
          (buildOf) =>
          ({ best, done: share }) => {
            if (best) show(buildOf(best.build), "unproven");
            setDone(share);
          },
      });
    });
  }

  return { isRunning: search.isRunning, cancel: search.cancel, done, run };
}

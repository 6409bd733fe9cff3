import { useState } from "react";
import type { Found } from "#engine/optimiser/tasks.ts";
import {
  findByCombination,
  findPurchases,
  findRunnersUp,
  type Purchase,
  TOP_COUNT,
} from "#engine/optimiser/weapon/further.ts";
import type { Solver } from "#engine/optimiser/weapon/solver.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { solverFor } from "#workers/optimiser.ts";
import { useBuildSearch } from "../../optimiser/use-build-search.ts";
import type { Outcome } from "./use-optimiser.ts";

export type Topic = "top" | "elements" | "next";
export type Entry = (Found<WeaponBuild> | Purchase) & { id: string };

export interface Findings {
  /** The best first. */
  entries: Entry[];
  done: number;
  isComplete: boolean;
}

const NOTHING_YET: Findings = { entries: [], done: 0, isComplete: false };

/** The searches that follow the proof, one topic at a time. What a stopped one had found stays. */
export function useFurther({ request, ideal }: Outcome, winner: Found<WeaponBuild>) {
  const search = useBuildSearch();
  const [findings, setFindings] = useState<Record<Topic, Findings>>({
    top: NOTHING_YET,
    elements: NOTHING_YET,
    next: NOTHING_YET,
  });

  function find(
    topic: Topic,
    solver: Solver,
    add: (entry: Entry | undefined, count: number) => void,
  ) {
    if (topic === "top") {
      return findRunnersUp(solver, request, winner, (best, place) =>
        add({ ...best, id: `${place}` }, TOP_COUNT - 1),
      );
    }
    return topic === "elements"
      ? findByCombination(solver, request, (best, id, count) => add(best && { ...best, id }, count))
      : findPurchases(solver, request, ideal, winner, (best, count) =>
          add(best && { ...best, id: best.item.mod.key }, count),
        );
  }

  const start = (topic: Topic) =>
    search.start(async ({ signal }) => {
      let own = NOTHING_YET;
      function show(change: Partial<Findings>): void {
        own = { ...own, ...change };
        if (!signal.aborted) setFindings((all) => ({ ...all, [topic]: own }));
      }
      await find(topic, solverFor(signal), (entry, count) =>
        show({
          entries: own.entries
            .concat(entry ?? [])
            .sort((a, b) => b.score - a.score || a.id.localeCompare(b.id, "en")),
          done: own.done + 1 / count,
        }),
      );
      show({ isComplete: true });
    });

  return { ...search, start, findings };
}

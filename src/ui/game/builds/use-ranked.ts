import { useMemo, useState } from "react";
import type { AnyBuild } from "#engine/model/builds/any-build.ts";
import { type AnyScore, isSimulated } from "./scores.ts";
import { useEstimated, useMeasured } from "./use-measured.ts";

/** How far a list's gains are known. */
export interface Ranking {
  /** False until there is an order to show. */
  isOrdered: boolean;
  /** The share of the rows whose gain is no longer an estimate. Undefined where nothing is simulated. */
  done?: number;
  /** Set once the simulated gains call for another order. */
  sortAgain?(): void;
}

/**
 * A picker's rows. The steady-state model orders them at once, and the simulation then replaces its
 * gains from the top down. Rows move only when the player asks, so never from under a thumb.
 * `rank` returns the rows of some items, the best first.
 */
export function useRanked<Item, Row extends { gain: number }>(
  build: AnyBuild,
  items: readonly Item[],
  rank: (items: readonly Item[], score: AnyScore) => Row[],
  itemOf: (row: Row) => Item,
  question: readonly unknown[],
): { rows: (Row & { isEstimate?: boolean })[]; ranking: Ranking } {
  const { value: rough, isReady: isOrdered } = useEstimated(
    (score) => rank(items, score),
    question,
  );
  const isTimed = isSimulated(build);
  const { value: exact, isReady } = useMeasured(
    (score) => (isTimed && isOrdered ? rank(rough.map(itemOf), score) : rough),
    [rough],
  );
  const [sorted, setSorted] = useState<Row[]>();

  const rows = useMemo(() => {
    if (sorted === exact) return exact;
    const byItem = new Map(exact.map((row) => [itemOf(row), row]));
    return rough.map((row) => {
      const own = byItem.get(itemOf(row)) ?? row;
      return Number.isNaN(own.gain) ? { ...row, isEstimate: true } : own;
    });
  }, [rough, exact, sorted, itemOf]);

  const isUnsorted = isReady && rows.some(({ gain }, place) => gain < exact[place].gain);
  const simulated = exact.filter(({ gain }) => !Number.isNaN(gain)).length;
  return {
    rows,
    ranking: {
      isOrdered,
      done: isTimed ? (isReady ? Number(isOrdered) : simulated / rows.length) : undefined,
      sortAgain: isUnsorted ? () => setSorted(exact) : undefined,
    },
  };
}

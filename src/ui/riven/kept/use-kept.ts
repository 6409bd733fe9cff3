import { useMemo } from "react";
import { presentCode, type SeenRiven } from "#db/rivens.ts";
import type { Riven } from "#engine/riven/riven.ts";
import { readRivenCode } from "#engine/riven/riven-code.ts";
import { useGame } from "../../game/use-game.ts";
import { useStored } from "../../storage/reading.ts";

export interface Kept<Stored> {
  stored: Stored;
  /** Undefined for a code from a newer version, which is kept all the same. */
  riven?: Riven;
}

/** The history or the collection, live, with each code read. */
export function useKept<Stored extends SeenRiven>(list: () => Promise<Stored[]>) {
  const { catalogue } = useGame();
  const records = useStored(list, [list]);
  return useMemo(() => {
    if (!Array.isArray(records)) return records;
    return records.map((stored): Kept<Stored> => {
      const read = readRivenCode(catalogue, presentCode(stored));
      return { stored, riven: read.ok ? read.value : undefined };
    });
  }, [catalogue, records]);
}

import { useMemo } from "react";
import { presentCode, type SeenRiven } from "#db/player/rivens.ts";
import type { Riven } from "#engine/rivens/card/riven.ts";
import { readRivenCode } from "#engine/rivens/card/riven-code.ts";
import { useStored } from "#ui/shared/storage/reading.ts";
import { useGame } from "../data/use-game.ts";

export interface Kept<Stored> {
  stored: Stored;
  /** Undefined if the code is from a newer version. The record is still kept. */
  riven?: Riven;
}

/** The riven history or collection, kept up to date, with each code decoded. */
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

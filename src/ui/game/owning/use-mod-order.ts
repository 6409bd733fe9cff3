import { useMemo } from "react";
import { mostUsefulFirst } from "#engine/model/arsenal/shelves.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { compareNames } from "#ui/shared/i18n/format.ts";
import { loadRanking } from "../data/ranking.ts";
import { useGame } from "../data/use-game.ts";
import { countUses } from "./mod-uses.ts";

/** Every mod, the most useful first or by name. Undefined while the order loads. */
export function useModOrder(isByName: boolean): readonly Mod[] | undefined {
  const { catalogue, names } = useGame();
  const uses = useLoaded(async () => countUses(catalogue, await loadRanking()), [catalogue]);
  return useMemo(() => {
    if (uses === undefined) return undefined;
    const byName = catalogue.mods.toSorted((a, b) => compareNames(names.mod(a), names.mod(b)));
    return isByName ? byName : mostUsefulFirst(byName, uses ?? new Map());
  }, [catalogue, names, uses, isByName]);
}

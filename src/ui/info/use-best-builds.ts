import { useEffect, useState } from "react";
import { type Inventory, ownedOf } from "#engine/inventory/inventory.ts";
import { fillRequest } from "#engine/optimiser/auto-fill.ts";
import { type WeaponBuild, withScenario } from "#engine/weapon/build.ts";
import { goalsFor } from "#engine/weapon/goals.ts";
import { solverFor } from "#workers/optimiser.ts";
import { useGame } from "../game/use-game.ts";

export interface BestBuild {
  build: WeaponBuild;
  isProven: boolean;
}

interface Search {
  bare: WeaponBuild;
  inventory: Inventory;
  found: BestBuild[];
  hasFailed: boolean;
}

/** Auto-fill for each of the mode's goals in turn. `found` grows as the answers come. */
export function useBestBuilds(bare: WeaponBuild, inventory: Inventory) {
  const { catalogue } = useGame();
  const [search, setSearch] = useState<Search>();

  useEffect(() => {
    const controller = new AbortController();
    const found: BestBuild[] = [];
    const report = (hasFailed: boolean) =>
      controller.signal.aborted || setSearch({ bare, inventory, found: [...found], hasFailed });

    async function solveAll(): Promise<void> {
      const owned = ownedOf(inventory, catalogue.mods);
      for (const goal of goalsFor(bare.weapon, bare.mode)) {
        const request = fillRequest(withScenario(bare, { goal }), owned);
        const { best, isProven } = await solverFor(controller.signal).solve(request);
        found.push({
          build: { ...request.build, loadout: (best ?? request).build.loadout },
          isProven,
        });
        report(false);
      }
    }
    solveAll().catch(() => report(true));
    return () => controller.abort();
  }, [catalogue, bare, inventory]);

  const isCurrent = search?.bare === bare && search.inventory === inventory;
  return isCurrent ? search : { found: [], hasFailed: false };
}

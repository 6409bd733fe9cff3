import { useEffect, useState } from "react";
import { useSnapshot } from "valtio";
import type { Inventory } from "#engine/model/arsenal/inventory.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { freshBuild } from "#engine/model/builds/fresh-build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { damageGoalsFor, type Goal } from "#engine/model/builds/weapon-goals.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { autoFill } from "#engine/optimiser/weapon/auto-fill.ts";
import { questionOf } from "#engine/optimiser/weapon/question.ts";
import { playersFight } from "#ui/game/builds/open-weapon.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import { solverFor } from "#workers/jobs/optimiser.ts";

export interface BestBuild {
  build: WeaponBuild;
  isProven: boolean;
}

interface Search {
  found: BestBuild[];
  done: number;
  hasFailed: boolean;
}

const NOT_STARTED: Search = { found: [], done: 0, hasFailed: false };

/** Auto-fill in the player's fight, and then for each damage figure. `found` grows as the answers come. */
export function useBestBuilds(weapon: Weapon, inventory: Inventory): Search {
  const { catalogue } = useGame();
  const { rules, burstWindow } = useSnapshot(settings);
  const [search, setSearch] = useState(NOT_STARTED);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const report = (change: (own: Search) => Search) => signal.aborted || setSearch(change);

    async function solveAll(): Promise<void> {
      const bare = freshBuild(weapon, await playersFight(catalogue, rules), rules);
      const goals: Goal[] = ["kill", ...damageGoalsFor(weapon, bare.mode)];
      for (const [index, goal] of goals.entries()) {
        const question = questionOf(
          catalogue,
          withScenario(bare, { goal, burstWindow }),
          inventory,
        );
        const { best, isProven } = await autoFill(solverFor(signal), question);
        report((own) => ({
          ...own,
          found: best ? [...own.found, { build: best, isProven }] : own.found,
          done: (index + 1) / goals.length,
        }));
      }
    }
    setSearch(NOT_STARTED);
    solveAll().catch(() => report((own) => ({ ...own, hasFailed: true })));
    return () => controller.abort();
  }, [catalogue, weapon, inventory, rules, burstWindow]);

  return search;
}

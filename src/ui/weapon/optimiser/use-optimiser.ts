import { useState } from "react";
import { EVERYTHING } from "#engine/inventory/inventory.ts";
import { findConflict } from "#engine/optimiser/weapon/further.ts";
import type { Request } from "#engine/optimiser/weapon/request.ts";
import type { WeaponStanding } from "#engine/optimiser/weapon/solver.ts";
import { type Constraint, requestOf, type Wishes } from "#engine/optimiser/weapon/wishes.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { solverFor } from "#workers/optimiser.ts";
import { useGame } from "../../game/use-game.ts";
import { loadInventory } from "../../inventory/use-inventory.ts";
import { useBuildSearch } from "../../optimiser/use-build-search.ts";

export interface Outcome {
  id: number;
  /** The build that it was asked of. */
  from: WeaponBuild;
  request: Request;
  /** The same, for a player who owns everything. */
  ideal: Request;
  standing: WeaponStanding;
  conflict?: Constraint[];
}

/** An answer says nothing of another mode or fight. */
const SETTING = ["weapon", "mode", "scenario", "buffs", "overrides"] as const;

let lastId = 0;

export function useOptimiser(build: WeaponBuild) {
  const { catalogue } = useGame();
  const search = useBuildSearch();
  const [outcome, setOutcome] = useState<Outcome>();

  const start = ({ aim, extras, constraints }: Wishes, seconds: number) =>
    search.start(async (controller) => {
      setOutcome(undefined);
      const timer = setTimeout(() => controller.abort(), seconds * 1000);
      controller.signal.addEventListener("abort", () => clearTimeout(timer));

      const inventory = await loadInventory();
      const requestWith = (kept: readonly Constraint[], owned = inventory) =>
        requestOf(catalogue, build, { aim, extras, constraints: kept }, owned);
      const asked = {
        id: ++lastId,
        from: build,
        request: requestWith(constraints),
        ideal: requestWith(constraints, EVERYTHING),
      };
      const solver = solverFor(controller.signal);
      const standing = await solver.solve(asked.request, (sofar) =>
        setOutcome({ ...asked, standing: sofar }),
      );
      setOutcome({ ...asked, standing });
      if (!standing.best)
        setOutcome({
          ...asked,
          standing,
          conflict: await findConflict(solver, constraints, requestWith),
        });
    });

  const isCurrent = outcome && SETTING.every((part) => outcome.from[part] === build[part]);
  return { ...search, start, outcome: isCurrent ? outcome : undefined };
}

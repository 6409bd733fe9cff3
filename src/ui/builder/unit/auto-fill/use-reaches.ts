import { useEffect, useState } from "react";
import { isFigureKnown } from "#engine/combat/frames/figures.ts";
import type { UnitBuild } from "#engine/model/builds/unit-build.ts";
import type { UnitFigure } from "#engine/model/builds/unit-goals.ts";
import { figuresByUse } from "#engine/model/builds/unit-goals.ts";
import { unitQuestionOf } from "#engine/optimiser/frame/fill.ts";
import type { Reach } from "#engine/optimiser/frame/reach.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useInventory } from "#ui/game/data/use-inventory.ts";
import { findReach } from "#workers/jobs/unit-fill.ts";

const TYPING_MILLISECONDS = 250;

/** Null where the other demands cannot be met; absent while it is being worked out. */
export type Reaches = Partial<Record<UnitFigure, Reach | null | "unknown">>;

export function useReaches(build: UnitBuild): Reaches {
  const { catalogue } = useGame();
  const inventory = useInventory();
  const [reaches, setReaches] = useState<Reaches>({});

  useEffect(() => {
    setReaches({});
    if (!inventory) return undefined;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const question = unitQuestionOf(catalogue, build, inventory);
      for (const figure of figuresByUse(build.unit)) {
        const reach = isFigureKnown(build, figure)
          ? await findReach(question, figure).catch(() => "unknown" as const)
          : "unknown";
        if (!isCurrent) return;
        setReaches((known) => ({ ...known, [figure]: reach }));
      }
    }, TYPING_MILLISECONDS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [build, inventory, catalogue]);

  return reaches;
}

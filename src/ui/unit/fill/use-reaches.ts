import { useEffect, useState } from "react";
import type { UnitBuild } from "#engine/unit/build.ts";
import { isFigureKnown } from "#engine/unit/figures.ts";
import { unitQuestionOf } from "#engine/unit/fill.ts";
import type { UnitFigure } from "#engine/unit/goals.ts";
import { figuresByUse } from "#engine/unit/goals.ts";
import type { Reach } from "#engine/unit/reach.ts";
import { findReach } from "#workers/unit-fill.ts";
import { useGame } from "../../game/use-game.ts";
import { useInventory } from "../../inventory/use-inventory.ts";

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

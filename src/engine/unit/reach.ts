/** What the mods at hand allow: how far each figure can go, and which demands exclude each other. */

import { conflictIn } from "../optimiser/conflict.ts";
import { solve } from "../optimiser/proof.ts";
import type { Question } from "../optimiser/question.ts";
import { oneProblem } from "../optimiser/tasks.ts";
import type { UnitBuild } from "./build.ts";
import { unitScore } from "./figures.ts";
import { fillUnit, unitProblem } from "./fill.ts";
import type { UnitFigure } from "./goals.ts";

export interface Reach {
  lowest: number;
  highest: number;
  /** Otherwise these are reached, and the true ends may lie further out. */
  isProven: boolean;
}

/** The player waits for eleven of these. */
const REACH_BUDGET = 300_000;

/** How low and how high one figure can go while the others keep their minimums; null where they cannot. */
export function reachOf(question: Question<UnitBuild>, figure: UnitFigure): Reach | null {
  const [top, bottom] = (["highest", "lowest"] as const).map((end) =>
    solve(oneProblem(unitProblem(question, figure, end)), { budget: REACH_BUDGET }),
  );
  const values = [top, bottom].flatMap(({ best }) => (best ? unitScore(best.build, figure) : []));
  return values.length > 0
    ? {
        lowest: Math.min(...values),
        highest: Math.max(...values),
        isProven: top.isProven && bottom.isProven,
      }
    : null;
}

/** Where nothing fits. */
export const conflictingDemands = (question: Question<UnitBuild>, figure: UnitFigure) =>
  conflictIn(question, (eased) => fillUnit(eased, figure).best !== undefined);

/** What the mods at hand allow: how far each figure can go, and which demands exclude each other. */

import { unitScore } from "#engine/combat/frames/figures.ts";
import type { UnitBuild } from "#engine/model/builds/unit-build.ts";
import type { UnitFigure } from "#engine/model/builds/unit-goals.ts";
import { conflictIn } from "../search/conflict.ts";
import { solve } from "../search/proof.ts";
import type { Question } from "../search/question.ts";
import { oneProblem } from "../search/tasks.ts";
import { fillUnit, unitProblem } from "./fill.ts";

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

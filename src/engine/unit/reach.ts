/** What the mods at hand allow: how far each figure can go, and which demands exclude each other. */
import { withScenario } from "../loadout/build.ts";
import { conflictAmong } from "../optimiser/conflict.ts";
import { solve } from "../optimiser/proof.ts";
import { wholeQuestion } from "../optimiser/tasks.ts";
import type { UnitBuild } from "./build.ts";
import { unitScore } from "./figures.ts";
import { fillUnit, type UnitRequest, unitProblem } from "./fill.ts";
import { UNIT_FIGURES, type UnitFigure } from "./goals.ts";

export interface Reach {
  lowest: number;
  highest: number;
  /** Otherwise these are reached, and the true ends may lie further out. */
  isProven: boolean;
}

/** The player waits for eleven of these. */
const REACH_BUDGET = 300_000;

/** How low and how high one figure can go while the others keep their minimums; null where they cannot. */
export function reachOf(request: UnitRequest, figure: UnitFigure): Reach | null {
  const [top, bottom] = (["highest", "lowest"] as const).map((end) =>
    solve(wholeQuestion(unitProblem(request, figure, end)), { budget: REACH_BUDGET }),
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

export type Demand = UnitFigure | "forma";

/** What a fill for `figure` has to meet. */
export function demandsOf(
  { scenario: { minimums, formaBudget } }: UnitBuild,
  figure: UnitFigure,
): Demand[] {
  const figures = UNIT_FIGURES.filter((id) => id !== figure && minimums[id] !== undefined);
  return formaBudget === null ? figures : [...figures, "forma"];
}

/** Where nothing fits: minimums, and perhaps the Forma budget, that cannot all be met but could without any one. */
export function conflictingDemands(
  { build, pool }: UnitRequest,
  figure: UnitFigure,
): Promise<Demand[]> {
  const { minimums, formaBudget } = build.scenario;
  return conflictAmong(demandsOf(build, figure), async (kept) => {
    const eased = withScenario(build, {
      minimums: Object.fromEntries(
        Object.entries(minimums).filter(([id]) => kept.some((demand) => demand === id)),
      ),
      formaBudget: kept.includes("forma") ? formaBudget : null,
    });
    return fillUnit({ build: eased, pool }, figure).best !== undefined;
  });
}

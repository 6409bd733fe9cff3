import { statusReport } from "./fight/status-report.ts";
import { type AnyBuild, isUnitBuild } from "./links/any-build.ts";
import { relativeChange } from "./numbers.ts";
import { isFigureKnown, unitScore } from "./unit/figures.ts";
import { type UnitGoal, unitGoalsFor } from "./unit/goals.ts";
import { isDamageKnown } from "./weapon/base-stats.ts";
import { goalFigures, sheetOf } from "./weapon/figures.ts";
import type { Goal } from "./weapon/goals.ts";
import type { StatFigureId } from "./weapon/stat-figures.ts";

export const MAX_COMPARED = 4;

/** A frame and a weapon both have a range, so the figures of units have a prefix. */
export type RowId = Goal | StatFigureId | "statusDamage" | `unit.${UnitGoal}`;

export interface Cell {
  value: number;
  /** Against the first build that has this figure. */
  change: number;
  /** No other build does better, and some does worse. */
  isBest: boolean;
  isBetter: boolean;
}

interface ComparisonRow {
  id: RowId;
  /** Undefined where a build has no such figure. */
  cells: (Cell | undefined)[];
}

const LOWER_IS_BETTER: readonly RowId[] = ["reloadSeconds", "chargeSeconds", "windUpSeconds"];

function figuresOf(build: AnyBuild): Map<RowId, number> {
  if (isUnitBuild(build)) {
    const known = unitGoalsFor(build.unit).filter((goal) => isFigureKnown(build, goal));
    return new Map(known.map((goal) => [`unit.${goal}`, unitScore(build, goal)]));
  }
  const damage = isDamageKnown(build)
    ? [
        ...goalFigures(build),
        { id: "statusDamage" as const, value: statusReport(build).damagePerSecond },
      ]
    : [];
  return new Map([...damage, ...sheetOf(build, "dealt").stats].map(({ id, value }) => [id, value]));
}

/** Each build is measured in its own scenario. */
export function compareBuilds(builds: readonly AnyBuild[]): ComparisonRow[] {
  const figures = builds.map(figuresOf);
  const ids = new Set(figures.flatMap((own) => [...own.keys()]));
  return [...ids].map((id) => {
    const sign = LOWER_IS_BETTER.includes(id) ? -1 : 1;
    const values = figures.map((own) => own.get(id));
    const known = values.filter((value) => value !== undefined);
    const beats = (a: number, b: number) => sign * (a - b) > 1e-9 * Math.abs(b);
    const cells = values.map((value) =>
      value === undefined
        ? undefined
        : {
            value,
            change: relativeChange(value, known[0]),
            isBest:
              !known.some((other) => beats(other, value)) &&
              known.some((other) => beats(value, other)),
            isBetter: beats(value, known[0]),
          },
    );
    return { id, cells };
  });
}

import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { type UnitGoal, unitGoalsFor } from "#engine/model/builds/unit-goals.ts";
import { withFight } from "#engine/model/builds/weapon-build.ts";
import type { DamageGoal, StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import { AIMS, canAim } from "#engine/model/enemies/fight.ts";
import { relativeChange } from "#engine/shared/numbers.ts";
import { statusReport } from "../figures/status-report.ts";
import { goalFigures, weaponFiguresOf } from "../figures/weapon-figures.ts";
import { isFigureKnown, unitScore } from "../frames/figures.ts";
import { isDamageKnown } from "../hit/base-stats.ts";
import { stockFight } from "../rules/stock-fights.ts";
import type { Score } from "./measure.ts";

export const MAX_COMPARED = 4;

/** A frame and a weapon both have a range, so the figures of units have a prefix. */
export type RowId = "kill" | DamageGoal | StatFigureId | "statusDamage" | `unit.${UnitGoal}`;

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

const LOWER_IS_BETTER: readonly RowId[] = [
  "kill",
  "reloadSeconds",
  "chargeSeconds",
  "windUpSeconds",
];

/** The fight of the build that was added last, so that a link shows everybody the same times. */
export function sharedFightOf(bestiary: Bestiary, builds: readonly AnyBuild[]) {
  const weapons = builds.flatMap((build) => (isUnitBuild(build) ? [] : build));
  const fighting = weapons.filter(({ scenario }) => scenario.enemies.length > 0);
  const rules = (fighting.at(-1) ?? weapons.at(-1))?.scenario.rules ?? "current";
  const { fightKind, enemies, crowd, killStacks } =
    fighting.at(-1)?.scenario ?? stockFight(bestiary, rules, "steelPath");
  const aiming = fighting.findLast(({ weapon }) => canAim(weapon));
  const headshotChance = aiming?.scenario.headshotChance ?? AIMS.mixed;
  return { rules, fight: { fightKind, enemies, crowd, killStacks, headshotChance } };
}

type SharedFight = ReturnType<typeof sharedFightOf>;

function figuresOf(
  build: AnyBuild,
  { rules, fight }: SharedFight,
  score: Score,
): Map<RowId, number> {
  if (isUnitBuild(build)) {
    const known = unitGoalsFor(build.unit).filter((goal) => isFigureKnown(build, goal));
    return new Map(known.map((goal) => [`unit.${goal}`, unitScore(build, goal)]));
  }
  const damage = isDamageKnown(build)
    ? [
        {
          id: "kill" as const,
          value: 1 / score(withFight(withScenario(build, { rules, goal: "kill" }), fight)),
        },
        ...goalFigures(build),
        { id: "statusDamage" as const, value: statusReport(build).damagePerSecond },
      ]
    : [];
  return new Map(
    [...damage, ...weaponFiguresOf(build, "dealt").stats].map(({ id, value }) => [id, value]),
  );
}

/** The time per kill is in the shared fight; the other figures are each in its own build's. */
export function compareBuilds(
  builds: readonly AnyBuild[],
  shared: SharedFight,
  score: Score,
): ComparisonRow[] {
  const figures = builds.map((build) => figuresOf(build, shared, score));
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

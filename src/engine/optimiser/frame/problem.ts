/** A unit's question as a `Problem`: an objective, with minimums on its figures. */

import { FIGURE_STATS } from "#engine/combat/frames/figures.ts";
import { prepareUnit } from "#engine/combat/frames/setup.ts";
import { markedAgainst } from "#engine/model/builds/pins.ts";
import type { UnitBuild } from "#engine/model/builds/unit-build.ts";
import { UNIT_FIGURES, type UnitFigure } from "#engine/model/builds/unit-goals.ts";
import { UNIT_STATS } from "#engine/model/effects/unit-stats.ts";
import { type Equipped, equippedIn } from "#engine/model/slots/slots.ts";
import { sum } from "#engine/shared/numbers.ts";
import { choicesOf } from "../search/choices.ts";
import { capacityOf, fullFormaLimits } from "../search/forma-budget.ts";
import { cheapestPlacement, slotCountsOf } from "../search/open-slots.ts";
import {
  type Choice,
  type Direction,
  type Limit,
  modsOf,
  NO_BUILD,
  optionOf,
  outermostBox,
  TOLERANCE,
} from "../search/problem.ts";
import type { Question } from "../search/question.ts";
import type { Solvable } from "../search/tasks.ts";
import { figureObjective, type ObjectiveFor, TWO_WAY } from "./objective.ts";
import { openSlotsOf } from "./question.ts";
import type { WeaponGains } from "./weapon-gains.ts";

export interface Aim {
  objective: ObjectiveFor;
  minimums: Partial<Record<UnitFigure, number>>;
  /** A build may miss a minimum, at a price. */
  isLenient?: boolean;
  limits?: Limit[];
  weaponGains?: WeaponGains["mods"];
}

/** Our convention: 10% short of a minimum costs a third of the score, which is more than any one mod adds. */
const STRICTNESS = 4;

function choicesFor(
  { build, owned }: Question<UnitBuild>,
  base: Float64Array,
  gains: WeaponGains["mods"],
  shardSlots: number,
): Choice[] {
  const equipped = equippedIn(build.slots);
  // Measured beside what is equipped, since a set's pieces strengthen each other.
  const measure = (mods: Equipped[]) =>
    Float64Array.of(
      ...prepareUnit({ ...build, slots: [...equipped, ...mods] }).totals.map(
        (total, stat) => total - base[stat],
      ),
      sum(mods.map(({ mod }) => gains[mod.key] ?? 0)),
    );
  // An aura that changes no figure still gives capacity.
  const useful = owned.filter(
    ({ mod }) => mod.unitEffects.length > 0 || mod.slot === "aura" || mod.key in gains,
  );
  const copies = (shard: Equipped) =>
    Array.from({ length: shardSlots }, (_, more) => Array<Equipped>(more + 1).fill(shard));
  return [
    ...choicesOf(
      useful.filter(({ mod }) => mod.slot !== "shard"),
      measure,
    ),
    ...useful
      .filter(({ mod }) => mod.slot === "shard" && shardSlots > 0)
      .map(
        (shard): Choice => ({
          kind: "shard",
          options: copies(shard).map((mods) => optionOf(mods, measure(mods))),
        }),
      ),
  ];
}

export function unitProblem(question: Question<UnitBuild>, aim: Aim): Solvable<UnitBuild> {
  const { build } = question;
  const openSlots = openSlotsOf(build);
  const slots = slotCountsOf(openSlots);
  const { body, totals: own } = prepareUnit(build);
  const base = Float64Array.of(...own, 0);
  const choices = choicesFor(question, base, aim.weaponGains ?? {}, slots.shard ?? 0);
  const { high: most } = outermostBox(base, choices);

  const objective = aim.objective(body, most);
  const minimums = UNIT_FIGURES.flatMap((id) => {
    const least = aim.minimums[id];
    return least ? { ...figureObjective(id)(body, most), least: least * (1 - TOLERANCE) } : [];
  });
  const required = minimums.flatMap(({ totals }) => totals);
  const directions = Array.from(base, (_, total): Direction => {
    const isOwn = objective.totals.includes(total);
    if (!isOwn && !required.includes(total)) return "ignored";
    return TWO_WAY.includes(total) || (objective.isLowering && isOwn)
      ? "eitherWay"
      : "moreIsBetter";
  });

  /** What is left of a score at this value of a figure. */
  function kept(value: number, least: number): number {
    if (value >= least) return 1;
    return aim.isLenient ? (value / least) ** STRICTNESS : NO_BUILD;
  }

  return {
    slots,
    base,
    choices,
    limits: [...fullFormaLimits(openSlots), ...(aim.limits ?? [])],
    capacity: capacityOf(openSlots),
    directions,
    themeOf: (total) =>
      UNIT_FIGURES.find((id) => FIGURE_STATS[id].includes(UNIT_STATS[total])) ?? "",
    switches: [],
    score(totals) {
      let share = 1;
      for (const minimum of minimums) {
        share *= kept(minimum.score(totals), minimum.least);
        if (share < 0) return NO_BUILD;
      }
      return share * objective.score(totals);
    },
    bound(high, low) {
      let share = 1;
      for (const minimum of minimums) {
        share *= kept(minimum.bound(high, low), minimum.least);
        if (share < 0) return NO_BUILD;
      }
      return share * objective.bound(high, low);
    },
    buildOf(options) {
      const placed = cheapestPlacement(openSlots, modsOf(options));
      return { ...build, slots: markedAgainst(build.slots, placed) };
    },
  };
}

/** One figure at its highest or its lowest, with the build's minimums on the others. */
export const figureProblem = (
  question: Question<UnitBuild>,
  figure: UnitFigure,
  end?: "highest" | "lowest",
) =>
  unitProblem(question, {
    objective: figureObjective(figure, end),
    minimums: { ...question.build.constraints.minimums, [figure]: undefined },
  });

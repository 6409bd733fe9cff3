/** What one mod would do for a frame's or a companion's build that is otherwise left as it is. */

import { onUnit, type UnitBuild, unitHostOf } from "#engine/model/builds/unit-build.ts";
import { type UnitGoal, unitGoalsFor } from "#engine/model/builds/unit-goals.ts";
import { type Placement, placementsOf } from "#engine/model/slots/placements.ts";
import type { Equipped } from "#engine/model/slots/slots.ts";
import { LEAST_CHANGE, relativeChange } from "#engine/shared/numbers.ts";
import { unitScore } from "./figures.ts";

export interface UnitImprovement extends Placement {
  /** The build's goal if the mod raises that, or else the figure that it raises most. */
  figure: UnitGoal;
  gain: number;
  /** Before and after. */
  scores: [number, number];
}

/** A frame lives by several figures at once, so a place counts only if it lowers none of them. */
export function unitImprovementOf(build: UnitBuild, item: Equipped): UnitImprovement | undefined {
  const { goal } = build.scenario;
  const placements = placementsOf(unitHostOf(build), build, { ...item, mod: onUnit(item.mod) });
  const gains = placements.flatMap((placement) => {
    const changes = unitGoalsFor(build.unit).map((figure): UnitImprovement => {
      const before = unitScore(build, figure);
      const after = unitScore({ ...build, slots: placement.slots }, figure);
      return { ...placement, figure, gain: relativeChange(after, before), scores: [before, after] };
    });
    const isLoss = changes.some(({ gain }) => gain <= -LEAST_CHANGE);
    // In an empty slot the only loss is the mod's own drawback, which its card shows.
    const isAccepted =
      !placement.replaced && changes.some((own) => own.figure === goal && own.gain > 0);
    return isLoss && !isAccepted ? [] : changes.filter(({ gain }) => gain >= LEAST_CHANGE);
  });
  return gains.sort(
    (a, b) => Number(b.figure === goal) - Number(a.figure === goal) || b.gain - a.gain,
  )[0];
}

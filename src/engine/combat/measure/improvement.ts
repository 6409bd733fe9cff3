/** What one mod would do for a weapon's build that is otherwise left as it is. */

import { hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { type Placement, placementsOf } from "#engine/model/slots/placements.ts";
import type { Equipped } from "#engine/model/slots/slots.ts";
import { LEAST_CHANGE, relativeChange } from "#engine/shared/numbers.ts";
import { beyondLuck } from "./gains.ts";
import { estimateOf, scoreOf } from "./measure.ts";

/** How many places the simulation judges, of those that the steady-state model likes best. */
const FINALISTS = 2;
/** A place that the model finds this much worse may still be better. */
const MODEL_ERROR = 0.1;

export interface Improvement extends Placement {
  gain: number;
  /** Before and after. */
  scores: [number, number];
}

/** Its best place, by the build's own goal and fight. Undefined if it gains nothing anywhere. */
export function improvementOf(build: WeaponBuild, item: Equipped): Improvement | undefined {
  const estimate = build.scenario.goal === "kill" ? estimateOf : scoreOf;
  const placements = placementsOf(hostOf(build), build, item);
  if (placements.length === 0) return undefined;
  const estimated = estimate(build);
  const finalists = placements
    .map((placement) => ({ placement, score: estimate({ ...build, slots: placement.slots }) }))
    .filter(({ score }) => score !== estimated && score > (1 - MODEL_ERROR) * estimated)
    .sort((a, b) => b.score - a.score)
    .slice(0, FINALISTS);
  if (finalists.length === 0) return undefined;
  const before = scoreOf(build);
  const [best] = finalists
    .map(({ placement }): Improvement => {
      const after = scoreOf({ ...build, slots: placement.slots });
      const gain = beyondLuck(build, relativeChange(after, before));
      return { ...placement, gain, scores: [before, after] };
    })
    .sort((a, b) => b.gain - a.gain);
  return best.gain >= LEAST_CHANGE ? best : undefined;
}

/** What the builder says of how a melee weapon is played. */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { comboMultiplier } from "../hit/formula.ts";
import { prepare } from "../hit/prepare.ts";

/** Undefined for a gun. */
export function playFigures(build: WeaponBuild) {
  const { setup, totals, profile } = prepare(build, "dealt", "played");
  const { loop, stance, heavy } = setup;
  if (!loop || !stance) return undefined;
  return {
    isHeavy: heavy,
    isComboSet: loop.combo === "set",
    /** From one heavy attack to the next. */
    seconds: (profile.interval * stance.hits.length) / loop.moves,
    /** The mean combo multiplier. */
    combo: comboMultiplier(setup, totals),
  };
}

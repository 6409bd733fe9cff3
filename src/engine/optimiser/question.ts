import type { Build } from "../loadout/build.ts";
import type { Equipped } from "../loadout/loadout.ts";
import type { WeaponBuild } from "../weapon/build.ts";

/**
 * All that a search depends on, as plain data. The build carries the fight, the goal and the
 * constraints, as its link does, and whatever it has chosen already stays.
 */
export interface Question<Own extends Build = WeaponBuild> {
  build: Own;
  /** At the ranks owned. What does not fit the item is skipped. */
  owned: readonly Equipped[];
}

import type { DamageType } from "../../effects/damage-types.ts";
import type { Target } from "../../enemy/target.ts";
import type { Equipped } from "../../loadout/loadout.ts";
import type { WeaponBuild } from "../../weapon/build.ts";
import type { StatFigureId } from "../../weapon/stat-figures.ts";
import type { Terms } from "../proof.ts";

/** `damage` is the figure of the build's scenario; `kill` is the mean of the expected times. */
export type Aim =
  | { kind: "damage" }
  | { kind: "stat"; stat: StatFigureId }
  | { kind: "kill"; targets: readonly Target[] };

/** What can be searched besides the eight slots. */
export type Extra = "exilus" | "arcanes" | "frameArcanes" | "stance" | "bonusElement" | "perks";

/** At least this much; for a time, at most. */
export interface Minimum {
  stat: StatFigureId;
  value: number;
}

/** Plain data, so that it can go to a worker. */
export interface Request extends Terms {
  /** Whatever is in its slots stays there. */
  build: WeaponBuild;
  /** At the ranks owned. What does not fit the weapon is skipped. */
  owned: readonly Equipped[];
  aim: Aim;
  extras: readonly Extra[];
  required: readonly DamageType[];
  forbidden: readonly DamageType[];
  minimums: readonly Minimum[];
  formaBudget: number | null;
  /** A mod of this family must be among the new ones. */
  mustUse?: string;
  /** The answer has to lack two of the families in each of these lists. */
  unlike?: readonly (readonly string[])[];
  /** Only the element orders that pair into this, as `combinationOf` names it. */
  combination?: string;
}

/** With no constraint, for the build's own damage figure. */
export const requestFor = (
  build: WeaponBuild,
  owned: readonly Equipped[],
  rest: Partial<Request> = {},
): Request => ({
  build,
  owned,
  aim: { kind: "damage" },
  extras: [],
  required: [],
  forbidden: [],
  minimums: [],
  formaBudget: null,
  ...rest,
});

/** Scores as the player reads them, worked out by the builder's own code. */
import { expectedSeconds } from "../../fight/kill-time.ts";
import { sum } from "../../numbers.ts";
import type { WeaponBuild } from "../../weapon/build.ts";
import { score } from "../../weapon/damage.ts";
import { prepare } from "../../weapon/setup.ts";
import { STAT_RULES } from "../../weapon/stat-figures.ts";
import type { Aim } from "./request.ts";

export function figureOf(build: WeaponBuild, aim: Aim): number {
  if (aim.kind === "damage") return score(build);
  if (aim.kind === "kill")
    return sum(aim.targets.map((target) => expectedSeconds(build, target))) / aim.targets.length;
  const { setup, totals } = prepare(build, "dealt");
  return STAT_RULES[aim.stat].read(setup, totals, build.weapon) ?? 0;
}

export const isLessBetter = (aim: Aim) =>
  aim.kind === "kill" || (aim.kind === "stat" && STAT_RULES[aim.stat].lessIsBetter === true);

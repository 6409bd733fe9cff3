/** The riven that would add most to a weapon, which every other is scored against. */
import { relativeChange } from "../numbers.ts";
import { type Best, bestAmong, bestBuild, directionsOf } from "./best-build.ts";
import { contenders, possibleStats } from "./contenders.ts";
import type { Trial } from "./gain.ts";
import type { Riven } from "./riven.ts";
import { effectsOf, rivenAsMod } from "./riven-mod.ts";

export interface BestRiven {
  riven: Riven;
  gain: number;
  with: Best;
}

/** Undefined where the weapon's damage is unknown. */
export function bestRiven(trial: Trial): BestRiven | undefined {
  const { rivens, disposition } = trial;
  const [family] = rivens.families;
  const without = bestBuild(trial);
  if (!without) return undefined;

  const stats = possibleStats(rivens, family);
  const directions = directionsOf(
    trial,
    stats.map((stat) => effectsOf(stat, 1)),
  );
  const cards = contenders(family.name, new Map(stats.map((stat, at) => [stat, directions[at]])));
  const mods = cards.map((riven) => rivenAsMod(trial, riven, disposition));
  const { best, index } = bestAmong(trial, mods, without);
  return { riven: cards[index], gain: relativeChange(best.value, without.value), with: best };
}

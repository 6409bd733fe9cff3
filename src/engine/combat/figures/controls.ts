/** The conditions that a build uses, so that the builder shows those and no others. */

import { styleOf } from "#engine/model/builds/play-style.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { damageGoalsFor, swingOf } from "#engine/model/builds/weapon-goals.ts";
import {
  controlKey,
  controlsUsedBy,
  factsHold,
  type UsedControl,
} from "#engine/model/effects/effects.ts";
import type { Stat } from "#engine/model/effects/stats.ts";
import { COUNTERS, type Counter } from "#engine/model/items/counters.ts";
import { splitEarned } from "../hit/earned.ts";
import { factsOf, prepare, sourcesOf } from "../hit/prepare.ts";

interface UsedCounter {
  counter: Counter;
  min: number;
  max: number;
  level: number;
}

export function usedControls(build: WeaponBuild): UsedControl[] {
  const swings = new Set(damageGoalsFor(build.weapon, build.mode).map(swingOf));
  const { situation } = prepare(build, "dealt", "played");
  const factSets = [...[...swings].map((swing) => factsOf(build, swing)), situation.facts];
  return controlsUsedBy(sourcesOf(build), { ...situation, assumptions: build.scenario }, (effect) =>
    factSets.some((facts) => factsHold(effect, facts)),
  );
}

export function usedCounters(build: WeaponBuild): UsedCounter[] {
  const { weapon, mode } = build;
  const { setup } = prepare(build, "dealt");
  const stats = new Set<Stat>(
    sourcesOf(build).flatMap(({ effects }) => effects.map(({ stat }) => stat)),
  );
  const hasHeavy =
    mode.heavy || styleOf(build) === "throw" || damageGoalsFor(weapon, mode).includes("heavyHit");
  const usesCombo =
    hasHeavy || stats.has("critChancePerCombo") || stats.has("statusChancePerCombo");

  const used = (counter: Counter, max: number = COUNTERS[counter].max): UsedCounter => ({
    counter,
    min: COUNTERS[counter].min,
    max,
    level: Math.min(max, setup[counter]),
  });
  return [
    ...(weapon.melee && usesCombo ? [used("combo", weapon.melee.maxCombo)] : []),
    ...(stats.has("damagePerStatus") || stats.has("critChancePerStatus")
      ? [used("statusTypes")]
      : []),
  ];
}

/** Up to what distance the hits fall off or a rocket fails to arm; 0 where neither happens. */
export const falloffReach = ({ mode }: WeaponBuild) =>
  Math.max(
    0,
    ...mode.attacks.map(({ radial, falloff, armsAfterMetres }) =>
      !radial && falloff?.reduction ? falloff.end : armsAfterMetres,
    ),
  );

/** The keys of the controls whose stacks the fight earns, unless the player has set them. */
export function earnedControls(build: WeaponBuild): Set<string> {
  const { earned } = splitEarned(sourcesOf(build), prepare(build, "dealt").situation);
  return new Set(
    earned.map(({ source, condition, maxStacks }) => controlKey(source, condition, maxStacks)),
  );
}

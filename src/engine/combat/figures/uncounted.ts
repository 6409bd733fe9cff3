/** Effects that Voidsmith does not calculate, so that the builder can name them. */

import { styleOf } from "#engine/model/builds/play-style.ts";
import { chosenPerks, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { swingOf } from "#engine/model/builds/weapon-goals.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import type { Stat } from "#engine/model/effects/stats.ts";
import { coverageOf, isArcane, modsIn } from "#engine/model/slots/slots.ts";
import { prepare } from "../hit/prepare.ts";

/** Stats that a fight does not read, each with the sign of a change that a player would feel as a loss. */
const DRAWBACK_SIGNS: Partial<Record<Stat, number>> = {
  accuracy: -1,
  recoil: 1,
  maxAmmo: -1,
  projectileSpeed: -1,
  blastRadius: -1,
  weaponRange: -1,
  comboDuration: -1,
  // Truth's Flame burns its wielder.
  chainsTennokai: 1,
};

/**
 * Accuracy costs a pinpoint weapon next to nothing, though an Incarnon form's spread is unknown.
 * A fight counts it only at a distance: point blank, it would look free.
 * Combo duration is nothing to a style that spends the combo with each move.
 */
export function hasUncountedDrawback(build: WeaponBuild, mod: Mod): boolean {
  const { weapon, mode, scenario } = build;
  const countsMisses =
    scenario.goal === "kill" && scenario.distance > 0 && Boolean(mode.spreadDegrees);
  const isHarmless: Partial<Record<Stat, boolean>> = {
    accuracy: countsMisses || (weapon.tags.includes("PINPOINT") && !mode.incarnon),
    comboDuration: mode.heavy || (styleOf(build) ?? "combo") !== "combo",
  };
  return (
    mod.rarity !== "riven" &&
    mod.effects.some(
      ({ stat, value }) => Math.sign(value) === DRAWBACK_SIGNS[stat] && !isHarmless[stat],
    )
  );
}

export type Gap = "crowds" | "gauge" | "ammo" | "stacks";

/** What a build's goal leaves out, and its mods and perks that are not wholly counted. */
export function uncountedIn(build: WeaponBuild) {
  const { weapon, mode, slots, scenario } = build;
  const isOnPaper = scenario.goal !== "kill";
  const holds: Record<Gap, boolean> = {
    crowds: isOnPaper,
    gauge: isOnPaper && mode.incarnon,
    ammo: !weapon.melee,
    stacks: isOnPaper && scenario.preset !== "none",
  };
  const { contributions } = prepare(build, "dealt", swingOf(build.scenario.goal));
  const isWaiting = (mod: Mod) =>
    isArcane(mod.slot) && !contributions.some(({ source }) => source.key === mod.key);
  return {
    gaps: (Object.keys(holds) as Gap[]).filter((gap) => holds[gap]),
    mods: modsIn(slots).filter(
      (mod) => mod.slot !== "stance" && (coverageOf(mod) !== "counted" || isWaiting(mod)),
    ),
    perks: chosenPerks(build).filter(({ incomplete }) => incomplete),
  };
}

/** Which play styles a melee weapon has, and what each strikes with. */

import { sum } from "#engine/shared/numbers.ts";
import type { FireMode, Weapon } from "../catalogue/types.ts";
import { PLAY_STYLES, type PlayStyle, type WeaponBuild } from "./weapon-build.ts";

/** Of a glaive's two throws, the later one in its list is the charged one. */
const lastMode = ({ modes }: Weapon, kind: FireMode["melee"], isHeavy: boolean) =>
  modes.findLast(({ melee, heavy }) => melee === kind && heavy === isHeavy);

/** The heavy attack of a style that has a mode of its own: the heavy slam, or the detonation of a throw. */
export const heavyModeOf = (weapon: Weapon, style: PlayStyle) =>
  style === "slam" || style === "throw"
    ? lastMode(weapon, style === "slam" ? "slam" : "thrown", true)
    : undefined;

/** The flight that comes before a detonation. */
export const throwModeOf = (weapon: Weapon) => lastMode(weapon, "thrown", false);

/** Whether a thrown mode needs the wind-up. */
export const isCharged = (weapon: Weapon, { id, heavy }: FireMode) =>
  lastMode(weapon, "thrown", heavy)?.id === id;

/** Empty for a gun. A companion only swings. */
export function stylesFor(weapon: Weapon): PlayStyle[] {
  const { melee, category } = weapon;
  if (!melee) return [];
  if (category === "companion") return ["combo"];
  return PLAY_STYLES.filter((style) =>
    style === "heavy" ? melee.heavies.length > 0 : style === "combo" || heavyModeOf(weapon, style),
  );
}

/** A mode such as Slam Attack is one move already, and leaves no style to choose. */
export const styleChoicesOf = ({ weapon, mode }: WeaponBuild) =>
  mode.melee === "swing" && stylesFor(weapon).length > 1 ? stylesFor(weapon) : [];

/** Undefined where there is none to choose. */
export function styleOf(build: WeaponBuild): PlayStyle | undefined {
  const styles = styleChoicesOf(build);
  return styles.find((style) => style === build.style) ?? styles.at(0);
}

/**
 * The build as it makes another of its weapon's moves, in the same form. Base stats that the player
 * entered are those of the ordinary hit, so only the attack speed carries over.
 */
export function striking(build: WeaponBuild, move: FireMode): WeaponBuild {
  const { mode, overrides } = build;
  const fireRate = overrides.fireRate ?? mode.fireRate;
  return { ...build, mode: { ...move, fireRate, incarnon: mode.incarnon }, overrides: {} };
}

/** Before mods, with every pellet and explosion. */
export const listedDamage = ({ attacks }: FireMode) =>
  sum(attacks.map(({ damage, pellets }) => sum(damage) * pellets));

/** The fire modes that a build can be made around. */
import type { FireMode, Weapon } from "../catalogue/types.ts";

export const oldMode = (weapon: Weapon, index: number) =>
  weapon.modes.find(({ id }) => id === weapon.oldModes[index]?.mode);

/** A link without a mode means the old site's first. */
export const defaultMode = (weapon: Weapon) => oldMode(weapon, 0) ?? weapon.modes[0];

/** Where a new build starts: nobody mods a bow for its uncharged shot, or a Kohm for its first pellet. */
export function openingMode(weapon: Weapon): FireMode {
  const first = defaultMode(weapon);
  if (!/Uncharged|Partially|Quick Shot|Single Pellet/.test(first.name)) return first;
  return weapon.modes.find(({ name }) => /^(Base |Fully )?(Charged|Spooled)/.test(name)) ?? first;
}

/**
 * Triggers that can be used for a whole fight. The rest need kills or a gauge, are parts of another
 * attack, or have no known pace, as slams and throws have not; our figures would flatter them.
 */
const STEADY_FIRE = /Auto|Semi|Burst|Charged Shot$|Quick Shot|Perfect|Mode|Buckshot|Slug|Quill/;
const SIDE_FIRE = /Alt|Air Burst|Lock-on|Partially|Concentrated|Overcharged/i;

function isSteady(mode: FireMode): boolean {
  if (mode.melee) return mode.melee === "swing";
  return mode.incarnon || (STEADY_FIRE.test(mode.name) && !SIDE_FIRE.test(mode.name));
}

const explodes = ({ attacks }: FireMode) => attacks.some(({ radial }) => radial);

/**
 * The enemies of a fight are on foot, so an Arch-gun is too where its figures are known. A launcher
 * keeps its explosion, whose worth one enemy at a time does not show.
 */
export function mainModes(weapon: Weapon): FireMode[] {
  const opening = openingMode(weapon);
  const onFoot = weapon.modes.filter(({ setting }) => setting === "onFoot");
  return (onFoot.length > 0 ? onFoot : weapon.modes).filter(
    (mode) =>
      mode.doubt !== "unknownDamage" &&
      (mode.name === opening.name ||
        (isSteady(mode) && (mode.incarnon || explodes(mode) || !explodes(opening)))),
  );
}

/** A Genesis gives three tiers of perks. Weapons that are born Incarnon have four, and need none. */
export const takesAdapter = ({ tiers }: Weapon) => tiers.length === 3;

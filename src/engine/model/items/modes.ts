/** The fire modes that a build can be made around. */
import type { FireMode, Weapon } from "../catalogue/types.ts";

export const oldMode = (weapon: Weapon, index: number) =>
  weapon.modes.find(({ id }) => id === weapon.oldModes[index]?.mode);

/** The mode that fills this one's gauge. Undefined where it has none. */
export const chargingMode = ({ modes }: Pick<Weapon, "modes">, { gauge }: FireMode) =>
  modes.find(({ id }) => id === gauge?.chargedIn);

/** A link without a mode means the old site's first. */
export const defaultMode = (weapon: Weapon) => oldMode(weapon, 0) ?? weapon.modes[0];

/** Nobody mods a bow for its uncharged shot, or a Kohm for its first pellet. */
export function moddedMode(modes: readonly FireMode[], first: FireMode): FireMode {
  if (!/Uncharged|Partially|Quick Shot|Single Pellet/.test(first.name)) return first;
  return modes.find(({ name }) => /^(Base |Fully )?(Charged|Spooled)/.test(name)) ?? first;
}

/** Where a new build starts. */
export const openingMode = (weapon: Weapon) => moddedMode(weapon.modes, defaultMode(weapon));

/**
 * Modes that can be fired for a whole fight. The rest are part of another attack, or have no known
 * pace, so our figures would overrate them.
 */
const STEADY_FIRE = /Auto|Semi|Burst|Charged Shot$|Quick Shot|Perfect|Mode|Buckshot|Slug|Quill/;
const SIDE_FIRE = /Alt|Air Burst|Lock-on|Partially|Concentrated|Overcharged/i;

function isSteady(mode: FireMode): boolean {
  if (mode.melee) return mode.melee === "swing";
  return mode.incarnon || (STEADY_FIRE.test(mode.name) && !SIDE_FIRE.test(mode.name));
}

/**
 * Fights are on foot, so an Arch-gun uses its on-foot modes if they are known. An alternate fire
 * with a gauge needs a fight that plays its cycle, which a damage figure does not.
 */
export function mainModes(weapon: Weapon, playsCycles = true): FireMode[] {
  const opening = openingMode(weapon);
  const onFoot = weapon.modes.filter(({ setting }) => setting === "onFoot");
  return (onFoot.length > 0 ? onFoot : weapon.modes).filter(
    (mode) =>
      mode.doubt !== "unknownDamage" &&
      (mode.name === opening.name || (mode.gauge && !mode.incarnon ? playsCycles : isSteady(mode))),
  );
}

/** A Genesis adapter gives three tiers of perks. Innate Incarnon weapons have four, and need no adapter. */
export const takesAdapter = ({ tiers }: Weapon) => tiers.length === 3;

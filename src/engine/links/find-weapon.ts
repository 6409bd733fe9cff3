/** Which weapon and mode an address means, under every name and numbering that links have used. */
import type { Catalogue } from "../catalogue/catalogue.ts";
import type { FireMode, Weapon } from "../catalogue/types.ts";
import { nameKey } from "../text.ts";
import { CLAWS } from "../unit/claws.ts";
import { assemble, modularWeapons, parseAssembly } from "../weapon/modular.ts";
import type { Address } from "./address.ts";
import type { LinkNotice } from "./notices.ts";

interface FoundWeapon {
  weapon: Weapon;
  mode: FireMode;
  notices: LinkNotice[];
}

interface Named {
  weapon: Weapon;
  onFoot?: boolean;
  unknownForm?: boolean;
}

function byName(catalogue: Catalogue, id: string): Named | undefined {
  const key = nameKey(id);
  const weapon = catalogue.weaponNamed(id);
  if (weapon) return { weapon };

  const alias = catalogue.weaponAliases.find(({ name }) => nameKey(name) === key);
  const renamed = alias && catalogue.weaponNamed(alias.weapon);
  if (renamed) return { ...alias, weapon: renamed };

  const assembly = parseAssembly(catalogue.parts, id);
  const modular = assembly
    ? assemble(catalogue.parts, assembly)
    : [...modularWeapons(catalogue.parts), ...CLAWS].find(({ name }) => nameKey(name) === key);
  return modular && { weapon: modular };
}

const oldMode = (weapon: Weapon, index: number) =>
  weapon.modes.find(({ id }) => id === weapon.oldModes[index]?.mode);

/** A link without a mode means the old site's first. */
export const defaultMode = (weapon: Weapon) => oldMode(weapon, 0) ?? weapon.modes[0];

function modeNamed(weapon: Weapon, text: string): FireMode | undefined {
  if (/^\d+$/.test(text))
    return Number(text) === 0 ? defaultMode(weapon) : oldMode(weapon, Number(text));
  return weapon.modes.find(({ id }) => nameKey(id) === nameKey(text));
}

/** Before June 2019 the mode followed the name in brackets, often cut short: `Lanka_(charged)`. */
function modeStartingWith(weapon: Weapon, text: string): FireMode | undefined {
  const starts = (name: string) => nameKey(name).startsWith(nameKey(text));
  const index = weapon.oldModes.findIndex(({ name, mode }) => starts(name) || starts(mode));
  return oldMode(weapon, index) ?? weapon.modes.find(({ name }) => starts(name));
}

export function findWeapon(catalogue: Catalogue, address: Address): FoundWeapon | undefined {
  let named = byName(catalogue, address.id);
  const [, bareId, bracketed] = (!named && /^(.+?)[_ ]?\(([^()]+)\)$/.exec(address.id)) || [];
  if (bareId) named = byName(catalogue, bareId);
  if (!named) return undefined;

  const { weapon } = named;
  const notices: LinkNotice[] = [];
  const asked = address.mode ?? bracketed;
  let mode = address.mode
    ? modeNamed(weapon, address.mode)
    : bracketed
      ? modeStartingWith(weapon, bracketed)
      : undefined;
  if (asked && !mode) notices.push({ kind: "unknownMode", mode: asked });
  mode ??= defaultMode(weapon);

  const { name } = mode;
  const onFoot = named.onFoot
    ? weapon.modes.find((other) => other.setting === "onFoot" && other.name === name)
    : mode;
  if (named.unknownForm || !onFoot)
    notices.push({ kind: "unknownForm", form: address.id.replace(/_/g, " ") });
  return { weapon, mode: onFoot ?? mode, notices };
}

/** Where a new build starts: nobody mods a bow for its uncharged shot, or a Kohm for its first pellet. */
export function openingMode(weapon: Weapon): FireMode {
  const first = defaultMode(weapon);
  if (!/Uncharged|Partially|Quick Shot|Single Pellet/.test(first.name)) return first;
  return weapon.modes.find(({ name }) => /^(Base |Fully )?(Charged|Spooled)/.test(name)) ?? first;
}

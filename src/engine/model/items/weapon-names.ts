/** Finds a weapon by today's name, a name that it once had, or the id of its modular parts. */
import { nameKey } from "#engine/shared/text.ts";
import type { Catalogue } from "../catalogue/catalogue.ts";
import type { Weapon } from "../catalogue/types.ts";
import { CLAWS } from "./claws.ts";
import { assemble, modularWeapons, parseAssembly } from "./modular.ts";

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

/** Old links put the mode in brackets after the name, as in `Lanka_(charged)`. */
export function weaponByName(catalogue: Catalogue, name: string) {
  const whole = byName(catalogue, name);
  const [, bare, bracketed] = (!whole && /^(.+?)[_ ]?\(([^()]+)\)$/.exec(name)) || [];
  const named = bare ? byName(catalogue, bare) : whole;
  return named && { ...named, bracketed };
}

import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { nameKey } from "#engine/shared/text.ts";

/** What follows `/mod/` in a link: the English name, which no two mods share. */
export const modIdOf = ({ name }: Mod) => name.replaceAll(" ", "_");

/** Whatever the case and punctuation. */
export function findMod({ mods }: Catalogue, id: string): Mod | undefined {
  const key = nameKey(id);
  return mods.find(({ name }) => nameKey(name) === key);
}

/** The append-only table of the keys that links use. */
import { readFileSync, writeFileSync } from "node:fs";
import { idOf } from "#engine/model/catalogue/defaults.ts";
import { BASE_62 } from "#engine/shared/base62.ts";
import { gameName, type RawItem } from "./package.ts";
import { type LinkKeys, tablePath } from "./tables.ts";

/** Riven Mirror's keys start with a digit or a capital. Those that start with z are the app's own. */
const NEW_KEYS = [..."abcdefghijklmnopqrstuvwxy"].flatMap((first) =>
  [...BASE_62].map((second) => first + second),
);

/** Each item's keys. The first is the one that new links use. */
export function keysByItem(keys: Record<string, string>): Map<string, string[]> {
  const byItem = new Map<string, string[]>();
  for (const [key, item] of Object.entries(keys))
    byItem.set(item, [...(byItem.get(item) ?? []), key]);
  return byItem;
}

/** Gives a key to each item that has none, and returns those items' names. */
export function addMissingKeys(keys: LinkKeys, mods: RawItem[], weapons: RawItem[]): string[] {
  const lacking = (items: RawItem[], table: Record<string, string>) => {
    const known = new Set(Object.values(table));
    return items.filter(({ uniqueName }) => !known.has(uniqueName));
  };
  const [newMods, newWeapons] = [lacking(mods, keys.mods), lacking(weapons, keys.weapons)];
  const unused = NEW_KEYS.filter((key) => !(key in keys.mods));
  for (const [index, { uniqueName }] of newMods.entries()) keys.mods[unused[index]] = uniqueName;
  for (const { uniqueName, name } of newWeapons) {
    const id = idOf(gameName(name));
    if (id in keys.weapons)
      throw new Error(`The link key ${id} is taken; give ${uniqueName} one by hand`);
    keys.weapons[id] = uniqueName;
  }
  return [...newWeapons, ...newMods].map(({ name }) => gameName(name));
}

export function writeLinkKeys(keys: LinkKeys): void {
  const path = tablePath("link-keys");
  writeFileSync(
    path,
    `${JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...keys }, null, 2)}\n`,
  );
}

import type { Drop } from "#engine/model/catalogue/drops.ts";
import { MOD_SOURCES, type ModSourceId, type Offer } from "#engine/model/catalogue/mod-sources.ts";
import { readTable } from "./tables.ts";

const table = readTable<{
  mods: Record<string, string[]>;
  sellers: Record<string, string | undefined>;
}>("mod-sources");

/** A misspelt source would have no label, so it stops the build. */
function sourceId(name: string): ModSourceId {
  const id = MOD_SOURCES.find((known) => known === name);
  if (!id) throw new Error(`Unknown source "${name}" in data/mod-sources.json`);
  return id;
}

/** The drop tables list a shop's items as 100% drops at "Seller, Rank". */
export function offerOfDrop({ place, chance }: Drop): Offer | undefined {
  const [seller, requires] = place.split(", ");
  const source = table.sellers[seller];
  return source && chance === 1 ? { source: sourceId(source), requires } : undefined;
}

export const listedOffers = (modName: string): Offer[] =>
  Object.entries(table.mods)
    .filter(([, names]) => names.includes(modName))
    .map(([source]) => ({ source: sourceId(source) }));

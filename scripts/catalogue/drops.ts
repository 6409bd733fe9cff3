import type { CatalogueData } from "#engine/model/catalogue/catalogue.ts";
import type { Drop, ModDrops } from "#engine/model/catalogue/drops.ts";
import type { ModOffers } from "#engine/model/catalogue/mod-sources.ts";
import type { Prices } from "#engine/model/catalogue/prices.ts";
import { nameKey } from "#engine/shared/text.ts";
import type { Sources } from "./compile.ts";
import { encodeJson } from "./encode.ts";
import { listedOffers, offerOfDrop } from "./offers.ts";
import { gameName, type RawItem, tidy } from "./package.ts";
import { readTable } from "./tables.ts";

const PLACES_FOR_A_MOD = 3;

/** A drop's name without its leading count or its trailing frame in brackets. */
const itemKey = (name: string) => nameKey(name.replace(/^\d+X | \(.+\)$/g, ""));

/**
 * The package matches drops by substring, so Fury also lists Arcane Fury's. Only rows for `names` are kept.
 * A bounty lists an item once for each stage, of which the best is kept.
 */
export const likeliestDrops = ({ drops = [] }: RawItem, names: readonly string[]): Drop[] =>
  drops
    .filter(({ type }) => names.some((name) => itemKey(name) === itemKey(type)))
    .map(({ location, chance }) => ({ place: location, chance: tidy((chance ?? 0) / 100) }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance)
    .filter(({ place }, index, all) => all.findIndex((other) => other.place === place) === index);

/** The drops and shops of each mod and arcane. */
export function compileModSources({ mods }: Pick<Sources, "mods">, catalogue: CatalogueData) {
  const rowsByName = new Map(
    mods.map((raw) => [gameName(raw.name), likeliestDrops(raw, [raw.name])]),
  );
  const drops: ModDrops = {};
  const offers: ModOffers = {};
  for (const { key, name } of catalogue.mods) {
    const rows = rowsByName.get(name) ?? [];
    const dropped = rows.filter((row) => !offerOfDrop(row)).slice(0, PLACES_FOR_A_MOD);
    const offered = [...listedOffers(name), ...rows.flatMap((row) => offerOfDrop(row) ?? [])];
    if (dropped.length > 0) drops[key] = dropped;
    if (offered.length > 0) offers[key] = offered;
  }
  return { drops, offers };
}

export function dropFiles(sources: Sources, catalogue: CatalogueData) {
  const { drops, offers } = compileModSources(sources, catalogue);
  const { prices } = readTable<{ prices: Prices }>("upgrade-prices");
  return {
    "mod-drops": encodeJson(drops),
    "mod-offers": encodeJson(offers),
    "upgrade-prices": encodeJson(prices),
  };
}

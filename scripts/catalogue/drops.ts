import type { CatalogueData } from "#engine/catalogue/catalogue.ts";
import type { Drop, ModDrops } from "#engine/catalogue/drops.ts";
import { nameKey } from "#engine/text.ts";
import type { Sources } from "./compile.ts";
import { encodeJson } from "./encode.ts";
import { gameName, type RawItem, tidy } from "./package.ts";

const PLACES_FOR_A_MOD = 3;

/** Without a count before it, or a frame in brackets after it. */
const itemKey = (name: string) => nameKey(name.replace(/^\d+X | \(.+\)$/g, ""));

/**
 * The package attaches rows by substring, so that Fury also has Arcane Fury's: only those of `names` count.
 * A bounty lists an item once for each stage, of which the best is kept.
 */
export const likeliestDrops = ({ drops = [] }: RawItem, names: readonly string[]): Drop[] =>
  drops
    .filter(({ type }) => names.some((name) => itemKey(name) === itemKey(type)))
    .map(({ location, chance }) => ({ place: location, chance: tidy((chance ?? 0) / 100) }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance)
    .filter(({ place }, index, all) => all.findIndex((other) => other.place === place) === index);

function compileModDrops({ mods }: Sources, catalogue: CatalogueData): ModDrops {
  const byName = new Map(
    mods.map((raw) => [
      gameName(raw.name),
      likeliestDrops(raw, [raw.name]).slice(0, PLACES_FOR_A_MOD),
    ]),
  );
  return Object.fromEntries(
    catalogue.mods
      .filter(({ effects, combos }) => effects.length + combos.length > 0)
      .map(({ key, name }) => [key, byName.get(name) ?? []] as const)
      .filter(([, drops]) => drops.length > 0),
  );
}

export const dropFiles = (sources: Sources, catalogue: CatalogueData) => ({
  "mod-drops": encodeJson(compileModDrops(sources, catalogue)),
});

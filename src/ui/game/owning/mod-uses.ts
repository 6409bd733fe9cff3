import { type Ranking, rankedBuildOf } from "#engine/links/ranking.ts";
import { usageOf } from "#engine/model/arsenal/listing.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { equippedIn } from "#engine/model/slots/slots.ts";

/** An Exilus slot has few mods to choose from, so one of them is in most builds and adds little. */
const EXILUS_WEIGHT = 0.25;

/** By mod key, in how many of the most used weapons' best builds it is. */
export function countUses(catalogue: Catalogue, ranking: Ranking): Map<string, number> {
  const uses = new Map<string, number>();
  for (const { id, name } of catalogue.weapons) {
    if (usageOf(catalogue.mostUsed, name) === undefined) continue;
    for (const { mod } of equippedIn(rankedBuildOf(catalogue, ranking, id)?.slots ?? []))
      uses.set(mod.key, (uses.get(mod.key) ?? 0) + (mod.slot === "exilus" ? EXILUS_WEIGHT : 1));
  }
  return uses;
}

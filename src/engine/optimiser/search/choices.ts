import type { Equipped } from "#engine/model/slots/slots.ts";
import { groupBy } from "#engine/shared/lists.ts";
import { type Choice, modsOf, optionOf } from "./problem.ts";

/** Every way to take at most one mod from each family. */
function combinations([family, ...others]: Equipped[][]): Equipped[][] {
  if (!family) return [[]];
  return combinations(others).flatMap((mods) => [mods, ...family.map((item) => [item, ...mods])]);
}

/**
 * Splits a pool into independent choices. The pieces of a set strengthen each other, so their
 * families make one choice whose options carry the set bonus; totals then simply add.
 */
export function choicesOf(
  pool: readonly Equipped[],
  measure: (mods: Equipped[]) => Float64Array,
): Choice[] {
  const families = groupBy(pool, ({ mod }) => mod.family);
  const setOf = (family: Equipped[]) => family.find(({ mod }) => mod.set)?.mod.set?.name;
  return groupBy(families, (family) => setOf(family) ?? family[0].mod.family).map((linked) => {
    const options = combinations(linked)
      .filter((mods) => mods.length > 0)
      .map((mods) => optionOf(mods, measure(mods)));
    // Some families pair an exilus mod with an ordinary one, and only one of the two has figures.
    const counted = options.filter(({ changed }) => changed.length > 0);
    const kinds = modsOf(counted.length > 0 ? counted : options).map(({ mod }) => mod.slot);
    return { kind: kinds.includes("mod") ? "mod" : kinds[0], options };
  });
}

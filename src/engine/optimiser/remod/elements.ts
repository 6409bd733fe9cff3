/** One swap seldom reaches another combined element, so whole sets of elements are tried. */
import { awaitedStatuses, causesStatus } from "#engine/combat/hit/status-triggers.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { type Equipped, modSources } from "#engine/model/slots/slots.ts";
import { bestOf, groupBy, subsetsOf } from "#engine/shared/lists.ts";
import { bestFirst } from "../weapon/scout.ts";
import type { Draft, Remodder } from "./remodder.ts";

const MOST_ELEMENTS = 3;
/** A set that starts under this share of the draft's score is given up. */
const HOPELESS = 0.45;

/** The draft's other mods with each set of elements, one mod for each. */
function setsOf(remodder: Remodder, draft: Draft): Equipped[][] {
  const { bench } = remodder;
  const { elementsOf } = bench.variant.table;
  const plain = draft.mods.filter((item) => elementsOf(item).length === 0);
  const single = [...bench.pool]
    .flatMap((mod) => remodder.itemOf(mod) ?? [])
    .filter((item) => elementsOf(item).length === 1 && !item.mod.set);
  const chosen = groupBy(single, (item) => elementsOf(item)[0]).flatMap(
    (items) =>
      draft.mods.find(({ mod }) => items.some((item) => item.mod === mod)) ??
      bestOf(items, (item) => bench.sketch([...plain, item])) ??
      [],
  );
  return subsetsOf(chosen)
    .filter(({ length }) => length <= MOST_ELEMENTS)
    .map((set) => [...plain, ...set]);
}

const GLANCE = { passes: 1, tries: 3 };

/** The draft with each other set of elements, after a glance at the mods that suit it. The best come first. */
export function withOtherElements(
  remodder: Remodder,
  draft: Draft,
  reserves: readonly Mod[],
): Draft[] {
  const { bench } = remodder;
  const { elementsOf } = bench.variant.table;
  const elementsIn = (mods: readonly Equipped[]) =>
    String([...new Set(mods.flatMap(elementsOf))].sort());
  const plain = reserves.filter((mod) => elementsOf(bench.at(mod, mod.maxRank)).length === 0);
  const isOther = (mods: readonly Equipped[]) => elementsIn(mods) !== elementsIn(draft.mods);
  return setsOf(remodder, draft)
    .filter(isOther)
    .map((mods) =>
      remodder.fitted(mods, {
        kept: mods.filter((item) => elementsOf(item).length > 0).map(({ mod }) => mod),
      }),
    )
    .filter(({ score }) => score > HOPELESS * draft.score)
    .map((own) => remodder.improved(own, plain, GLANCE))
    .filter(({ mods }) => isOther(mods))
    .sort(bestFirst);
}

/** The draft with this arcane. One that waits for a status gets the elements that cause it. */
export function withArcane(remodder: Remodder, draft: Draft, arcane: Mod): Draft | undefined {
  const { bench } = remodder;
  const item = remodder.itemOf(arcane);
  if (!item) return undefined;
  const plain = remodder.inserted(draft, item, 0);
  const [status] = awaitedStatuses(modSources([item]));
  const { table } = bench.variant;
  function causes(mods: readonly Equipped[]): boolean {
    const totals = bench.totalsOf(mods);
    return table
      .arrangementsOf(totals)
      .some(({ order }) => causesStatus(table.setup.attacks, totals, order, status));
  }
  if (!status || plain.score <= 0) return plain;
  const causing = groupBy(setsOf(remodder, plain).filter(causes), ({ length }) => length)
    .flatMap((alike) => [bestOf(alike, (mods) => bench.sketch(mods)) ?? []])
    .map((mods) => remodder.fitted(mods, { kept: [arcane] }));
  return bestOf([...causing, plain], ({ score }) => score);
}

/** The element orders that new mods can make, given the pinned mods and their slots. */

import type { ElementOrder } from "#engine/combat/hit/elements.ts";
import { FIRST_COMBINED, FIRST_ELEMENT } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { permutations, subsetsOf } from "#engine/shared/lists.ts";

/** For each ordinary slot: the elements of the mod that stays in it, or null where it is free. */
export type Layout = readonly (ElementOrder | null)[];

export const NO_ELEMENT = -1;
/** A mod that brings several elements, as a riven can. */
export const BUNDLE = -2;

/** Between equal builds, the earlier order wins: Viral is the one that players want most. */
const PREFERENCE = [STAT.cold, STAT.toxin, STAT.heat, STAT.electricity];

export interface Arrangement {
  order: ElementOrder;
  /** For each free slot, the element of the new mod to put there, `NO_ELEMENT` or `BUNDLE`. */
  placement: number[];
}

/** Places each element as early as possible, which never blocks a later one. */
function place(
  order: ElementOrder,
  layout: Layout,
  added: readonly number[],
): number[] | undefined {
  const left = [...added];
  let fillers = layout.filter((slot) => slot === null).length - added.length;
  let reached = 0;
  const placement: number[] = [];

  for (const kept of layout) {
    if (kept) {
      for (const element of kept) {
        if (order.indexOf(element) > reached) return undefined;
        if (order[reached] === element) reached++;
      }
      continue;
    }
    let next = left.indexOf(order[reached]);
    if (next >= 0) reached++;
    else next = left.findIndex((element) => order.indexOf(element) < reached);

    if (next >= 0) placement.push(...left.splice(next, 1));
    else if (fillers-- > 0) placement.push(NO_ELEMENT);
    else return undefined;
  }
  return placement;
}

/** Orders that differ only within a pair, or in which pair comes first, deal the same damage. */
export function pairingOf(order: ElementOrder): string {
  const pairs = [order.slice(0, 2), order.slice(2)].map((pair) => pair.toSorted().join());
  return (order.length === 4 ? pairs.toSorted() : pairs).join(" ");
}

/** With the bundle in each free slot in turn. */
function placeAround(
  order: ElementOrder,
  layout: Layout,
  added: readonly number[],
  bundle: ElementOrder,
) {
  let position = 0;
  for (const [slot, kept] of layout.entries()) {
    if (kept) continue;
    const placement = place(order, layout.with(slot, bundle), added);
    if (placement) return placement.toSpliced(position, 0, BUNDLE);
    position++;
  }
  return undefined;
}

/** One arrangement for each pairing that can be reached. `added` has one element for each new mod. */
export function arrangements(
  layout: Layout,
  added: readonly number[],
  bundle?: ElementOrder,
): Arrangement[] {
  const present = PREFERENCE.filter((element) =>
    [added, bundle, ...layout].some((elements) => elements?.includes(element)),
  );
  const found = new Map<string, Arrangement>();
  for (const order of permutations(present)) {
    const pairing = pairingOf(order);
    if (found.has(pairing)) continue;
    const placement = bundle
      ? placeAround(order, layout, added, bundle)
      : place(order, layout, added);
    if (placement) found.set(pairing, { order, placement });
  }
  return [...found.values()];
}

/** Every pairing that mods with these elements can make. */
export function reachableOrders(layout: Layout, offered: readonly ElementOrder[]): ElementOrder[] {
  const free = layout.filter((slot) => slot === null).length;
  const singles = PREFERENCE.filter((element) =>
    offered.some((own) => own.join() === `${element}`),
  );
  const reachesAll =
    singles.length === FIRST_COMBINED - FIRST_ELEMENT &&
    free >= singles.length &&
    layout.every((kept) => !kept?.length);
  const bundles = new Map(
    offered.filter((own) => own.length > 1 && !reachesAll).map((own) => [own.join(), own]),
  );
  const all = [undefined, ...bundles.values()].flatMap((bundle) =>
    subsetsOf(singles)
      .reverse()
      .filter((added) => added.length + (bundle ? 1 : 0) <= free)
      .flatMap((added) => arrangements(layout, added, bundle)),
  );
  return [...new Map(all.map(({ order }) => [pairingOf(order), order])).values()];
}

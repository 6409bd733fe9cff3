/** The stat totals of a build, and of each mod that could join it, as rows that the search can add up. */

import { type ElementOrder, elementOrder } from "#engine/combat/hit/elements.ts";
import { prepare, sourcesOf } from "#engine/combat/hit/prepare.ts";
import type { Setup } from "#engine/combat/hit/setup.ts";
import { awaitedStatuses } from "#engine/combat/hit/status-triggers.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Swing } from "#engine/model/builds/weapon-goals.ts";
import { type Situation, statusBehind } from "#engine/model/effects/conditions.ts";
import { FIRST_COMBINED, FIRST_ELEMENT } from "#engine/model/effects/damage-types.ts";
import { contributionsOf, type Source, totalsOf } from "#engine/model/effects/effects.ts";
import { addToTotals, STATS, type Totals } from "#engine/model/effects/stats.ts";
import { type Equipped, equippedIn, modSources } from "#engine/model/slots/slots.ts";
import { remembered } from "#engine/shared/remembered.ts";
import { choicesOf } from "../../search/choices.ts";
import type { Box } from "../../search/problem.ts";
import { type Choice, outermostBox } from "../../search/problem.ts";
import { type Arrangement, arrangements, type Layout } from "./element-orders.ts";
import { type LiveColumn, type LivePart, livePartOf } from "./live-parts.ts";
import { type Overlay, overlaid, statsUnder } from "./overlays.ts";
import { typeBonus } from "./type-bound.ts";

// A row has the stats, then the next two entries, then the overlays and the live columns.
/** One number whose digits count the new mods of each primary element. The last digit names a bundle. */
export const ELEMENT_COUNTS = STATS.length;
/** `typeBonus` of each attack. */
export const TYPE_BONUSES = ELEMENT_COUNTS + 1;

const COUNT_BASE = 9;
const digitOf = (element: number) => COUNT_BASE ** (element - FIRST_ELEMENT);
const BUNDLE_DIGIT = digitOf(FIRST_COMBINED);

export interface TotalsTable {
  setup: Setup;
  base: Totals;
  choices: Choice[];
  /** The box around every possible build, with every overlay applied. */
  outermost: Box;
  triggered: Overlay[];
  /** Empty unless the goal is the kill time. */
  live: LiveColumn[];
  layout: Layout;
  /** What a mod of the pool adds at any rank, or the pieces of one set together. */
  addsOf(mods: readonly Equipped[]): Totals;
  elementsOf(item: Equipped): ElementOrder;
  arrangementsOf(totals: Totals): Arrangement[];
}

/** In `pool`, only the mods of one family may have more than one primary element. */
export function totalsTableOf(
  build: WeaponBuild,
  swing: Swing,
  pool: readonly Equipped[],
): TotalsTable {
  const { weapon, slots } = build;
  const { setup, situation: own } = prepare(build, "dealt", swing);
  const situation: Situation = { ...own, statuses: [] };
  const kept = sourcesOf(build);
  const sourcesOfOne = remembered((item: Equipped) => modSources([item]));
  const sources = [...kept, ...pool.flatMap(sourcesOfOne)];

  let width = TYPE_BONUSES + setup.attacks.length;
  const triggered = awaitedStatuses(sources).map((status): Overlay => {
    const stats = statsUnder(sources, (condition) => statusBehind(condition) === status);
    width += stats.length;
    return { status, stats, offset: width - stats.length };
  });

  const liveOf = (from: readonly Source[]) =>
    build.scenario.goal === "kill" ? livePartOf(from, situation) : undefined;
  const liveOfOne = remembered((item: Equipped) => liveOf(sourcesOfOne(item)));
  const keptLive = liveOf(kept);
  // The build has one column, and so has each family with a live part.
  const liveFamilies = new Set(pool.filter(liveOfOne).map(({ mod }) => mod.family));
  const live = new Map<string | undefined, LiveColumn>(
    [...(keptLive ? [undefined] : []), ...liveFamilies].map((family) => [
      family,
      { column: width++, parts: [] },
    ]),
  );
  function markLive(row: Totals, family: string | undefined, part: LivePart | undefined): void {
    const own = live.get(family);
    if (own && part) row[own.column] = own.parts.push(part);
  }

  function rowOf(from: readonly Source[]): Totals {
    const row = new Float64Array(width);
    for (const { stat, value } of contributionsOf(from, situation)) addToTotals(row, stat, value);
    for (const [index, attack] of setup.attacks.entries())
      row[TYPE_BONUSES + index] = typeBonus(attack, row);
    if (awaitedStatuses(from).length === 0) return row;
    for (const { stats, offset, status } of triggered) {
      const totals = totalsOf(contributionsOf(from, { ...situation, statuses: [status] }));
      row.set(
        stats.map((stat) => totals[stat] - row[stat]),
        offset,
      );
    }
    return row;
  }

  const elementsOf = remembered((item: Equipped) =>
    elementOrder(contributionsOf(sourcesOfOne(item), situation)),
  );
  const bundles: ElementOrder[] = [];
  function countsOf(item: Equipped): number {
    const brought = elementsOf(item);
    if (brought.length <= 1) return brought.length && digitOf(brought[0]);
    const known = bundles.findIndex((bundle) => bundle.join() === brought.join());
    return BUNDLE_DIGIT * (known + 1 || bundles.push(brought));
  }

  // A new piece of a set also strengthens the pieces already placed.
  const keptPieces = equippedIn(slots).filter(({ mod }) => mod.set);
  const keptRow = rowOf(modSources(keptPieces));
  function addsOf(mods: readonly Equipped[]): Totals {
    const isSet = mods[0].mod.set !== undefined;
    const from = isSet ? modSources([...keptPieces, ...mods]) : mods.flatMap(sourcesOfOne);
    const row = rowOf(from);
    for (let total = 0; isSet && total < width; total++) row[total] -= keptRow[total];
    for (const item of mods) {
      const { family, key } = item.mod;
      row[ELEMENT_COUNTS] += countsOf(item);
      if (!live.has(family)) continue;
      markLive(
        row,
        family,
        isSet ? liveOf(from.filter((own) => own.key === key)) : liveOfOne(item),
      );
    }
    return row;
  }
  const choices = choicesOf(pool, addsOf);

  const base = rowOf(kept);
  markLive(base, undefined, keptLive);
  const outermost = outermostBox(base, choices);
  for (const overlay of triggered) overlaid(outermost.high, overlay, outermost.high);

  const layout = slots.flatMap((item, slot) => {
    if (item) return [elementsOf(item)];
    return weapon.slots[slot].kind === "mod" ? [null] : [];
  });
  const known = new Map<number, Arrangement[]>();
  function arrangementsOf(totals: Totals): Arrangement[] {
    const counts = totals[ELEMENT_COUNTS];
    let found = known.get(counts);
    if (!found) {
      const added: number[] = [];
      for (let element = FIRST_ELEMENT; element < FIRST_COMBINED; element++) {
        added.push(...Array(Math.floor(counts / digitOf(element)) % COUNT_BASE).fill(element));
      }
      found = arrangements(layout, added, bundles[Math.floor(counts / BUNDLE_DIGIT) - 1]);
      known.set(counts, found);
    }
    return found;
  }

  return {
    setup,
    base,
    choices,
    outermost,
    triggered,
    live: [...live.values()],
    layout,
    addsOf,
    elementsOf,
    arrangementsOf,
  };
}

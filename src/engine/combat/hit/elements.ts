import {
  FIRST_COMBINED,
  FIRST_ELEMENT,
  isPrimaryElement,
  TYPE_COUNT,
} from "#engine/model/effects/damage-types.ts";
import type { Contribution } from "#engine/model/effects/effects.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero, round } from "#engine/shared/numbers.ts";

/** The primary elements that mods bring, by first appearance in the slots. */
export type ElementOrder = readonly number[];

/** The game deals each type in steps of this share of the base damage. */
const STEPS = 32;
export const QUANTUM = 1 / STEPS;

const COMBINED = new Int8Array(FIRST_COMBINED * FIRST_COMBINED);
const PAIRS: (readonly [number, number])[] = [];
for (const [first, second, combined] of [
  [STAT.heat, STAT.cold, STAT.blast],
  [STAT.heat, STAT.electricity, STAT.radiation],
  [STAT.heat, STAT.toxin, STAT.gas],
  [STAT.cold, STAT.electricity, STAT.magnetic],
  [STAT.cold, STAT.toxin, STAT.viral],
  [STAT.electricity, STAT.toxin, STAT.corrosive],
]) {
  COMBINED[first * FIRST_COMBINED + second] = combined;
  COMBINED[second * FIRST_COMBINED + first] = combined;
  PAIRS[combined] = [first, second];
}

/** The two elements of a combined type. */
export const elementsIn = (type: number): readonly [number, number] | undefined => PAIRS[type];

export function elementOrder(contributions: readonly Contribution[]): ElementOrder {
  const order = new Set<number>();
  for (const { source, stat, value } of contributions) {
    if (source.kind === "mod" && value > 0 && isPrimaryElement(STAT[stat])) order.add(STAT[stat]);
  }
  return [...order];
}

/**
 * Writes each damage type as a share of the base damage, after bonuses and combining.
 * Elements from mods pair up in slot order; innate ones and buffs follow in the game's order.
 */
export function typeShares(
  base: Float64Array,
  totals: Totals,
  order: ElementOrder,
  shares: Float64Array,
): Float64Array {
  for (let type = 0; type < FIRST_ELEMENT; type++) {
    shares[type] = atLeastZero(base[type] * (1 + totals[type]));
  }
  for (let type = FIRST_ELEMENT; type < TYPE_COUNT; type++) {
    shares[type] = atLeastZero(base[type] + totals[type]);
  }

  let unpaired = -1;
  const steps = order.length + FIRST_COMBINED - FIRST_ELEMENT;
  for (let step = 0; step < steps; step++) {
    const element = step < order.length ? order[step] : FIRST_ELEMENT + step - order.length;
    if (shares[element] === 0 || element === unpaired) continue;
    if (unpaired < 0) {
      unpaired = element;
      continue;
    }
    shares[COMBINED[unpaired * FIRST_COMBINED + element]] += shares[unpaired] + shares[element];
    shares[unpaired] = 0;
    shares[element] = 0;
    unpaired = -1;
  }
  return shares;
}

export const quantise = (share: number) => round(share * STEPS) * QUANTUM;

const scratch = new Float64Array(TYPE_COUNT);

/** All damage types together, as a multiple of the base damage. */
export function typeFactor(
  base: Float64Array,
  totals: Totals,
  order: ElementOrder,
  quantised: boolean,
): number {
  typeShares(base, totals, order, scratch);
  let factor = 0;
  for (let type = 0; type < TYPE_COUNT; type++) {
    if (scratch[type] !== 0) factor += quantised ? quantise(scratch[type]) : scratch[type];
  }
  return factor;
}

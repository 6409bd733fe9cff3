/**
 * Some bonuses apply only in the element orders that cause a certain status. A row keeps them apart,
 * and they are added where they apply.
 */

import type { Condition } from "#engine/model/effects/conditions.ts";
import type { DamageType } from "#engine/model/effects/damage-types.ts";
import type { Source } from "#engine/model/effects/effects.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";

export interface Overlay {
  status: DamageType;
  /** The stats that it adds to. A row has the amounts from position `offset` on. */
  stats: number[];
  offset: number;
}

export const statsUnder = (
  sources: readonly Source[],
  matches: (condition: Condition) => boolean,
) => [
  ...new Set(
    sources.flatMap(({ effects }) =>
      effects.flatMap(({ stat, when }) => (when.some(matches) ? STAT[stat] : [])),
    ),
  ),
];

/** Adds to a copy in `into`, unless `totals` is that copy already. */
export function overlaid(totals: Totals, { stats, offset }: Overlay, into: Totals): Totals {
  if (stats.length === 0) return totals;
  if (totals !== into) into.set(totals);
  for (let index = 0; index < stats.length; index++) into[stats[index]] += totals[offset + index];
  return into;
}

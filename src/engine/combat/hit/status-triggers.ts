/** Which status effects a build causes, for the bonuses that need one or count them. */

import { statusBehind } from "#engine/model/effects/conditions.ts";
import { type DamageType, TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import type { Source } from "#engine/model/effects/effects.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { clamp, countBits } from "#engine/shared/numbers.ts";
import type { BaseAttack } from "./base-stats.ts";
import { type ElementOrder, typeShares } from "./elements.ts";
import type { Setup } from "./setup.ts";

export function awaitedStatuses(sources: readonly Source[]): DamageType[] {
  const statuses = new Set<DamageType | undefined>();
  for (const { effects } of sources)
    for (const { when } of effects)
      for (const condition of when) statuses.add(statusBehind(condition));
  return [...statuses].filter((status) => status !== undefined);
}

const scratch = new Float64Array(TYPE_COUNT);

/** An element that has combined with another no longer causes its own status effect. */
export const causesStatus = (
  attacks: readonly BaseAttack[],
  totals: Totals,
  order: ElementOrder,
  type: DamageType,
) =>
  attacks.some(
    ({ forcedProcs, statusChance, shares }) =>
      forcedProcs.includes(type) ||
      (statusChance > 0 && typeShares(shares, totals, order, scratch)[STAT[type]] > 0),
  );

/** The status types that these attacks or stance hits force, as bits. */
export const forcedTypesOf = (...sources: readonly { forcedProcs: DamageType[] }[]) =>
  sources
    .flatMap(({ forcedProcs }) => forcedProcs)
    .reduce((types, type) => types | (1 << STAT[type]), 0);

/** How many status types the damage figures take to be on the target. */
export function statusTypesOn(setup: Setup, totals: Totals, order: ElementOrder): number {
  let types = setup.forcedTypes;
  for (const { statusChance, shares } of setup.attacks) {
    if (statusChance <= 0) continue;
    typeShares(shares, totals, order, scratch);
    // True damage has no status effect.
    for (let type = 0; type < STAT.true; type++) if (scratch[type] > 0) types |= 1 << type;
  }
  const range = setup.statusTypeRange;
  return clamp(countBits(types), range[0], range[1]);
}

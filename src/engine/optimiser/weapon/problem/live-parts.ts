/**
 * A row holds each bonus at its preset, but in a fight some change with the enemy, the form or what
 * has been earned. So a row also numbers its mods that have such bonuses, for the model to work them out.
 */

import { splitEarned } from "#engine/combat/hit/earned.ts";
import { Amounts, Bonuses } from "#engine/combat/steady-state/bonuses.ts";
import { AGAINST, type Condition, type Situation } from "#engine/model/effects/conditions.ts";
import type { Source } from "#engine/model/effects/effects.ts";

const CHANGING_FACTS: Condition[] = [
  ...Object.values(AGAINST),
  "normalForm",
  "incarnonForm",
  "unlockedShot",
  "burstFire",
];

export interface LivePart {
  own: Bonuses;
  /** What the row has of them. */
  assumed: Amounts;
  isEarned: boolean;
}

/** A build has at most one of a column's parts. The column holds its number, from 1. */
export interface LiveColumn {
  column: number;
  parts: LivePart[];
}

export function livePartOf(sources: readonly Source[], situation: Situation): LivePart | undefined {
  const own = new Bonuses(sources);
  if (own.sources.length === 0) return undefined;
  const isEarned = splitEarned(own.sources, situation).earned.length > 0;
  const changes = own.sources.some(({ effects }) =>
    effects.some(({ when }) => when.some((condition) => CHANGING_FACTS.includes(condition))),
  );
  if (!isEarned && !changes) return undefined;
  return { own, assumed: new Amounts(own.sources, situation), isEarned };
}

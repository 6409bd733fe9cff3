/** Scores builds by the steady-state model's whole fight. It has no bound, so it proves nothing. */

import type { Bonuses } from "#engine/combat/steady-state/bonuses.ts";
import { WholeFight } from "#engine/combat/steady-state/whole-fight.ts";
import { emptyTotals } from "#engine/model/effects/stats.ts";
import { fightDirections, mergeDirections } from "./directions.ts";
import type { GoalScorer } from "./goal-scorers.ts";
import type { Variant } from "./variants.ts";

export function fightScorer({ build, table }: Variant): GoalScorer {
  const fight = new WholeFight(build);
  const plain = emptyTotals();
  const bonuses: Bonuses[] = [];
  return {
    directions: mergeDirections(fight.duels.map((duel) => fightDirections(duel, table.outermost))),
    readsLiveParts: true,
    load(row) {
      for (let stat = 0; stat < plain.length; stat++) plain[stat] = row[stat];
      bonuses.length = 0;
      for (const { column, parts } of table.live) {
        if (row[column] === 0) continue;
        const { assumed, own } = parts[row[column] - 1];
        assumed.addTo(plain, -1);
        bonuses.push(own);
      }
    },
    score: (_, order) => 1 / fight.timePerKill(plain, bonuses, order),
    sketch: (_, order) => 1 / fight.sketchedTime(plain, bonuses, order),
    bound: () => Number.POSITIVE_INFINITY,
  };
}

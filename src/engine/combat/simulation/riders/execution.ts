import { STAT } from "#engine/model/effects/stats.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";

/** The Enkaus: a hit kills an enemy that it leaves with little health. No source says that this works on a boss. */
export function execution({ forms: [form], arena }: Battle): Rider | undefined {
  const below = form.totals[STAT.executeBelow] * arena.defences.health;
  const isOrdinary = arena.target.enemy.tags.length === 0;
  if (below === 0 || !isOrdinary) return undefined;
  const blow = arena.newBlow({ kind: "extra", type: "true" }, STAT.true);
  const lethal = (below + 1) / blow.unarmored;
  return {
    afterHit({ foe }) {
      if (foe.health > 0 && foe.health <= below) foe.hit(blow, lethal, false, 0);
    },
  };
}

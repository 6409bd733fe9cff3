import { STAT } from "#engine/model/effects/stats.ts";
import type { LiveState } from "../../hit/earned.ts";
import type { Foe, Layers } from "../../rules/common/rule-set.ts";
import { FREEZE } from "../../rules/current/statuses.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";

const LEVELS = {
  targetBurning: (foe) => foe.stacksOf(STAT.heat) > 0,
  targetFrozen: (foe) => foe.stacksOf(STAT.cold) >= FREEZE.stacks,
  targetElectrified: (foe) => foe.stacksOf(STAT.electricity) > 0,
  targetUndamaged: (foe, full) =>
    foe.overguard + foe.shield + foe.health === full.overguard + full.shield + full.health,
  targetBelowHalfHealth: (foe, full) => foe.health < full.health / 2,
  targetUnder3StatusTypes: (foe) => foe.statusTypes < 3,
  perColdStack: (foe) => foe.stacksOf(STAT.cold),
} satisfies Partial<Record<LiveState, (foe: Foe, full: Layers) => number | boolean>>;

/** Bonuses that depend on the enemy being hit. */
export function targetStates({ stacks, arena }: Battle): Rider | undefined {
  const watched = Object.entries(LEVELS).flatMap(([state, levelOf]) =>
    stacks.following(state as LiveState).map((bonus) => ({ bonus, levelOf })),
  );
  if (watched.length === 0) return undefined;
  return {
    beforeHit({ foe }) {
      for (let next = 0; next < watched.length; next++) {
        const { bonus, levelOf } = watched[next];
        bonus.set(Math.min(bonus.earned.maxStacks, Number(levelOf(foe, arena.defences))));
      }
    },
  };
}

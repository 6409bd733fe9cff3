/** Arcanes that land a hit again, with its own critical and status rolls. A copy makes no copy. */
import { STAT } from "#engine/model/effects/stats.ts";
import { FULL_STACKS } from "../../hit/side-effects.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";

/** Melee Duplicate. */
export function secondStrike(battle: Battle): Rider | undefined {
  if (!battle.hasStat("secondStrikeChance")) return undefined;
  const dice = battle.dice.for("second strike");
  return {
    afterHit({ form, part, foe, by, weight, merged, onHead, tier }) {
      if (tier !== 1 || by === "copy" || foe.health === 0) return;
      if (dice.next() < form.totals[STAT.secondStrikeChance])
        battle.striker.land(form, part, foe, "copy", weight, merged, onHead);
    },
  };
}

/** Secondary Irradiate: a direct hit lands on the bodies of the enemies around. A beam's multishot does not. */
export function radiationEcho(battle: Battle): Rider | undefined {
  const { arena, striker } = battle;
  if (!arena.isCrowded || !battle.hasStat("echoShare")) return undefined;
  return {
    afterHit({ form, part, foe, by, weight, merged }) {
      if (by === "copy" || part.attack.base.radial) return;
      if (foe.stacksOf(STAT.radiation) < FULL_STACKS) return;
      const { echoShare, echoMetres } = form.profile.sideEffects;
      const { spots, metres } = arena.layout.around(foe.spot);
      for (let next = 0; next < spots.length && metres[next] <= echoMetres; next++) {
        const other = arena.foeAt(spots[next]);
        if (other.health > 0)
          striker.land(form, part, other, "copy", (echoShare * weight) / merged, 1, false);
      }
    },
  };
}

import { ELEMENTS } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Blow } from "../../rules/common/blow.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";

/**
 * Melee Influence copies each elemental status to the enemies around, with a hit of that element's
 * part of the damage. Faction bonuses count once more on both. A copy sets nothing else off.
 */
export function influence(battle: Battle): Rider | undefined {
  const { arena } = battle;
  if (!battle.hasStat("influenceMetres") || !arena.isCrowded) return undefined;
  const blows: (Blow | undefined)[] = [];
  for (const type of ELEMENTS)
    blows[STAT[type]] = arena.newBlow({ kind: "influence", type }, STAT[type]);

  return {
    onStatus({ form, part, foe, damage }, type) {
      const blow = blows[type];
      const metres = form.totals[STAT.influenceMetres];
      if (!blow || metres <= 0) return;
      const copied = damage * part.attack.faction;
      const ofElement = copied * part.attack.types.shares[type];
      const around = arena.layout.around(foe.spot);
      for (let next = 0; next < around.spots.length && around.metres[next] <= metres; next++) {
        const other = arena.foeAt(around.spots[next]);
        if (other.health === 0) continue;
        arena.instances++;
        other.hit(blow, ofElement, false, 0);
        if (other.health > 0) other.afflict(type, 1, copied, form.profile, 1);
      }
    },
  };
}

import { STAT } from "#engine/model/effects/stats.ts";
import { sum } from "#engine/shared/numbers.ts";
import { EXTRA_HITS } from "../../hit/side-effects.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";
import { wound } from "./riding.ts";

/**
 * Toxic Lash and its kind: a share of the finished hit, which takes faction damage again and forces
 * its status. Xata's Whisper rolls for its status instead, and meets the body part again.
 */
export function extraHits(battle: Battle): Rider | undefined {
  const { arena, striker, dice } = battle;
  const kinds = EXTRA_HITS.filter(({ stat }) => battle.hasStat(stat)).map(({ stat, type }) => ({
    stat: STAT[stat],
    type: STAT[type],
    blow: arena.newBlow({ kind: "extra", type }, STAT[type]),
  }));
  if (kinds.length === 0) return undefined;
  const statusDice = dice.for("status of an extra hit");
  return {
    afterHit(hit) {
      const { form, foe, part, onHead } = hit;
      const { attack } = part;
      const finished = hit.damage * sum(part.blow.shares) * attack.faction;
      for (const { stat, type, blow } of kinds) {
        const isVoid = type === STAT.void;
        const again = isVoid ? (onHead ? attack.head : attack.body).multiplier : 1;
        const damage = finished * form.totals[stat] * again;
        wound(arena, foe, blow, damage, isVoid && onHead);
        if (damage === 0 || !form.profile.catches[type]) continue;
        if (!isVoid || statusDice.next() < attack.statusChanceOf(hit.merged))
          striker.cause(hit, type, damage);
      }
    },
  };
}

/** Energy Channel: once an attack, on the first enemy. */
export function storedDamage(battle: Battle): Rider | undefined {
  if (!battle.hasStat("storedDamage")) return undefined;
  let isStored = false;
  return {
    beforeShot() {
      isStored = true;
    },
    afterHit({ form, foe, part }) {
      if (isStored) wound(battle.arena, foe, part.blow, form.totals[STAT.storedDamage]);
      isStored = false;
    },
  };
}

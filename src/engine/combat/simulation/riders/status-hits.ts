/** Damage that a status sets off at once. */
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { comboMultiplier } from "../../hit/formula.ts";
import { SHOCKWAVE } from "../../hit/side-effects.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";
import { fadingSplash, wound } from "./riding.ts";

/** Cascadia Empowered: so much of the status's own type. Only faction damage raises it. */
export function damageOnStatus(battle: Battle): Rider | undefined {
  if (!battle.hasStat("damageOnStatus")) return undefined;
  const { arena } = battle;
  const blows = DAMAGE_TYPES.map((type) => arena.newBlow({ kind: "extra", type }, STAT[type]));
  return {
    onStatus({ form, foe, part }, type) {
      wound(arena, foe, blows[type], form.profile.sideEffects.damageOnStatus * part.attack.faction);
    },
  };
}

/** Exodia Force: a wave from the player, who stands at the enemy aimed at. It has no critical and no Condition Overload. */
export function shockwave(battle: Battle): Rider | undefined {
  if (!battle.hasStat("shockwaveShare")) return undefined;
  const { arena, forms } = battle;
  const blow = arena.newBlow({ kind: "extra" }, forms[0].parts[0].blow.shares);
  const dice = battle.dice.for("shockwave");
  return {
    afterHit({ form, part: { attack }, weight, caused }) {
      if (caused === 0 || dice.next() >= SHOCKWAVE.chance) return;
      const { setup, sideEffects } = form.profile;
      const combo = 1 + SHOCKWAVE.perCombo * (comboMultiplier(setup, form.totals) - 1);
      const swing = (attack.damageAt(0) / attack.swing) * weight;
      const damage = sideEffects.shockwaveShare * combo * swing;
      wound(arena, arena.foeAt(0), blow, damage);
      fadingSplash(arena, 0, SHOCKWAVE.metres, blow, damage);
    },
  };
}

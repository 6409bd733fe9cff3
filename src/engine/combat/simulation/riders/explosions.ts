/** Explosions that a mod adds. They have no critical and no status, and only faction damage raises them. */
import { TYPE_COUNT } from "#engine/model/effects/damage-types.ts";
import { contributionsOf, totalsOf } from "#engine/model/effects/effects.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { prepareAgainst } from "../../hit/duel.ts";
import { ARROW_BLAST, deathDamage, healthBehindDeaths } from "../../hit/side-effects.ts";
import { toMicroseconds } from "../../rules/common/rule-set.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";
import { fadingSplash, wound } from "./riding.ts";

/** Thunderbolt and Entropy Spike: each projectile may explode on the first enemy, with no falloff. */
export function explodingShots(battle: Battle): Rider | undefined {
  if (!battle.hasStat("explodeChance")) return undefined;
  const { arena } = battle;
  const blow = arena.newBlow({ kind: "extra", type: "blast" }, STAT.blast);
  const dice = battle.dice.for("exploding shot");
  return {
    afterHit({ form, part, foe, by }) {
      const { sideEffects, extent } = form.profile;
      if (by !== "aimed" || part !== form.parts[0]) return;
      if (dice.next() >= sideEffects.explodeChance) return;
      const damage = ARROW_BLAST.damage * part.attack.faction;
      wound(arena, foe, blow, damage);
      arena.splash(foe.spot, ARROW_BLAST.metres * extent.radiusScale, blow, damage);
    },
  };
}

/** Acid Shells and its kind, each mod by itself. An enemy that one kills explodes in turn. */
export function deathExplosions(battle: Battle): Rider | undefined {
  const { arena, agenda, build, forms } = battle;
  if (!arena.isCrowded || !build.scenario.killStacks || !battle.hasStat("deathMetres"))
    return undefined;
  const { situation, setup } = prepareAgainst(build, arena.target, "normal");
  const health = healthBehindDeaths(setup.rules, arena.target);
  const explosionOf = (totals: Totals) => ({
    blow: arena.newBlow(
      { kind: "extra" },
      deathDamage(totals, health, new Float64Array(TYPE_COUNT)),
    ),
    metres: totals[STAT.deathMetres],
    cooldown: toMicroseconds(totals[STAT.deathCooldown]),
    readyAt: 0,
  });
  const explosions = battle.sources
    .map((source) => totalsOf(contributionsOf([source], situation)))
    .filter((totals) => totals[STAT.deathMetres] > 0)
    .map(explosionOf);
  return {
    reset() {
      for (const explosion of explosions) explosion.readyAt = 0;
    },
    onKill({ spot }) {
      for (const explosion of explosions) {
        if (agenda.now < explosion.readyAt) continue;
        explosion.readyAt = agenda.now + explosion.cooldown;
        const { faction } = forms[0].parts[0].attack;
        fadingSplash(arena, spot, explosion.metres, explosion.blow, faction);
      }
    },
  };
}

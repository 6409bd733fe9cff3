import { toMicroseconds } from "#engine/combat/rules/common/rule-set.ts";
import { enemyTarget, modelTarget } from "#engine/combat/rules/rule-sets.ts";
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { USUAL_ENCOUNTER } from "#engine/model/enemies/target.ts";
import { catalogue } from "./builds.ts";

export const listed = (rules, id, encounter = {}) =>
  enemyTarget(catalogue.bestiary, rules, id, { ...USUAL_ENCOUNTER, ...encounter });

/** An enemy at its base level with no weaknesses, so that figures can be worked by hand. */
export function dummy(rules, own = {}, encounter = {}) {
  const target = modelTarget(
    catalogue.bestiary,
    rules,
    "grineer",
    { ...USUAL_ENCOUNTER, level: 1, ...encounter },
    { faction: "Neutral", baseLevel: 1, health: 1e6, shield: 0, armor: 0, ...own },
  );
  return { ...target, materials: {} };
}

const TICKS = { slash: 0.35, heat: 0.5, toxin: 0.5, electricity: 0.5, gas: 0.5, blast: 0.3 };

/** A target to be hit by hand, with pure damage of any type. */
export function sparring(rules, target, durationScale = 1) {
  const foe = rules.foe(target, {
    shares: DAMAGE_TYPES.map((own) => Float64Array.from(DAMAGE_TYPES, (type) => +(type === own))),
    tickShares: Float64Array.from(DAMAGE_TYPES, (type) => TICKS[type] ?? 0),
    durationScale,
    fireRate: 1,
    isSniper: false,
  });
  const ticks = [];
  foe.onTick = (time, damage) => ticks.push([time / 1e6, Number(damage.toFixed(3))]);
  return {
    foe,
    ticks,
    hit: (type, damage, onWeakPoint = false) => foe.hit(STAT[type], damage, onWeakPoint, 0),
    proc(type, times = 1, hitDamage = 0) {
      for (let done = 0; done < times; done++) foe.afflict(STAT[type], 1, hitDamage);
    },
    waitUntil: (seconds) => foe.advance(toMicroseconds(seconds)),
    stacks: (type) => foe.stacksOf(STAT[type]),
  };
}

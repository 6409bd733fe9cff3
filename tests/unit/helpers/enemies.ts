import { inRanks } from "#engine/combat/crowd/layout.ts";
import { toMicroseconds } from "#engine/combat/rules/common/rule-set.ts";
import { enemyTarget, modelTarget } from "#engine/combat/rules/rule-sets.ts";
import { Agenda } from "#engine/combat/simulation/core/agenda.ts";
import { Arena } from "#engine/combat/simulation/core/arena.ts";
import { Dice } from "#engine/combat/simulation/core/dice.ts";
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

/** A target to be hit by hand, with pure damage of any type. A second one stands `metres` behind it. */
export function sparring(rules, target, durationScale = 1, { metres = 100, ...own } = {}) {
  const profile = {
    tickShares: Float64Array.from(DAMAGE_TYPES, (type) => TICKS[type] ?? 0),
    durationScale,
    statusFactor: 1,
    ...{ fireRate: 1, isSniper: false, overguardFactor: 1, extraCorrosive: 0, extraPuncture: 0 },
    ...own,
  };
  const agenda = new Agenda();
  const arena = new Arena({ rules, target, profile }, inRanks([1, 1], metres), agenda, new Dice());
  const foe = arena.aimed;
  const ticks = [];
  arena.onTick = (_, __, damage) => ticks.push([agenda.now / 1e6, Number(damage.toFixed(3))]);
  return {
    arena,
    foe,
    ticks,
    hit: (type, damage, onWeakPoint = false) =>
      foe.hit(arena.newBlow({ kind: "direct" }, STAT[type]), damage, onWeakPoint, 0),
    proc(type, times = 1, hitDamage = 0, headFactor = 1) {
      for (let done = 0; done < times; done++)
        foe.afflict(STAT[type], 1, hitDamage, profile, headFactor);
    },
    waitUntil(seconds) {
      agenda.runUntil(toMicroseconds(seconds));
      foe.advance(agenda.now);
    },
    stacks: (type) => foe.stacksOf(STAT[type]),
    toNeighbour: (type) => arena.tickBlows[STAT[type]].toNeighbours,
  };
}

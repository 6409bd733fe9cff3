import { DAMAGE_TYPES, perType } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import type { Defences } from "../common/rule-set.ts";
import { attenuatedHit } from "./attenuation.ts";
import { MAX_ARMOR, scaledLayers } from "./scaling.ts";

const VOID_ON_OVERGUARD = 1.5;

/** The share of damage that passes armour. */
export const armorFactor = (armor: number) => 1 - 0.9 * Math.sqrt(armor / MAX_ARMOR);

export function currentDefences(target: Target): Defences {
  const { enemy, weakness } = target;
  const taken = perType(
    (type) => (1 - enemy.damageReduction) * (1 - (enemy.typeResistance[DAMAGE_TYPES[type]] ?? 0)),
  );
  const weighted = perType((type) => taken[type] * weakness.modifiers[type]);
  const { hitCap } = enemy;
  // No spread here: V8 runs the fight faster when every target has the same fields in the same order.
  const { overguard, shield, health, armor: fullArmor } = scaledLayers(target);
  return {
    overguard,
    shield,
    health,
    armor: fullArmor,
    toOverguard: (type) => taken[type] * (type === STAT.void ? VOID_ON_OVERGUARD : 1),
    toShield: (type) => (type === STAT.toxin ? 0 : weighted[type]),
    passesShield: (type) => type === STAT.toxin,
    toHealth: (type, armor) => weighted[type] * (type === STAT.true ? 1 : armorFactor(armor)),
    limitsHits: enemy.dpsBands.length > 0,
    limitHit: (damage, _, multishot = 1) =>
      hitCap > 0 ? attenuatedHit(damage, multishot, health, hitCap) : damage,
    canCatch: (type) => type !== STAT.true && !enemy.statusImmune.includes(DAMAGE_TYPES[type]),
    takesTicks: true,
    gate: { seconds: 0.1, share: 0.05 },
  };
}

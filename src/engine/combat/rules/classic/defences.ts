/** Enemies as they were in 2020: one set of level curves, and weaknesses by material. */
import type { Material } from "#engine/model/catalogue/enemies.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { clamp } from "#engine/shared/numbers.ts";
import type { RuleSet } from "../common/rule-set.ts";

/** Coefficient and exponent for low levels, then for high ones. */
const CURVES = {
  health: [0.015, 2, 10.75, 0.5],
  shield: [0.0075, 2, 1.6, 0.75],
  armor: [0.005, 1.75, 0.4, 0.75],
};
const BLEND = { fromLevelsAbove: 70, toLevel: 85 };
const ARMOR_DIVISOR = 300;
const EIDOLON_THRESHOLD = 300;

const IGNORE_PROC = { ticks: 1, status: 2, eidolon: 3, eidolonVoidOnly: 4 };

function growth(
  [lowFactor, lowPower, highFactor, highPower]: number[],
  { enemy, level }: Target,
): number {
  const levels = Math.max(0, level - enemy.baseLevel);
  const span = BLEND.toLevel - BLEND.fromLevelsAbove - enemy.baseLevel;
  // From base level 15 on, the blend would end before it begins, so it is a step.
  const blend =
    span > 0
      ? clamp((levels - BLEND.fromLevelsAbove) / span, 0, 1)
      : Number(level >= BLEND.toLevel);
  return (
    1 + lowFactor * levels ** lowPower * (1 - blend) + highFactor * levels ** highPower * blend
  );
}

export const classicDefences: RuleSet["defences"] = (target, attacker) => {
  const { enemy, materials } = target;
  const { ignoreProc } = enemy;
  const modifier = (material: Material | undefined, type: number) => material?.modifiers[type] ?? 0;
  const taken = (type: number) =>
    ignoreProc === IGNORE_PROC.eidolonVoidOnly && type !== STAT.void
      ? 0
      : 1 - enemy.damageReduction;
  const passesShield = (type: number) => type === STAT.toxin || type === STAT.true;
  const limitsHits = ignoreProc >= IGNORE_PROC.eidolon;
  const threshold =
    EIDOLON_THRESHOLD / (!attacker || attacker.isSniper ? 1 : Math.max(1, attacker.fireRate));

  return {
    overguard: 0,
    shield: enemy.shield * growth(CURVES.shield, target),
    health: enemy.health * growth(CURVES.health, target),
    armor: enemy.armor * growth(CURVES.armor, target) * (1 - target.armorStrip),
    toOverguard: () => 0,
    toShield: (type) =>
      passesShield(type) ? 0 : taken(type) * (1 + modifier(materials.shield, type)),
    passesShield,
    toHealth(type, armor) {
      const bare = taken(type) * (1 + modifier(materials.health, type));
      if (armor === 0 || type === STAT.true) return bare;
      const against = modifier(materials.armor, type);
      return (bare * (1 + against)) / (1 + (armor * (1 - against)) / ARMOR_DIVISOR);
    },
    limitsHits,
    limitHit(damage, critChance) {
      if (!limitsHits) return damage;
      const raised = damage * (1 + Math.min(1, critChance));
      return raised > threshold ? threshold + raised / 10 : raised;
    },
    canCatch: (type) => type !== STAT.true && ignoreProc < IGNORE_PROC.status,
    takesTicks: ignoreProc < IGNORE_PROC.ticks,
    gate: { seconds: 0, share: 1 },
  };
};

/** The wiki's level curves. They are fitted to the game, not published by its makers. */

import type { Target } from "#engine/model/enemies/target.ts";
import { clamp } from "#engine/shared/numbers.ts";
import type { Layers } from "../common/rule-set.ts";

const ARMOR_CURVE = [0.005, 1.75, 0.4, 0.75];
const OVERGUARD_CURVE = [0.0015, 4, 260, 0.9];
const STEEL_PATH_FACTOR = 2.5;
const MIN_ARMOR = 200;
export const MAX_ARMOR = 2700;

/** An Eximus's growth, by levels above its base; linear between these and flat outside. */
const EXIMUS_GROWTH = [
  [15, 1],
  [25, 1.25],
  [35, 2.5],
  [50, 4.5],
  [100, 6],
];

function growth(
  [lowFactor, lowPower, highFactor, highPower]: readonly number[],
  levels: number,
  from = 70,
  over = 10,
) {
  const progress = clamp((levels - from) / over, 0, 1);
  const blend = progress ** 2 * (3 - 2 * progress);
  return (
    1 + lowFactor * levels ** lowPower * (1 - blend) + highFactor * levels ** highPower * blend
  );
}

function eximusGrowth(levels: number): number {
  const next = EXIMUS_GROWTH.findIndex(([at]) => at >= levels);
  if (next <= 0) return EXIMUS_GROWTH.at(next)?.[1] ?? 1;
  const [[fromLevel, from], [toLevel, to]] = [EXIMUS_GROWTH[next - 1], EXIMUS_GROWTH[next]];
  return from + ((to - from) * (levels - fromLevel)) / (toLevel - fromLevel);
}

export function scaledLayers({
  enemy,
  faction,
  level,
  steelPath,
  eximus,
  armorStrip,
}: Target): Layers {
  const levels = Math.max(0, level - enemy.baseLevel);
  let health =
    (eximus ? enemy.eximusHealth : enemy.health) + (steelPath ? enemy.steelPathHealthBonus : 0);
  let shield = enemy.shield + (steelPath ? enemy.steelPathShieldBonus : 0);
  if (eximus) {
    const share = enemy.shield > 0 || enemy.armor > 0 ? 0.25 : 0.375;
    health = Math.max(1.1 * health, share * (health + 900) * eximusGrowth(levels));
    shield *= Math.max(1.1, eximusGrowth(levels));
  }
  const factor = steelPath ? STEEL_PATH_FACTOR : 1;
  const armor =
    enemy.armor > 0
      ? clamp(Math.floor(enemy.armor * growth(ARMOR_CURVE, levels)), MIN_ARMOR, MAX_ARMOR)
      : 0;
  return {
    overguard:
      (eximus ? enemy.eximusOverguard : enemy.overguard) *
      growth(OVERGUARD_CURVE, level - 1, 45, 5),
    shield: shield * factor * growth(faction.shieldCurve, levels),
    health: health * factor * growth(faction.healthCurve, levels),
    armor: armor * (1 - armorStrip),
  };
}

/** A target in a link: `id:level:flags:strip`, and for a custom enemy `:faction` and its figures. */
import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import {
  CUSTOM_ENEMY_RANGES,
  type CustomFigure,
  LEVEL_RANGE,
  type Target,
} from "#engine/model/enemies/target.ts";
import { readNumber, writeNumber } from "#engine/shared/text-values.ts";
import type { RuleSet } from "./common/rule-set.ts";
import { enemyTarget, modelTarget } from "./rule-sets.ts";

/** In the order that links have them. */
const FIGURES: readonly CustomFigure[] = [
  "baseLevel",
  "health",
  "shield",
  "armor",
  "overguard",
  "head",
];

export function writeTarget({
  enemy,
  isCustom,
  level,
  steelPath,
  eximus,
  armorStrip,
}: Target): string {
  const flags = (steelPath ? "s" : "") + (eximus ? "e" : "");
  const custom = isCustom
    ? [enemy.faction, ...FIGURES.map((figure) => writeNumber(enemy[figure]))]
    : [];
  return [enemy.id, level, flags, writeNumber(armorStrip), ...custom].join(":");
}

export function readTarget(text: string, bestiary: Bestiary, rules: RuleSet): Target | undefined {
  const [id, levelText, flags = "", stripText, faction, ...figureTexts] = text.split(":");
  const level = readNumber(levelText, LEVEL_RANGE.min, LEVEL_RANGE.max);
  const armorStrip = readNumber(stripText, 0, 1);
  if (!Number.isInteger(level) || level === undefined || armorStrip === undefined) return undefined;

  const encounter = {
    level,
    steelPath: flags.includes("s"),
    eximus: flags.includes("e"),
    armorStrip,
  };
  if (faction === undefined) return enemyTarget(bestiary, rules, id, encounter);

  const figures = FIGURES.map((figure, index) => {
    const [min, max] = CUSTOM_ENEMY_RANGES[figure];
    return [figure, readNumber(figureTexts[index], min, max)] as const;
  });
  if (!/^\w+$/.test(faction) || figures.some(([, value]) => value === undefined)) return undefined;
  return modelTarget(bestiary, rules, id, encounter, { faction, ...Object.fromEntries(figures) });
}

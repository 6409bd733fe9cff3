import { type Bestiary, type Enemy, makeEnemy } from "#engine/model/catalogue/enemies.ts";
import { DAMAGE_TYPES, damageVector } from "#engine/model/effects/damage-types.ts";
import { type ChineseLocale, fromSimplified } from "../chinese.ts";
import { type EnemyRow, tables } from "./tables.ts";

const { factions, materials, enemies, classicEnemies, models } = tables.enemies;

const compileEnemy = ({ zhHans: _, zhHant: __, resistance, ...row }: EnemyRow): Enemy =>
  makeEnemy({ ...row, ...(resistance && { damageReduction: resistance }) });

/** In 2020 every head that took extra damage also doubled criticals. */
const compileClassic = (row: EnemyRow) =>
  compileEnemy({ head: 2, headCrit: (row.head ?? 2) > 1, ...row });

export const compileBestiary = (): Bestiary => ({
  factions: Object.entries(factions).map(([id, faction]) => ({
    ...faction,
    id,
    modifiers: DAMAGE_TYPES.map((type) => faction.modifiers[type] ?? 1),
  })),
  enemies: enemies.map(compileEnemy),
  materials: Object.entries(materials).map(([id, modifiers]) => ({
    id,
    modifiers: damageVector(modifiers),
  })),
  classicEnemies: classicEnemies.map(compileClassic),
  models: models.map(compileClassic),
});

/** Today's name wins where both tables have the enemy. */
export const enemyNames = (locale: ChineseLocale): Record<string, string> =>
  Object.fromEntries(
    [...models, ...classicEnemies, ...enemies].flatMap(({ name, zhHans, zhHant }) => {
      const translated =
        (locale === "zh-TW" && zhHant) || (zhHans && fromSimplified(zhHans, locale));
      return translated ? [[name, translated]] : [];
    }),
  );

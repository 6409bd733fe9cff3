import {
  type Bestiary,
  type Enemy,
  type EnemyFaction,
  type Material,
  UNCOUNTED_DEFENCES,
} from "../catalogue/enemies.ts";
import type { BodyPart } from "./body-parts.ts";

export const LEVEL_RANGE = { min: 1, max: 9999 };

export const RULE_SET_IDS = ["current", "classic"] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

/** An enemy at a level and difficulty. It includes its faction's tables, so a worker needs nothing else. */
export interface Target {
  enemy: Enemy;
  /** The player entered its figures, starting from the model of the same id. */
  isCustom: boolean;
  faction: EnemyFaction;
  /** The faction whose weaknesses it has. */
  weakness: EnemyFaction;
  materials: Partial<Record<"health" | "shield" | "armor", Material>>;
  level: number;
  steelPath: boolean;
  eximus: boolean;
  /** The share of armour that abilities and auras remove. */
  armorStrip: number;
}

export type Encounter = Pick<Target, "level" | "steelPath" | "eximus" | "armorStrip">;

export const USUAL_ENCOUNTER: Encounter = {
  level: 100,
  steelPath: false,
  eximus: false,
  armorStrip: 0,
};

export function targetOf(
  bestiary: Bestiary,
  enemy: Enemy,
  encounter: Encounter,
  isCustom = false,
): Target {
  const { factions, materials } = bestiary;
  const factionNamed = (name: string) =>
    factions.find(({ id }) => id === name) ??
    (factions.find(({ id }) => id === "Neutral") as EnemyFaction);
  const material = (name: string | undefined) => materials.find(({ id }) => id === name);
  const { level, steelPath, eximus, armorStrip } = encounter;
  return {
    enemy,
    isCustom,
    faction: factionNamed(enemy.faction),
    weakness: factionNamed(enemy.weaknessOf ?? enemy.faction),
    materials: {
      health: material(enemy.healthType),
      shield: material(enemy.shieldType),
      armor: material(enemy.armorType),
    },
    level,
    steelPath,
    eximus: eximus && enemy.eximusHealth > 0,
    armorStrip,
  };
}

/** The figures of a custom enemy, with their ranges. */
export const CUSTOM_ENEMY_RANGES = {
  baseLevel: [LEVEL_RANGE.min, LEVEL_RANGE.max],
  health: [1, 1e9],
  shield: [0, 1e9],
  armor: [0, 1e6],
  overguard: [0, 1e6],
  head: [1, 10],
} as const satisfies Partial<Record<keyof Enemy, readonly [number, number]>>;

export type CustomFigure = keyof typeof CUSTOM_ENEMY_RANGES;

/** A model says only which layers an enemy has. These figures are placeholders for the player to edit. */
export function customEnemy(
  model: Enemy,
  own: Partial<Pick<Enemy, CustomFigure | "faction">>,
): Enemy {
  const enemy = {
    ...model,
    health: 1000,
    shield: model.shieldType ? 500 : 0,
    armor: model.armorType ? 500 : 0,
    ...own,
  };
  return { ...enemy, headCrit: enemy.head > 1, eximusHealth: enemy.health };
}

/** Where a "headshot" lands: the head, or a better weak point. Undefined where there is neither. */
export function aimedPart({ head, headCrit, bodyCrit, weakPoint }: Enemy): BodyPart | undefined {
  if (weakPoint > head) return { kind: "weakPoint", multiplier: weakPoint, doublesCrits: bodyCrit };
  return head > 0 ? { kind: "head", multiplier: head, doublesCrits: headCrit } : undefined;
}

export const bodyOf = ({ body, bodyCrit }: Enemy): BodyPart => ({
  kind: "body",
  multiplier: body,
  doublesCrits: bodyCrit,
});

export const uncountedDefences = ({ tags }: Enemy) =>
  UNCOUNTED_DEFENCES.filter((defence) => tags.includes(defence));

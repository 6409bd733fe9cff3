/** The extension of a weapon code: one field for each thing that the old grammar cannot hold. */
import { FACTIONS } from "../effects/conditions.ts";
import { RULE_SETS } from "../enemy/rule-sets.ts";
import { RULE_SET_IDS } from "../enemy/target.ts";
import { rangeOfBaseStat } from "../weapon/base-stats.ts";
import { BASE_STATS, BONUS_ELEMENTS, type WeaponBuild } from "../weapon/build.ts";
import {
  CUSTOM_STATS,
  type CustomStat,
  MAX_CUSTOM_STATS,
  MAX_CUSTOM_VALUE,
} from "../weapon/custom-mod.ts";
import { goalsFor } from "../weapon/goals.ts";
import { type Fields, scenarioFieldOf, sharedFields } from "./fields.ts";
import { readTarget, writeTarget } from "./target-field.ts";
import { readNumber, readOneOf, readPairs, writeNumber, writePairs } from "./values.ts";

export const MAX_DISTANCE = 5000;
/** Old links hold whatever was typed, so reading allows more than the game does. */
export const MAX_LINKED_BONUS = 10;

const scenarioField = scenarioFieldOf<WeaponBuild>();

const writeFlag = (on: boolean) => (on ? "1" : "0");
const readFlag = (text: string) => [false, true].find((on) => writeFlag(on) === text);

/** By letter. Letters x, c and b belong to the slots, the custom mod and the custom buff. */
export const WEAPON_FIELDS: Fields<WeaponBuild> = {
  p: {
    write: ({ perks }) => perks.map((perk) => perk ?? "x").join(""),
    read(text, build) {
      const perks = [...text].map((digit) => (digit === "x" ? null : Number(digit)));
      const { tiers } = build.weapon;
      const exist = perks.every((perk, tier) => perk === null || tiers[tier]?.perks[perk]);
      return exist ? { ...build, perks: tiers.map((_, tier) => perks[tier] ?? null) } : undefined;
    },
  },
  e: {
    write: ({ bonusElement }) =>
      bonusElement ? writePairs([[bonusElement.type, bonusElement.value]]) : "",
    read(text, build) {
      const [name, number] = text.split(":");
      const [type, value] = [
        readOneOf(name, BONUS_ELEMENTS),
        readNumber(number, 0, MAX_LINKED_BONUS),
      ];
      const isValid = type && value !== undefined && build.weapon.hasBonusElement;
      return isValid ? { ...build, bonusElement: { type, value } } : undefined;
    },
  },
  o: {
    write: ({ overrides }) => writePairs(Object.entries(overrides)),
    read(text, build) {
      const pairs = readPairs(text, (name) => {
        const stat = readOneOf(name, BASE_STATS);
        return stat && rangeOfBaseStat(stat);
      });
      return pairs && { ...build, overrides: Object.fromEntries(pairs) };
    },
  },
  g: scenarioField("goal", String, (text, { weapon, mode }) =>
    readOneOf(text, goalsFor(weapon, mode)),
  ),
  // The rule set comes first, since it decides which enemy an id means.
  u: scenarioField("rules", String, (text) => readOneOf(text, RULE_SET_IDS)),
  t: scenarioField(
    "target",
    (target) => (target ? writeTarget(target) : ""),
    (text, { scenario }, { bestiary }) => readTarget(text, bestiary, RULE_SETS[scenario.rules]),
  ),
  f: scenarioField("faction", String, (text) => readOneOf(text, FACTIONS)),
  h: scenarioField("headshotChance", writeNumber, (text) => readNumber(text, 0, 1)),
  d: scenarioField("distance", writeNumber, (text) => readNumber(text, 0, MAX_DISTANCE)),
  ...sharedFields(),
  i: scenarioField("stanceInput", String, (text) =>
    readOneOf(text, ["neutral", "forward", "forwardBlock", "block"]),
  ),
  r: scenarioField("requireRange", writeFlag, readFlag),
  k: scenarioField("requireCombo", writeFlag, readFlag),
};

export const writeCustomStats = (stats: readonly CustomStat[]) =>
  writePairs(stats.map(({ stat, value }) => [stat, value]));

export function readCustomStats(text: string): CustomStat[] | undefined {
  const pairs = readPairs(
    text,
    (name) => readOneOf(name, CUSTOM_STATS) && [-MAX_CUSTOM_VALUE, MAX_CUSTOM_VALUE],
  );
  if (!pairs || pairs.length > MAX_CUSTOM_STATS) return undefined;
  return pairs.map(([stat, value]) => ({ stat: stat as CustomStat["stat"], value }));
}

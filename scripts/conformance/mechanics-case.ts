import { withScenario } from "#engine/model/builds/build.ts";
import { newBuild, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import {
  makeAttack,
  makeMelee,
  makeMod,
  makeMode,
  makeWeapon,
} from "#engine/model/catalogue/defaults.ts";
import { type Bestiary, type Enemy, makeEnemy } from "#engine/model/catalogue/enemies.ts";
import type { Attack } from "#engine/model/catalogue/types.ts";
import type { Pools } from "#engine/model/catalogue/units.ts";
import { AGAINST, FACTIONS } from "#engine/model/effects/conditions.ts";
import {
  DAMAGE_TYPES,
  type DamageType,
  damageVector,
  isDamageType,
} from "#engine/model/effects/damage-types.ts";
import { type Effect, effect } from "#engine/model/effects/effects.ts";
import { isStat, type Stat } from "#engine/model/effects/stats.ts";
import { type Target, targetOf } from "#engine/model/enemies/target.ts";
import { USUAL_MAX_COMBO } from "#engine/model/items/counters.ts";
import { sum } from "#engine/shared/numbers.ts";

type Effects = Record<string, number>;

export interface When {
  tier?: number;
  part?: "body" | "head" | "weakPoint";
  modStacks?: number;
  statusTypes?: number;
  stacks?: Record<string, number>;
  heatStep?: number;
  combo?: number;
  heavy?: boolean;
  hits?: number;
  mergedBeams?: number;
  baseCost?: number;
  drain?: number;
  slot?: string;
}

type CaseEnemy = Partial<Omit<Enemy, "head" | "statusImmune" | "typeResistance">> & {
  head?: number | string | null;
  statusImmune?: string[] | "all";
  typeResistance?: Effects;
  level?: number;
  steelPath?: boolean;
  eximus?: boolean;
};

export interface CaseFrame extends Partial<Pools> {
  name?: string;
  rank?: number;
  sprint?: number;
  rank30Gain?: Partial<Pools>;
}

export interface MechanicsCase {
  id: string;
  weapon?: Partial<
    Pick<
      Attack,
      | "critChance"
      | "critMultiplier"
      | "statusChance"
      | "pellets"
      | "forcedProcs"
      | "noHeadBonus"
      | "conditionOverload"
    >
  > & {
    damage: Effects;
    reload?: number;
    heavyDamage?: number;
    headshotBonus?: number;
    progenitor?: { type: string; bonus: number };
  };
  mods?: { name: string; rank?: number; maxRank?: number; riven?: boolean; effects: Effects }[];
  buffs?: { name: string; effects: Effects }[];
  enemy?: CaseEnemy;
  frame?: CaseFrame;
  checks: { quantity: string; when?: When; expected: unknown; tolerance?: number }[];
}

/** The cases' names for stats that we call something else. */
const STAT_NAMES: Record<string, Stat> = {
  flatBaseDamage: "baseDamage",
  headshot: "headshotDamage",
  factionAll: "factionDamage",
  conditionOverload: "damagePerStatus",
};

export const lowerKeys = (values: Effects = {}) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name.toLowerCase(), value]));

export function typeNamed(name = ""): DamageType {
  const type = name.toLowerCase();
  if (!isDamageType(type)) throw new Error(`no damage type is called ${name}`);
  return type;
}

function effectsOf(effects: Effects, { modStacks = 0 }: When): Effect[] {
  return Object.entries(effects).map(([name, value]) => {
    if (name === "conditionOverloadPerStack")
      return effect("damagePerStatus", value, { when: ["onKill"], stacks: modStacks });
    const faction = FACTIONS.find((id) => name.toLowerCase() === `faction${id}`);
    if (faction) return effect("factionDamage", value, { when: [AGAINST[faction]] });
    const stat = STAT_NAMES[name] ?? [name, name.toLowerCase()].find(isStat);
    if (!stat) throw new Error(`no stat is called ${name}`);
    return effect(stat, value);
  });
}

/** Its weak spot is the part that the check names. */
export function caseTarget(bestiary: Bestiary, given: CaseEnemy = {}, { part }: When = {}): Target {
  const {
    level,
    steelPath = false,
    eximus = false,
    head = 3,
    statusImmune = [],
    typeResistance,
    ...fields
  } = given;
  const enemy = makeEnemy({
    id: "case",
    name: "",
    faction: "Neutral",
    headCrit: true,
    health: 1e12,
    eximusHealth: fields.health ?? 1e12,
    ...fields,
    head: part === "weakPoint" ? 0 : Number(head) || 0,
    weakPoint: part === "weakPoint" ? (fields.weakPoint ?? 1) : 0,
    statusImmune:
      statusImmune === "all"
        ? [...DAMAGE_TYPES]
        : statusImmune.map((type) => type.toLowerCase() as DamageType),
    typeResistance: lowerKeys(typeResistance),
  });
  return targetOf(bestiary, enemy, {
    level: level ?? enemy.baseLevel,
    steelPath,
    eximus,
    armorStrip: 0,
  });
}

export function caseBuild(
  { weapon: given, mods = [], buffs = [] }: MechanicsCase,
  when: When,
): WeaponBuild {
  if (!given) throw new Error("the case has no weapon");
  const {
    damage: byName,
    reload = 1,
    heavyDamage,
    headshotBonus = 0,
    progenitor,
    ...attack
  } = given;
  const listed = damageVector(lowerKeys(byName));
  // A heavy attack is a mode of its own, with the same mix of damage types.
  const scale = when.heavy ? (heavyDamage ?? Number.NaN) / sum(listed) : 1;
  const damage = listed.map((amount) => amount * scale);
  const weapon = makeWeapon({
    name: "Case",
    category: "rifle",
    // Buffs go among the weapon's own effects, which the Arsenal counts and which are not from mods.
    effects: [
      effect("headshotDamage", headshotBonus),
      effect("initialCombo", when.hits ?? 0),
      ...buffs.flatMap(({ effects }) => effectsOf(effects, when)),
    ],
    melee: makeMelee({ maxCombo: USUAL_MAX_COMBO }),
    modes: [
      makeMode({
        name: "Case",
        trigger: when.mergedBeams ? "held" : "auto",
        heavy: when.heavy ?? false,
        // With no magazine a beam does not ramp up.
        magazine: when.mergedBeams ? 0 : 1,
        reloadSeconds: reload,
        attacks: [makeAttack({ ...attack, name: "Case", damage })],
      }),
    ],
  });

  const slots = mods.map(({ name, rank, maxRank = rank ?? 0, riven, effects }, slot) => ({
    mod: makeMod({
      key: String(slot),
      name,
      maxRank,
      rarity: riven ? "riven" : "common",
      effects: effectsOf(effects, when),
    }),
    rank: rank ?? maxRank,
  }));

  const bonusElement = progenitor
    ? { type: progenitor.type.toLowerCase() as DamageType, value: progenitor.bonus }
    : null;
  return withScenario(
    { ...newBuild(weapon), slots, bonusElement },
    {
      preset: "full",
      headshotChance: Number((when.part ?? "body") !== "body"),
      levels: { combo: when.combo ?? 1, statusTypes: when.statusTypes ?? 0 },
    },
  );
}

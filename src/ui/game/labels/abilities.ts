import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type {
  Ability,
  AbilityFigure,
  Field,
  Group,
  GroupKind,
  Scale,
} from "#engine/model/abilities/ability.ts";
import type { CostKind } from "#engine/model/abilities/scaling.ts";
import { STAT_LABELS } from "./stats.ts";

export const ABILITY_TAG_LABELS: Record<Ability["tags"][number], MessageDescriptor> = {
  damage: msg`Damage`,
  buff: msg`Buff or debuff`,
  mobility: msg`Mobility`,
  perception: msg`Perception`,
  control: msg`Control`,
  summon: msg`Summon`,
};

export const GROUP_LABELS: Record<GroupKind, MessageDescriptor> = {
  damage: msg`Damage`,
  buff: msg({ message: "Buff", context: "ability" }),
  debuff: msg`Debuff`,
  summon: msg`Summon`,
  damageReduction: msg`Damage reduction`,
  control: msg`Control`,
  special: msg({ message: "Special", context: "ability" }),
  move: msg`Movement`,
  exaltedWeapon: msg`Exalted weapon`,
};

export const FIELD_LABELS: Record<Field, MessageDescriptor> = {
  damage: msg`Damage`,
  rangeDamage: msg`Area damage`,
  duration: msg({ message: "Duration", context: "ability" }),
  tick: msg`Tick interval`,
  amount: msg({ message: "Amount", context: "ability" }),
  angle: msg`Angle`,
  range: msg({ message: "Range", context: "ability" }),
  distance: msg({ message: "Distance", context: "ability" }),
  projectileSpeed: msg`Projectile speed`,
  effect: msg`Effect on a stat`,
  durability: msg`Durability`,
  rate: msg({ message: "Rate", context: "ability" }),
  times: msg({ message: "Times", context: "ability" }),
  health: msg`Health`,
  value: msg({ message: "Value", context: "ability" }),
};

export const SCALE_LABELS: Record<Scale, MessageDescriptor> = {
  strength: STAT_LABELS.abilityStrength,
  duration: STAT_LABELS.abilityDuration,
  range: STAT_LABELS.abilityRange,
  efficiency: STAT_LABELS.abilityEfficiency,
  cost: msg`Efficiency, as a cost`,
  drain: msg`Efficiency and duration, as a drain`,
  health: STAT_LABELS.health,
  armor: STAT_LABELS.armor,
};

export const RULE_LABELS: Record<NonNullable<AbilityFigure["rule"]> | "times", MessageDescriptor> =
  {
    times: msg`value × stat`,
    inverse: msg`value ÷ stat`,
    bonus: msg`1 + (value − 1) × stat`,
    remainder: msg`100 − value ÷ stat`,
    cubeRoot: msg`value × cube root of stat`,
  };

export const TARGET_LABELS: Record<NonNullable<Group["target"]>, MessageDescriptor> = {
  all: msg`All weapons`,
  ranged: msg`Ranged weapons`,
  melee: msg`Melee weapons`,
  projectile: msg`Projectiles`,
};

export const DIRECTIVE_LABELS: Record<NonNullable<Group["directive"]>, MessageDescriptor> = {
  none: msg`Needs no aim`,
  weak: msg`Roughly aimed`,
  directive: msg`Aimed`,
};

export const COST_LABELS: Record<CostKind, MessageDescriptor> = {
  cost: msg({ message: "Cost", context: "ability" }),
  drain: msg`Drain a second`,
  costPerUse: msg`Cost of each use`,
};

import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { FactorId } from "#engine/combat/figures/breakdown.ts";
import type { DamageGoal, StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import type { FireMode, StanceCombo, TriggerType, Weapon } from "#engine/model/catalogue/types.ts";

export const GOAL_LABELS: Record<DamageGoal, MessageDescriptor> = {
  sustained: msg`Sustained DPS`,
  burst: msg`Burst DPS`,
  singleShot: msg`Single shot`,
  firstShot: msg`First shot`,
  perSecond: msg`Damage per second`,
  perHit: msg`Damage per hit`,
  slidePerSecond: msg`Slide damage per second`,
  slideHit: msg`Slide damage per hit`,
  heavyHit: msg`Heavy damage per hit`,
};

export const FIGURE_LABELS: Record<StatFigureId, MessageDescriptor> = {
  critChance: msg`Critical chance`,
  critMultiplier: msg`Critical multiplier`,
  statusChance: msg`Status chance`,
  multishot: msg`Multishot`,
  fireRate: msg`Fire rate`,
  attackSpeed: msg`Attack speed`,
  chargeSeconds: msg`Charge time (s)`,
  magazine: msg`Magazine`,
  reloadSeconds: msg`Reload (s)`,
  punchThrough: msg`Punch through (m)`,
  range: msg`Range (m)`,
  comboSeconds: msg`Combo duration (s)`,
  windUpSeconds: msg`Heavy wind-up (s)`,
};

export const FACTOR_LABELS: Record<FactorId, MessageDescriptor> = {
  baseDamage: msg`Base damage`,
  types: msg`Damage types`,
  damageBonus: msg`Damage bonuses`,
  faction: msg`Faction damage`,
  multipliers: msg`Other multipliers`,
  swing: msg`Attack and combo multiplier`,
  critical: msg`Criticals and headshots, on average`,
  multishot: msg`Multishot`,
  extraHits: msg`Extra hits`,
  magazineEnds: msg`First and last shot bonuses`,
  shotRate: msg`Shots a second`,
  sustainedRate: msg`Shots a second, with reloads`,
  cycleRate: msg`Shots a second, with transforming in and out`,
  swingRate: msg`Attack speed and stance`,
  rounds: msg`Rounds fired at once`,
  repeats: msg`Times that it hits`,
  spool: msg`Spool, over a magazine`,
};

const TRIGGER_LABELS: Record<TriggerType, MessageDescriptor> = {
  auto: msg`Auto`,
  semi: msg`Semi-auto`,
  burst: msg`Burst`,
  charge: msg`Charge`,
  held: msg`Beam`,
  duplex: msg`Duplex`,
  bow: msg`Bow`,
  melee: msg`Melee`,
};

/** A grenade that a reload throws has the `bow` trigger, and is labelled Charge. */
export const triggerLabel = ({ tags }: Weapon, { trigger }: FireMode) =>
  TRIGGER_LABELS[trigger === "bow" && !tags.includes("Bow") ? "charge" : trigger];

export const DOUBT_LABELS: Record<NonNullable<FireMode["doubt"]>, MessageDescriptor> = {
  unknownDamage: msg`This mode's damage is unknown. Enter it under Base stats first.`,
  unconfirmed: msg`No source confirms this mode's trigger, pellets or ammo use, so they are inferred.`,
  approximate: msg`These figures are approximate: their source is old, or a part is missing.`,
};

export const STANCE_INPUT_LABELS: Record<StanceCombo["input"], MessageDescriptor> = {
  neutral: msg`Standing`,
  forward: msg`Moving forward`,
  forwardBlock: msg`Forward and blocking`,
  block: msg`Blocking`,
};

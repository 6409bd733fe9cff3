import { type DamageType, isDamageType } from "./damage-types.ts";

export const FACTIONS = ["grineer", "corpus", "infested", "orokin", "murmur", "sentient"] as const;

export type Faction = (typeof FACTIONS)[number];

export const AGAINST = {
  grineer: "vsGrineer",
  corpus: "vsCorpus",
  infested: "vsInfested",
  orokin: "vsOrokin",
  murmur: "vsMurmur",
  sentient: "vsSentient",
} as const satisfies Record<Faction, string>;

/** Conditions that follow from the weapon, the attack or the target; the player has no switch. */
const FACTS = [
  ...Object.values(AGAINST),
  "bow",
  "burstFire",
  "heavyAttack",
  "slideAttack",
  "slamAttack",
  "thrownAttack",
  "normalForm",
  "incarnonForm",
] as const;

export type Fact = (typeof FACTS)[number];

/**
 * What the typical preset assumes. The game has no such figure, so this is our convention:
 * - `held`: ordinary fighting keeps it up, at full stacks;
 * - `headshots`: the same, if the scenario has any headshots;
 * - a damage type: the same, if the build causes that status effect;
 * - `ramps`: it builds up and resets, so half the stacks;
 * - `rare`: it takes a manoeuvre, a particular frame or a particular target, so off.
 */
type Typical = "held" | "headshots" | "ramps" | "rare" | DamageType;

/** Conditions that the player sets. Links store these names, so never rename one. */
const SWITCHES = {
  aiming: "held",
  zoomed: "held",
  onKill: "held",
  onHit: "held",
  onShot: "held",
  onCriticalHit: "held",
  onReload: "held",
  onReloadFromEmpty: "held",
  onStatusEffect: "held",
  meleeEquipped: "held",

  onHeadshot: "headshots",
  afterHeadshot: "headshots",
  onHeadshotKill: "headshots",
  onWeakPointHit: "headshots",
  onWeakPointKill: "headshots",

  onHeatStatus: "heat",
  onColdStatus: "cold",
  onElectricityStatus: "electricity",
  onToxinStatus: "toxin",
  onPunctureStatus: "puncture",

  perHit: "ramps",
  perKill: "ramps",
  perTendril: "ramps",
  onShellLoaded: "ramps",
  onHitWithoutCritOrStatus: "ramps",

  perHeadshot: "rare",
  sniperCombo: "rare",
  onAbilityCast: "rare",
  onOtherWeaponKill: "rare",
  onHeavyKill: "rare",
  onStatusKill: "rare",
  onCloseKill: "rare",
  onFinisher: "rare",
  onComboFinished: "rare",
  onDirectHit: "rare",
  onPunchThrough: "rare",
  onEximusHeadshot: "rare",
  onHarpoonPull: "rare",
  onEquip: "rare",
  onDodge: "rare",
  onLanding: "rare",
  onWallLatch: "rare",
  onDamaged: "rare",
  onShieldBreak: "rare",
  onEnergySpent: "rare",
  onVoidSling: "rare",
  slidingOrGliding: "rare",
  airborne: "rare",
  invisible: "rare",
  channelling: "rare",
  overshields: "rare",
  highEnergy: "rare",
  largeEnergyPool: "rare",
  heavyArmor: "rare",
  fastSprint: "rare",
  stalkerSet: "rare",
  noPrimaryEquipped: "rare",
  tennokai: "rare",
  altFire: "rare",
  firstShot: "rare",
  lastShot: "rare",
  perThrow: "rare",
  perCyst: "rare",
  perHealth: "rare",
  perHealthDrained: "rare",
  perShield: "rare",
  perArmor: "rare",
  perAllyBuff: "rare",
  perComboSpent: "rare",
  perColdStack: "rare",
  noEnemyNear: "rare",
  enemiesNear: "rare",
  targetFar: "rare",
  targetLifted: "rare",
  targetProne: "rare",
  targetBurning: "rare",
  targetFrozen: "rare",
  targetElectrified: "rare",
  targetUndamaged: "rare",
  targetBelowHalfHealth: "rare",
  targetUnder3StatusTypes: "rare",

  shielded: "held",
  onHealthOrb: "held",
  onEnergyOrb: "held",
  onAbilityHeal: "rare",
  onAbilityStatus: "rare",
  onOperatorAbility: "rare",
  onEnemyFrozen: "rare",
  onSummonHit: "rare",
  onBlastKill: "rare",
  onArchgunEquipped: "rare",
} as const satisfies Record<string, Typical>;

export type Switch = keyof typeof SWITCHES;
export type Condition = Fact | Switch;

export const isSwitch = (name: string): name is Switch => Object.hasOwn(SWITCHES, name);

export const isCondition = (name: string): name is Condition =>
  isSwitch(name) || (FACTS as readonly string[]).includes(name);

export const PRESETS = ["none", "typical", "full"] as const;
export type Preset = (typeof PRESETS)[number];

export interface Assumptions {
  preset: Preset;
  /** What the player set instead of the preset, by control key. */
  levels: Readonly<Record<string, number>>;
  headshotChance: number;
}

/** The status effect that sets a condition off, if one does. */
export function statusBehind(condition: Condition): DamageType | undefined {
  const typical: Typical | undefined = isSwitch(condition) ? SWITCHES[condition] : undefined;
  return typical && isDamageType(typical) ? typical : undefined;
}

/** Kinds of condition that a fight or a weapon can put out of reach. */
export const KILLS: readonly Switch[] = [
  "onKill",
  "perKill",
  "perTendril",
  "onHeadshotKill",
  "onWeakPointKill",
];
export const RELOADS: readonly Switch[] = ["onReload", "onReloadFromEmpty", "onShellLoaded"];
export const HEADSHOTS = (Object.keys(SWITCHES) as Switch[]).filter(
  (name) => SWITCHES[name] === "headshots",
);

export interface Situation {
  facts: ReadonlySet<Fact>;
  assumed: Assumptions;
  /** Of the status effects that conditions wait for, those that the build causes. */
  statuses: readonly DamageType[];
  /** Conditions that this fight gives no chance to meet. */
  outOfReach?: readonly Switch[];
}

export function presetLevel(
  condition: Switch,
  maxStacks: number,
  { assumed, statuses, outOfReach }: Situation,
): number {
  if (assumed.preset !== "typical") return assumed.preset === "full" ? maxStacks : 0;
  if (outOfReach?.includes(condition)) return 0;
  const typical: Typical = SWITCHES[condition];
  switch (typical) {
    case "held":
      return maxStacks;
    case "headshots":
      return assumed.headshotChance > 0 ? maxStacks : 0;
    case "ramps":
      return Math.ceil(maxStacks / 2);
    case "rare":
      return 0;
    default:
      return statuses.includes(typical) ? maxStacks : 0;
  }
}

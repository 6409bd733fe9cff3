/** All that differs between today's game and that of 2020. Nothing outside a rule set asks which it is. */
import type { Bestiary, Enemy } from "#engine/model/catalogue/enemies.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { BodyPart } from "#engine/model/enemies/body-parts.ts";
import type { RuleSetId, Target } from "#engine/model/enemies/target.ts";

export const LAYERS = ["overguard", "shield", "health", "armor"] as const;
export type Layers = Record<(typeof LAYERS)[number], number>;

/** A target's layers at its level, and what each takes of one point of a damage type. */
export interface Defences extends Layers {
  toOverguard(type: number): number;
  toShield(type: number): number;
  /** The type goes to health while the shield stands. */
  passesShield(type: number): boolean;
  toHealth(type: number, armor: number): number;
  /** A boss may limit each hit, by a threshold that depends on the weapon's fire rate. */
  limitsHits: boolean;
  limitHit(damage: number, critChance: number): number;
  canCatch(type: number): boolean;
  /** Status effects do damage to it. */
  takesTicks: boolean;
  /** For how long a broken shield still holds back body hits, and what they deal meanwhile. */
  gate: { seconds: number; share: number };
}

/** What a hit's size depends on besides the weapon. */
export interface Exposure {
  statusTypes: number;
  critChanceBonus: number;
  critMultiplierBonus: number;
  statusChanceFactor: number;
}

/** What a weapon does to a target on average, as the expected time to kill sees it. */
export interface Barrage {
  /** The first `typeCount` are the types that it causes. */
  types: Int32Array;
  typeCount: number;
  /** By type: the procs of one shot, and the shots that land within one stack's life. */
  procs: Float64Array;
  windowShots: Float64Array;
  /** The same for a build; for a range of builds, its two ends. */
  longestScale: number;
  shortestScale: number;
  /** The ticks by `seconds` into the fight, if every shot left one stack. */
  ticksBy(seconds: number, delay: number, count: number): number;
}

/**
 * The average target. More shots, more procs or more time never leave it tougher or less exposed:
 * the optimiser's bound rests on that.
 */
export interface MeanFoe extends Readonly<Exposure> {
  readonly armor: number;
  /** Multipliers on damage to each layer. Overguard goes with the shield. */
  readonly shieldFactor: number;
  readonly healthFactor: number;
  /** Becomes the target that has taken `shots` shots in `seconds`. */
  expose(barrage: Barrage, shots: number, seconds: number, hasOverguard: boolean): void;
  /** As `Barrage.ticksBy`, without a tick that comes with the hit itself. */
  laterTicks(barrage: Barrage, type: number, seconds: number): number;
  /** The most stacks of a type that tick at a time. */
  mostTicking(type: number): number;
}

/** A stack ticks `count` times, a second apart, the first after `delay`. */
export interface Ticks {
  delay: number;
  count: number;
}

/** What a rule set needs to know of the weapon. */
export interface Arms {
  /** Each attack's damage types, as multiples of its base damage. */
  shares: Float64Array[];
  /** By type: one tick for each point of the hit that caused it. */
  tickShares: Float64Array;
  durationScale: number;
  fireRate: number;
  isSniper: boolean;
}

/** One target in one simulated fight. Times are whole microseconds, so that ties are exact. */
export interface Foe extends Readonly<Layers>, Readonly<Exposure> {
  /** Infinite while it lives. */
  readonly diedAt: number;
  /** What each attack, and then each type's ticks, has taken off its layers since it was made. */
  readonly lostTo: Float64Array;
  /** Hears of each tick. */
  onTick: ((time: number, damage: number) => void) | undefined;
  revive(): void;
  /** Runs every tick and expiry up to and including `time`. */
  advance(time: number): void;
  /** Returns the damage dealt. */
  hit(attack: number, damage: number, onWeakPoint: boolean, critChance: number): number;
  /** `count` is 1, or a fraction where the rule set has fractional procs. */
  afflict(type: number, count: number, seed: number): void;
  stacksOf(type: number): number;
}

export interface RuleSet {
  id: RuleSetId;
  /** Damage types and the critical multiplier are rounded to steps. */
  quantised: boolean;
  usualHead: BodyPart;
  comboLevel(hits: number): number;
  comboMultiplier(level: number): number;
  /** Bonuses for each combo multiplier stop here. */
  maxComboBonus: number;
  /** Steel Path, Eximus and overguard exist. */
  hasModifiers: boolean;
  /** Every hit adds its average procs instead of rolling for them. */
  fractionalProcs: boolean;
  enemies(bestiary: Bestiary): Enemy[];
  defences(target: Target, arms?: Pick<Arms, "fireRate" | "isSniper">): Defences;
  foe(target: Target, arms: Arms): Foe;
  /** Of one stack by itself. */
  ticks(type: number, durationScale: number): Ticks;
  statusSeconds(type: number, durationScale: number): number;
  meanFoe(target: Target, defences: Defences): MeanFoe;
}

export const MICROSECONDS = 1e6;
export const toMicroseconds = (seconds: number) => Math.round(seconds * MICROSECONDS);

/** The damage type of a status's ticks: bleeding is True damage. */
export const tickType = (type: number) => (type === STAT.slash ? STAT.true : type);

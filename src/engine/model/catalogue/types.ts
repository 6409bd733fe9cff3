/** The game's items as the engine wants them. `data/catalogue.proto` mirrors this file. */

import type { DamageType } from "../effects/damage-types.ts";
import type { AnyStat, Effect } from "../effects/effects.ts";
import type { Stat } from "../effects/stats.ts";
import type { Trigger } from "../effects/triggers.ts";
import type { UnitStat } from "../effects/unit-stats.ts";
import type { RivenStat } from "./rivens.ts";

export const POLARITIES = [
  "madurai",
  "naramon",
  "vazarin",
  "zenurik",
  "unairu",
  "penjaga",
  "umbra",
  "omni",
] as const;

export type Polarity = (typeof POLARITIES)[number];

export type SlotKind =
  | "mod"
  | "exilus"
  | "stance"
  | "aura"
  | "primaryArcane"
  | "secondaryArcane"
  | "meleeArcane"
  | "kitgunArcane"
  | "zawArcane"
  | "ampArcane"
  | "operatorArcane"
  | "frameArcane"
  | "shard";

export interface Slot {
  kind: SlotKind;
  polarity?: Polarity;
}

/** Anything that takes mods. */
export interface Host {
  slots: Slot[];
  /** The mod classes that it takes, its name, its family's name, and the game's hidden tags. */
  tags: string[];
  maxRank: number;
  /** The abilities gained and lost through the Helminth. They decide which augments fit. */
  swapped?: { gained: string; lost: string };
}

export type Coverage = "counted" | "partly" | "notCounted";

export interface StanceCombo {
  input: "neutral" | "forward" | "forwardBlock" | "block";
  name: string;
  /** At attack speed 1. */
  seconds: number;
  hits: { multiplier: number; forcedProcs: DamageType[] }[];
}

export type ShardColour = "crimson" | "azure" | "amber" | "topaz" | "violet" | "emerald";

export interface RankText {
  lines: string[];
}

/** How far a player is, from the fewest mods to all. */
export const STAGES = ["new", "starChart", "steelPath", "everything"] as const;
export type Stage = (typeof STAGES)[number];

/** A mod, a stance, an arcane or an Archon shard: whatever goes in a slot. */
export interface Mod {
  /** Its two characters in links. */
  key: string;
  name: string;
  /** Exilus mods also go in ordinary slots. */
  slot: SlotKind;
  rarity: "common" | "uncommon" | "rare" | "legendary" | "riven" | "custom" | ShardColour;
  polarity?: Polarity;
  /** Negative for auras and stances, which give capacity. */
  baseDrain: number;
  maxRank: number;
  /** An item takes one mod of each family. */
  family: string;
  /** The host needs all of these tags; the first is the class on the card. */
  needs: string[];
  notWith: string[];
  /** Sources disagree on whether it fits a host with one of these tags. */
  doubtfulWith: string[];
  effects: Effect[];
  /** What it does on a frame or a companion. */
  unitEffects: Effect<UnitStat>[];
  /** For an augment, the ability that it changes. */
  augments?: string;
  /** For a set whose pieces strengthen each other: the factor with 2, 3, … pieces. */
  set?: { name: string; factors: number[] };
  text: RankText[];
  /** How far each line of the highest rank's text is counted. */
  coverage: Coverage[];
  /** A frame arcane's coverage in a frame build. `coverage` is its coverage in a weapon build. */
  unitCoverage: Coverage[];
  combos: StanceCombo[];
  /** The first stage at which a player is taken to own it. Absent for rivens, shards and custom mods. */
  stage?: Stage;
  /** For a riven, the code of its card. */
  rivenCode?: string;
  /** And its lines at max rank, which are not one to each effect. */
  rivenLines?: { stat: RivenStat; value: number }[];
}

export interface Falloff {
  start: number;
  end: number;
  /** The share lost at `end`. */
  reduction: number;
}

/** An attack that hits more than once: a cloud, a dart that ticks, an orb. */
export interface Repeats {
  /** Hits in all. */
  count: number;
  /** Between two hits. */
  seconds: number;
  /** Before the first hit. */
  delay: number;
  /** The count after a headshot; 0 where it is the same. */
  onHead: number;
  /** It stays at the place. Otherwise it ends with the enemy that it is in. */
  lingers: boolean;
  /** A new one ends the last. */
  replaces: boolean;
}

/** A beam's chain, a ricochet or a bounce. Each hop goes to an enemy not yet touched. */
interface Chain {
  hops: number;
  /** The longest hop. */
  metres: number;
  /** Of the last hop's damage. A ricochet keeps it all. */
  share: number;
  /** `share` is of the first hit, so every hop deals the same. */
  ofFirst: boolean;
  /** The mode's explosion goes off at each hop. */
  explodes: boolean;
}

/** One instance of damage. A rocket is two: the hit and the explosion. */
export interface Attack {
  name: string;
  /** Per pellet, in the order of `DAMAGE_TYPES`. */
  damage: number[];
  pellets: number;
  /** The pellets that multishot skips. */
  fixedPellets: number;
  critChance: number;
  critMultiplier: number;
  statusChance: number;
  forcedProcs: DamageType[];
  radial: boolean;
  noHeadBonus: boolean;
  /** A radial part that gets headshot bonuses, though no head multiplier. */
  takesHeadshotBonus: boolean;
  /** It happens only when the shot hits a head. */
  onlyOnHeadshot: boolean;
  conditionOverload: "adding" | "multiplying" | "none";
  /** The share of the base damage that Condition Overload is taken on. */
  conditionOverloadBase: number;
  /** How Primary Compression's bonus counts: by itself, with the damage mods, or not at all. */
  compression: "multiplying" | "adding" | "none";
  /** In metres; 1000 where it passes through any number of bodies. */
  punchThrough: number;
  /** Whether mods add punch through. Projectiles that explode take none. */
  takesPunchThrough: boolean;
  /** A radial attack's radius is `end`. One without a falloff has no known radius. */
  falloff?: Falloff;
  /** Radius mods do not widen it. */
  fixedRadius: boolean;
  /** The radius of the sphere at the end of a beam. */
  sphereMetres: number;
  /** The width of a wave. */
  widthMetres: number;
  /** It does not explode nearer than this. */
  armsAfterMetres: number;
  repeats?: Repeats;
  chain?: Chain;
}

export type TriggerType =
  "auto" | "semi" | "burst" | "charge" | "held" | "duplex" | "bow" | "melee";

export interface Battery {
  roundsPerSecond: number;
  /** The delay in the Arsenal's reload figure. */
  delay: number;
  delayWhenEmpty: number;
}

/** Shot k of a held trigger, from 0, goes at `start + k x step` of the fire rate, stopping at `end`. */
export interface Spool {
  start: number;
  step: number;
  end: number;
}

/** What a mode must earn before it can fire. */
export interface Gauge {
  chargedBy: "weakPointHits" | "directHits" | "kills";
  /** How many fill it. */
  count: number;
  /** How many direct hits one weak point hit counts as. */
  weakPointWorth: number;
  /** The id of the mode that fills it. */
  chargedIn: string;
}

export interface FireMode {
  /** Its name in links. */
  id: string;
  name: string;
  trigger: TriggerType;
  /** Shots, bursts or beam ticks a second; attack speed for melee; 0 where only the charge counts. */
  fireRate: number;
  chargeSeconds: number;
  burst: number;
  burstDelay: number;
  ammoPerShot: number;
  /** In ammo; 0 where the weapon never reloads. */
  magazine: number;
  reloadSeconds: number;
  battery?: Battery;
  /** For a kitgun, the rounds a second that it recharges once an arcane has made it a battery. */
  addedBatteryRate?: number;
  /** It loads shell by shell, so a larger magazine takes longer. In seconds. */
  shellReload?: { fixed: number; perShell: number };
  spool?: Spool;
  /** Shot k of a held trigger, from 0, has k + 1 of the pellets. */
  pelletsSpool: boolean;
  /** The share of its damage at which a beam starts on each target. 1 for other triggers. */
  beamRampStart: number;
  /** The half-angle of an aimed shot's cone. Absent where it is unknown. */
  spreadDegrees?: number;
  /** A full gauge gives an Incarnon form its `magazine`, and any other mode one shot. */
  gauge?: Gauge;
  /** One pull fires the whole magazine: as a burst, or as one shot whose damage is listed for one round. */
  wholeMagazine?: "burst" | "damage";
  incarnon: boolean;
  /** Arch-guns have modes for both settings. */
  setting?: "space" | "onFoot";
  /** `swing` is the ordinary attack, which has stance, slide and heavy forms. */
  melee?: "swing" | "slam" | "thrown" | "special";
  heavy: boolean;
  doubt?: "unconfirmed" | "approximate" | "unknownDamage";
  attacks: Attack[];
}

/** One strike of a heavy attack. */
export interface HeavyStrike {
  /** Of the ordinary hit, or of the mode that it fires. */
  multiplier: number;
  forcedProcs: DamageType[];
  /** The id of the mode that it fires, such as the Syam's wave; empty for the blade itself. */
  fires: string;
}

export interface MeleeStats {
  /** A multiple of the ordinary hit; 0 where the weapon has no such attack or the figure is unknown. */
  heavyMultiplier: number;
  slideMultiplier: number;
  windUpSeconds: number;
  /** One heavy attack, or two that alternate. */
  heavies: { strikes: HeavyStrike[] }[];
  /** Harmony's heavy attack deals all the ticks that are left on an enemy at once. */
  heavyEndsStatuses: boolean;
  /** 0 where the combo never runs out. */
  comboSeconds: number;
  /** The points from one combo multiplier to the next. */
  comboStep: number;
  /** A slam sends on so many more explosions, in a line and so far apart. */
  slamLine?: { count: number; metres: number };
  /** A heavy attack at this combo multiplier starts the Incarnon form, for so long. */
  form?: { combo: number; seconds: number };
  range: number;
  /** The n-th enemy of one swing takes this to the power n - 1. */
  followThrough: number;
  maxCombo: number;
  /** An exalted weapon's own stance. */
  combos: StanceCombo[];
}

interface Perk {
  name: string;
  effects: Effect[];
  /** It also does something that is not counted. */
  incomplete: boolean;
  brokenInGame: boolean;
}

export const WEAPON_CATEGORIES = [
  "rifle",
  "shotgun",
  "pistol",
  "melee",
  "kitgun",
  "zaw",
  "amp",
  "archwing",
  "companion",
  "exalted",
] as const;

export type WeaponCategory = (typeof WEAPON_CATEGORIES)[number];

export interface Weapon extends Host {
  /** Its name in links. */
  id: string;
  name: string;
  category: WeaponCategory;
  /** The class shown to the player: Sniper, Nikanas. */
  className: string;
  masteryRank: number;
  /** The name on its rivens, and the class that sets their values. Empty if it takes no riven. */
  rivenFamily: string;
  rivenClass: string;
  /** Tags that an Incarnon Genesis takes away. */
  tagsWithoutGenesis: string[];
  /** Kuva, Tenet and Coda weapons. */
  hasBonusElement: boolean;
  /** The Vectis reloads at once after its last shot. */
  reloadsAtOnce: boolean;
  /** Hits for the first step of the sniper combo; 0 for none. */
  sniperComboHits: number;
  maxAmmo: number;
  /** Its passives, zoom, sniper combo and the bonuses of an Incarnon melee form. */
  effects: Effect[];
  /** The ids of its traits that are not counted. */
  uncounted: string[];
  /** Incarnon evolutions from tier 2; a build picks one perk of each. */
  tiers: { perks: Perk[] }[];
  melee?: MeleeStats;
  modes: FireMode[];
  /** Riven Mirror's modes, by their number in links. `mode` is our mode, or empty if the match is unsure. */
  oldModes: { name: string; mode: string }[];
}

export type BuffGroup =
  | "baseDamage"
  | "totalDamage"
  | "element"
  | "critical"
  | "speed"
  | "team"
  | "companion"
  | "shard"
  | "other";

export interface BuffEffect<Of extends AnyStat = Stat> {
  stat: Of;
  fixed: number;
  perPower: number;
  perLayer: number;
  byLayer: number[];
  trigger?: Trigger;
}

export interface Buff {
  id: string;
  name: string;
  owner: string;
  element?: DamageType;
  group: BuffGroup;
  /** It applies to items with any of these tags, or to every weapon if the list is empty. */
  targets: string[];
  power?: {
    unit: "strength" | "duration" | "percent" | "count" | "multiplier" | "seconds" | "rank";
    initial: number;
    /** What a link that leaves the power out means, where that is not `initial`. */
    inLinks?: number;
  };
  layers?: { max: number; initial: number };
  effects: BuffEffect[];
  unitEffects?: BuffEffect<UnitStat>[];
  /** Its figure is from 2022, with no newer source. */
  dated: boolean;
}

/** Another name under which links know a weapon. */
export interface WeaponAlias {
  name: string;
  weapon: string;
  onFoot: boolean;
  /** The name is that of a form whose figures are unknown. */
  unknownForm: boolean;
}

/** The parts of a build that no ordinary mod changes: the weapon, its fire mode and the fight. */

import { type Primer, primerFor } from "#engine/model/builds/support.ts";
import {
  chosenCombo,
  comboMultiplierSum,
  type WeaponBuild,
} from "#engine/model/builds/weapon-build.ts";
import type { Swing } from "#engine/model/builds/weapon-goals.ts";
import { HITS_PER_COMBO } from "#engine/model/catalogue/defaults.ts";
import type {
  Battery,
  FireMode,
  MeleeStats,
  StanceCombo,
  Weapon,
} from "#engine/model/catalogue/types.ts";
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import type { BodyPart } from "#engine/model/enemies/body-parts.ts";
import { soleEnemy } from "#engine/model/enemies/fight.ts";
import { aimedPart } from "#engine/model/enemies/target.ts";
import { comboLevel, statusTypeRange } from "#engine/model/items/counters.ts";
import { chargingMode } from "#engine/model/items/modes.ts";
import type { RuleSet } from "../rules/common/rule-set.ts";
import { RULE_SETS } from "../rules/rule-sets.ts";
import { type BaseAttack, baseAttack, overriddenMode } from "./base-stats.ts";
import type { Loop } from "./melee-pace.ts";
import { spoolWaitsOf } from "./rates.ts";
import { forcedTypesOf } from "./status-triggers.ts";
import { supportIn } from "./supported.ts";

/** The Arsenal shows unrounded figures at rest; in a fight conditions apply and damage is rounded. */
export type View = "arsenal" | "dealt";

const normalForm = ({ modes }: Weapon, mode: FireMode) =>
  (mode.incarnon && chargingMode({ modes }, mode)) || mode;

/** It takes as long as a reload of the form that charges the gauge. */
const secondsToTransform = ({ weapon, mode, overrides }: WeaponBuild) =>
  mode.incarnon ? (overrides.reloadSeconds ?? normalForm(weapon, mode).reloadSeconds) : 0;

/** Pax Charge makes a kitgun a battery, with its reload time as the delay. */
function batteryOf(mode: FireMode, totals: Totals): Battery | undefined {
  const { addedBatteryRate: roundsPerSecond, reloadSeconds: delay } = mode;
  return totals[STAT.battery] > 0 && roundsPerSecond
    ? { roundsPerSecond, delay, delayWhenEmpty: delay }
    : mode.battery;
}

const compressibleMetres = ({ attacks }: FireMode) =>
  Math.max(
    0,
    ...attacks.map(({ radial, compression, falloff }) =>
      radial && compression !== "none" ? (falloff?.end ?? 0) : 0,
    ),
  );

/**
 * A class, so that every weapon's has one shape in V8. An object literal changes shape at the first
 * fraction in each field, and all the compiled code that reads it is then thrown away.
 */
export class Setup {
  trigger: FireMode["trigger"];
  fireRate: FireMode["fireRate"];
  chargeSeconds: FireMode["chargeSeconds"];
  burst: FireMode["burst"];
  burstDelay: FireMode["burstDelay"];
  ammoPerShot: FireMode["ammoPerShot"];
  magazine: FireMode["magazine"];
  incarnon: FireMode["incarnon"];
  spool: FireMode["spool"];
  pelletsSpool: FireMode["pelletsSpool"];
  beamRampStart: FireMode["beamRampStart"];
  shellReload: FireMode["shellReload"];
  spreadDegrees: FireMode["spreadDegrees"];
  gauge: FireMode["gauge"];
  wholeMagazine: FireMode["wholeMagazine"];
  attacks: BaseAttack[];
  rules: RuleSet;
  view: View;
  quantised: boolean;
  /** For a battery, the delay before it recharges. */
  reloadSeconds: number;
  /** Rounds a second; 0 for an ordinary magazine. */
  rechargeRate: number;
  reloadsAtOnce: boolean;
  /** The unmodded rounds that a reload, or going into an Incarnon form, loads. 0 for a bow or a battery. */
  reloadedRounds: number;
  /** The unmodded radius that Primary Compression works on. */
  compressibleMetres: number;
  /** Going into an Incarnon form, before reload speed; 0 for any other mode. */
  secondsToTransform: number;
  /** The waits after a held trigger's first 0, 1, 2… shots, summed, in waits at the listed rate. */
  spoolWaits: Float64Array;
  /** Metres to the target; 0 for as near as the weapon works best. */
  distance: number;
  /** What a Kuva, Tenet or Coda weapon's bonus element multiplies its base damage by. */
  bonusElementFactor: number;
  burstWindow: number;
  head: BodyPart;
  headshotChance: number;
  /** The status types taken to be on the target: those that the build causes, within `statusTypeRange`. */
  statusTypes: number;
  statusTypeRange: readonly [number, number];
  /** The status types that every hit forces, or that the primer has caused, one bit each. */
  forcedTypes: number;
  primer: Primer | undefined;
  combo: number;
  maxCombo: number;
  comboStep: number;
  heavy: boolean;
  isSlam: boolean;
  isThrown: boolean;
  slamLine: MeleeStats["slamLine"];
  /** The slide or heavy attack's multiple of an ordinary hit. */
  swingMultiplier: number;
  /** An Incarnon perk's flat damage escapes the heavy multiplier. */
  flatDamageShare: number;
  /** Ordinary hits' worth of damage a second at attack speed 1. */
  stanceRate: number;
  /** The stance combo that a melee weapon swings. */
  stance: Pick<StanceCombo, "seconds" | "hits"> | undefined;
  /** Only for a melee weapon as it is played in a fight. */
  loop: Loop | undefined;
  /** For a melee swing, its unmodded reach. */
  sweep: Pick<MeleeStats, "range" | "followThrough"> | undefined;
  isSniper: boolean;

  constructor(build: WeaponBuild, view: View, swing: Swing, totals: Totals) {
    const { weapon, scenario } = build;
    const mode = overriddenMode(build);
    const battery = batteryOf(mode, totals);
    const reloaded = normalForm(weapon, mode);
    const rules = RULE_SETS[scenario.rules];
    const target = soleEnemy(scenario);
    const head = target ? aimedPart(target.enemy) : rules.usualHead;
    const multipliers: Partial<Record<Swing, number>> = {
      slide: weapon.melee?.slideMultiplier,
      heavy: weapon.melee?.heavyMultiplier,
    };
    const swingMultiplier = multipliers[swing] || 1;
    const combo = swing === "normal" ? chosenCombo(build) : undefined;
    const stance = mode.melee === "swing" ? combo : undefined;
    const rechargeDelay = view === "arsenal" ? battery?.delay : battery?.delayWhenEmpty;
    const primer = primerFor(weapon, supportIn(build));
    const primed = { forcedProcs: DAMAGE_TYPES.filter((type) => primer?.stacks[type]) };
    this.attacks = Array.from(mode.attacks, (attack) => baseAttack(attack, build, totals));
    this.rules = rules;
    this.view = view;
    this.quantised = view === "dealt" && rules.quantised;
    this.trigger = mode.trigger;
    this.fireRate = mode.fireRate;
    this.chargeSeconds = mode.chargeSeconds;
    this.burst = mode.burst;
    this.burstDelay = mode.burstDelay;
    this.ammoPerShot = mode.ammoPerShot;
    this.magazine = mode.magazine;
    this.incarnon = mode.incarnon;
    this.spool = mode.spool;
    this.pelletsSpool = mode.pelletsSpool;
    this.beamRampStart = mode.beamRampStart;
    this.shellReload = mode.shellReload;
    this.spreadDegrees = mode.spreadDegrees;
    this.gauge = mode.gauge;
    this.wholeMagazine = mode.wholeMagazine;
    this.reloadSeconds = rechargeDelay ?? mode.reloadSeconds;
    this.rechargeRate = battery?.roundsPerSecond ?? 0;
    this.reloadsAtOnce = weapon.reloadsAtOnce && !mode.incarnon;
    this.reloadedRounds = battery || reloaded.trigger === "bow" ? 0 : reloaded.magazine;
    this.compressibleMetres = compressibleMetres(mode);
    this.secondsToTransform = secondsToTransform(build);
    this.spoolWaits = spoolWaitsOf(this);
    this.distance = scenario.distance;
    this.bonusElementFactor = 1 + (build.bonusElement?.value ?? 0);
    this.burstWindow = scenario.burstWindow;
    this.head = head ?? rules.usualHead;
    this.headshotChance = head ? scenario.headshotChance : 0;
    this.statusTypes = 0;
    this.statusTypeRange = statusTypeRange(scenario);
    this.forcedTypes = forcedTypesOf(primed, ...mode.attacks, ...(stance?.hits ?? []));
    this.primer = primer;
    this.combo = comboLevel(scenario);
    this.maxCombo = view === "dealt" ? (weapon.melee?.maxCombo ?? 1) : 1;
    this.comboStep = weapon.melee?.comboStep ?? HITS_PER_COMBO;
    this.heavy = mode.heavy || swing === "heavy";
    this.isSlam = mode.melee === "slam";
    this.isThrown = mode.melee === "thrown";
    this.slamLine = mode.melee === "slam" ? weapon.melee?.slamLine : undefined;
    this.swingMultiplier = swingMultiplier;
    this.flatDamageShare = swing === "heavy" ? 1 / swingMultiplier : 1;
    this.stanceRate = combo ? comboMultiplierSum(combo) / combo.seconds : 1;
    this.stance = stance;
    this.loop = undefined;
    this.sweep = mode.melee === "swing" ? weapon.melee : undefined;
    this.isSniper = weapon.tags.includes("Sniper");
  }
}

import {
  DAMAGE_TYPES,
  damageVector,
  perType,
  TYPE_COUNT,
} from "#engine/model/effects/damage-types.ts";
import { multiplierOf, STAT, type Totals } from "#engine/model/effects/stats.ts";
import { BODY } from "#engine/model/enemies/body-parts.ts";
import { atLeastZero } from "#engine/shared/numbers.ts";
import type { Attacker } from "../rules/common/rule-set.ts";
import { AttackProfile, type HitTarget } from "./attack-profile.ts";
import type { ElementOrder } from "./elements.ts";
import { Extent } from "./extent.ts";
import { factionFactor, headshotFactor } from "./formula.ts";
import { leadSeconds, meleeInterval } from "./melee-pace.ts";
import {
  burstDelay,
  burstSize,
  chargeSeconds,
  fireRate,
  magazineSize,
  reloadPause,
  shotRate,
  stopsToReload,
  wholeShots,
} from "./rates.ts";
import type { Setup } from "./setup.ts";
import { SideEffects } from "./side-effects.ts";

/** Internal Bleeding and its kind work twice as often below this fire rate. */
const SLOW_FIRE_RATE = 2.5;

/** Each tick's share of the hit that caused it. Blast is a single delayed hit. */
const TICK_SHARES = Float64Array.from(
  damageVector({ slash: 0.35, heat: 0.5, electricity: 0.5, toxin: 0.5, gas: 0.5, blast: 0.3 }),
);
const DAMAGING_STATUSES = Int32Array.from(TICK_SHARES.keys()).filter(doesDamage);

export function doesDamage(type: number): boolean {
  return TICK_SHARES[type] > 0;
}

/** For figures that have no enemy. */
export const PLAIN_TARGET: HitTarget = { body: BODY, catches: perType(() => 1) };

/**
 * All that a weapon does when it fires, with every mod counted. The simulation and the steady-state
 * model read this and never the stat totals. The damage figures take their hit from it too. It is
 * loaded in place, because the optimiser loads millions of builds into one profile.
 */
export class HitProfile implements Attacker {
  readonly setup: Setup;
  readonly attacks: AttackProfile[];
  readonly catches: Float64Array;
  readonly tickShares = new Float64Array(TYPE_COUNT);
  readonly extent: Extent;
  readonly sideEffects: SideEffects;
  readonly isBeam: boolean;
  readonly isSniper: boolean;
  readonly primed: Float64Array | undefined;

  statusFactor = 1;
  durationScale = 1;
  /** The lowest in a range of builds, and otherwise `durationScale`. */
  leastDurationScale = 1;
  /** Chances of one more status effect: on a critical hit, and on an Impact status. */
  slashOnCrit = 0;
  slashOnImpact = 0;
  magneticOnImpact = 0;
  overguardFactor = 1;
  extraCorrosive = 0;
  extraPuncture = 0;
  extraRepeats = 0;
  /** Armour taken off for good: a share for each Puncture status, and base points for each hit with Impact. */
  stripOnPuncture = 0;
  armorPerImpact = 0;
  /** The chance that a hit gets its bonus for not being critical; 0 for always. */
  nonCritChance = 0;
  /** What a tick of Electricity or Gas gains again after a headshot. */
  headTickFactor = 1;

  fireRate = 1;
  /** Seconds to the first shot, on average from shot to shot, and between the shots of a burst. */
  start = 0;
  interval = 1;
  burstDelay = 0;
  /** The shots of one trigger pull. */
  burst = 1;
  /** Seconds that the reload adds after a magazine's last shot. */
  pause = 0;
  /** Rounds in a magazine; 0 for a weapon that never stops to reload. */
  magazine = 0;
  /** Shots in a magazine, and the fewest in a range of builds. */
  shots = 1;
  fewestShots = 1;
  firstShotBonus = 0;
  lastShotBonus = 0;

  constructor(setup: Setup, target = PLAIN_TARGET) {
    this.setup = setup;
    this.attacks = Array.from(setup.attacks, (attack) => new AttackProfile(setup, attack, target));
    this.catches = target.catches;
    this.extent = new Extent(setup);
    this.sideEffects = new SideEffects(setup);
    this.isBeam = setup.trigger === "held";
    this.isSniper = setup.isSniper;
    const { primer } = setup;
    this.primed =
      primer && perType((type) => target.catches[type] * (primer.stacks[DAMAGE_TYPES[type]] ?? 0));
  }

  /** `high` and `low` are explained in formula.ts. */
  load(high: Totals, low: Totals, order: ElementOrder): void {
    const { attacks } = this;
    this.loadDamage(high, low);
    for (let at = 0; at < attacks.length; at++) attacks[at].loadStatus(high, low, order);
    this.loadTiming(high, low);
    this.loadStatusEffects(high, low);
    this.extent.load(high);
    // A range of builds is bounded without it.
    const measuredRate = high === low ? 1 / this.interval : 0;
    for (let at = 0; at < attacks.length; at++) attacks[at].loadAttenuation(measuredRate);
    this.sideEffects.load(high, this.extent.radiusScale);
  }

  /** The part of `load` that the damage figures need. */
  loadDamage(high: Totals, low = high): void {
    const { attacks } = this;
    for (let at = 0; at < attacks.length; at++) attacks[at].loadDamage(high, low);
  }

  private loadTiming(high: Totals, low: Totals): void {
    const { setup } = this;
    this.fireRate = fireRate(setup, high);
    if (setup.trigger === "melee") {
      this.start = setup.loop ? leadSeconds(setup.loop, high) : 0;
      this.interval = meleeInterval(setup, high, low);
      return;
    }
    this.start = setup.chargeSeconds && chargeSeconds(setup, high);
    this.interval = 1 / shotRate(setup, high);
    this.burst = burstSize(setup, high);
    this.burstDelay = setup.burstDelay && burstDelay(setup, high);
    if (setup.magazine > 0 && setup.ammoPerShot > 0) {
      this.firstShotBonus = high[STAT.firstShotDamage];
      this.lastShotBonus = high[STAT.lastShotDamage];
    }
    if (!stopsToReload(setup)) return;
    this.pause = reloadPause(setup, high, low, this.interval);
    this.magazine = magazineSize(setup, high);
    this.shots = wholeShots(setup, high);
    this.fewestShots = high === low ? this.shots : wholeShots(setup, low);
  }

  private loadStatusEffects(high: Totals, low: Totals): void {
    const { catches, tickShares } = this;
    this.durationScale = atLeastZero(1 + high[STAT.statusDuration]);
    this.leastDurationScale = atLeastZero(1 + low[STAT.statusDuration]);

    this.overguardFactor = 1 + high[STAT.overguardDamage];
    this.extraCorrosive = high[STAT.corrosiveCap];
    this.extraPuncture = high[STAT.punctureCap];
    this.extraRepeats = high[STAT.extraRepeats];
    this.stripOnPuncture = high[STAT.armorStripOnPuncture];
    this.armorPerImpact = high[STAT.armorPerImpact];
    this.nonCritChance = high[STAT.nonCritChance];
    this.headTickFactor = this.setup.head.kind === "head" ? headshotFactor(high) : 1;

    const slow = Number(fireRate(this.setup, low) < SLOW_FIRE_RATE);
    this.slashOnCrit = catches[STAT.slash] * high[STAT.slashOnCrit];
    this.slashOnImpact =
      catches[STAT.slash] * (high[STAT.slashOnImpact] + slow * high[STAT.slowSlashOnImpact]);
    this.magneticOnImpact =
      catches[STAT.magnetic] *
      (high[STAT.magneticOnImpact] + slow * high[STAT.slowMagneticOnImpact]);

    // Faction damage is already in the hit, and counts a second time in its ticks.
    const factor = factionFactor(high) * multiplierOf(high, STAT.statusDamageMultiplier);
    this.statusFactor = factor * atLeastZero(1 + high[STAT.statusDamage]);
    for (let position = 0; position < DAMAGING_STATUSES.length; position++) {
      const type = DAMAGING_STATUSES[position];
      const element = type === STAT.slash || type === STAT.blast ? 0 : high[type];
      let bonus = high[STAT.statusDamage];
      if (type === STAT.toxin) bonus += high[STAT.toxinStatusDamage];
      else if (type === STAT.slash) bonus += high[STAT.slashStatusDamage];
      tickShares[type] =
        TICK_SHARES[type] * atLeastZero(1 + element) * atLeastZero(1 + bonus) * factor;
    }
  }
}

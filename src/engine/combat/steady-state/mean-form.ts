/** One form of a weapon against one kind of enemy, with its bonuses at their mean stacks. */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Situation } from "#engine/model/effects/conditions.ts";
import { emptyTotals, STAT, type Totals } from "#engine/model/effects/stats.ts";
import type { Trigger } from "#engine/model/effects/triggers.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { layoutOf } from "../crowd/layout.ts";
import { type Duel, duelOf } from "../hit/duel.ts";
import type { ElementOrder } from "../hit/elements.ts";
import { ammoPerShot, spooledWaits, transformSeconds } from "../hit/rates.ts";
import type { Bonuses, MeanBonus } from "./bonuses.ts";
import { EVENT, OF_TYPE } from "./events.ts";
import type { Group } from "./groups.ts";
import { MeanCrowd } from "./mean-crowd.ts";

/** Luck empties a magazine now and then, however much comes back. */
const LEAST_DRAIN = 0.02;

/** One pull is followed by the other form's shots, while its statuses run their course. */
const AFTER_ONE_PULL = { firingInterval: 6, interval: 6 };

export class MeanForm {
  readonly duel: Duel;
  readonly crowd: MeanCrowd;
  readonly totals = emptyTotals();
  readonly earnsKillStacks: boolean;
  /** Those of the build that is loaded. */
  readonly earned: MeanBonus[] = [];
  /** The shots between two reloads, or those that a full gauge pays for. */
  shots = 1;
  /** Seconds from shot to shot: while it fires, and with a share of `pause`. */
  firingInterval = 1;
  interval = 1;
  /** The reload, or the two transformations. */
  pause = 0;
  /** The same crowd, met before the first kill. */
  private readonly coldCrowd: MeanCrowd;
  private readonly coldRhythm = { firingInterval: 1, interval: 1 };
  private readonly situation: Situation;
  private readonly fixed = emptyTotals();

  constructor(build: WeaponBuild, target: Target, knownGroups: Map<number, Group[]>) {
    const layout = layoutOf(build.scenario.crowd);
    this.duel = duelOf(build, target);
    this.earnsKillStacks = build.scenario.killStacks;
    this.situation = this.duel.situation;
    this.crowd = new MeanCrowd(this.duel, layout, knownGroups);
    this.coldCrowd = new MeanCrowd(this.duel, layout, knownGroups);
  }

  /** `plain` has the effects that always hold, and `bonuses` all others. */
  equip(plain: Totals, bonuses: readonly Bonuses[]): void {
    const { fixed, earned } = this;
    fixed.set(plain);
    earned.length = 0;
    for (let index = 0; index < bonuses.length; index++) {
      const own = bonuses[index].in(this.situation);
      own.fixed.addTo(fixed);
      for (let next = 0; next < own.earned.length; next++) earned.push(own.earned[next]);
    }
  }

  /** Fights with the stacks that `earned` has now. */
  fight(order: ElementOrder): void {
    const { totals, earned, crowd } = this;
    const { profile } = this.duel;
    totals.set(this.fixed);
    for (let index = 0; index < earned.length; index++) earned[index].addTo(totals);
    profile.load(totals, totals, order);
    this.loadPace();
    if (profile.setup.loop) this.loadInfluence(crowd);
    crowd.update(this.isOnePull ? AFTER_ONE_PULL : this);
    const reloads = profile.setup.trigger === "bow" || profile.magazine > 0 ? 1 / this.shots : 0;
    const { rechargeRate, shellReload, gauge, incarnon } = profile.setup;
    crowd.events[EVENT.reload] = rechargeRate > 0 || (gauge && !incarnon) ? 0 : reloads;
    crowd.events[EVENT.emptyReload] = gauge ? 0 : reloads;
    crowd.events[EVENT.shell] = gauge ? 0 : reloads * (shellReload ? profile.magazine : 1);
  }

  /** Whether a bonus waits for a kill, and gets one. */
  get gainsFromKills(): boolean {
    return this.earned.some(({ isFromKill, stacks }) => isFromKill && stacks > 0);
  }

  /** Fights without the bonuses from kills. Writes the kills of a second: of the whole crowd, and of the enemy that dies first. */
  fightCold(order: ElementOrder, pace: { all: number; first: number }): void {
    const { totals, earned, coldCrowd, coldRhythm } = this;
    const { profile } = this.duel;
    const warmInterval = profile.interval;
    totals.set(this.fixed);
    for (let index = 0; index < earned.length; index++)
      if (!earned[index].isFromKill) earned[index].addTo(totals);
    profile.load(totals, totals, order);
    coldRhythm.firingInterval = (this.firingInterval * profile.interval) / warmInterval;
    const shots = profile.setup.gauge ? this.shots : profile.shots;
    coldRhythm.interval = coldRhythm.firingInterval + this.pause / shots;
    if (profile.setup.loop) this.loadInfluence(coldCrowd);
    coldCrowd.update(this.isOnePull ? AFTER_ONE_PULL : coldRhythm);
    pace.all = coldCrowd.events[EVENT.kill] / coldRhythm.interval;
    pace.first = coldCrowd.mostKills / coldRhythm.interval;
  }

  /** Whether the last fight gave back other ammo than it was paced for, by more than this share. */
  isUnsettled(share: number): boolean {
    if (this.duel.profile.setup.gauge) return false;
    return (
      Math.abs(this.pause / this.refilledShots - this.pause / this.shots) > share * this.interval
    );
  }

  /** The shots that a magazine lasts, with the rounds that bonuses put back. */
  private get refilledShots(): number {
    const { earned, crowd } = this;
    const { profile } = this.duel;
    if (profile.magazine === 0 || profile.setup.gauge) return profile.shots;
    let rounds = 0;
    for (let index = 0; index < earned.length; index++) {
      const { refillShare, refillRounds, event, isFromKill } = earned[index];
      if (isFromKill && !this.earnsKillStacks) continue;
      rounds += crowd.events[event] * (refillShare * profile.magazine + refillRounds);
    }
    if (rounds === 0) return profile.shots;
    const drain = 1 - rounds / (ammoPerShot(profile.setup, this.totals) || 1);
    return profile.shots / ((drain + Math.hypot(drain, 4 * LEAST_DRAIN)) / 2);
  }

  /** The Cold stacks that an enemy who lived for ever would carry. */
  get coldStacks(): number {
    const { rules, profile } = this.duel;
    const { events, enemiesHit } = this.crowd;
    const seconds = rules.statusSeconds(STAT.cold, profile.durationScale);
    return (events[OF_TYPE + STAT.cold] * seconds) / (this.interval * enemiesHit);
  }

  /** False for the rarer cases of an event that this fight lacks. */
  produces({ event, only }: Trigger): boolean {
    const { target, profile } = this.duel;
    if (only === "eximusHeadshot") return target.eximus;
    if (only === "headshot") return profile.setup.head.kind === "head";
    if (event === "throw") return profile.setup.isThrown;
    if (event === "comboFinished" || only === "lightAttack") return !profile.setup.heavy;
    if (only === "slam") return profile.setup.isSlam;
    if (only === "notBySlam") return !profile.setup.isSlam;
    if (only === "heavyAttack") return profile.setup.heavy;
    if (only === "blastDamage") return profile.attacks[0].types.shares[STAT.blast] > 0;
    if (only === "threeColdStacks") return this.coldStacks >= 3;
    if (only === "targetElectrified") return this.crowd.events[OF_TYPE + STAT.electricity] > 0;
    return only !== "within5Metres" || profile.setup.distance <= 5;
  }

  /** Its reach is the same however seldom it lasts, so the totals' mean will not do. */
  private loadInfluence({ influence }: MeanCrowd): void {
    influence.metres = this.fixed[STAT.influenceMetres];
    influence.uptime = Number(influence.metres > 0);
    for (const { earned, stacks } of this.earned) {
      if (earned.gains[0].stat !== "influenceMetres") continue;
      influence.metres = earned.gains[0].perStack;
      influence.uptime = stacks;
    }
  }

  /** A gauge that is not an Incarnon form's pays for one pull of the trigger. */
  private get isOnePull(): boolean {
    const { gauge, incarnon } = this.duel.profile.setup;
    return gauge !== undefined && !incarnon;
  }

  private loadPace(): void {
    const { setup, interval, pause, burst } = this.duel.profile;
    const shots = this.isOnePull ? burst : this.refilledShots;
    const { into, out } = transformSeconds(setup, this.totals);
    this.shots = shots;
    this.pause = setup.gauge ? into + out : pause;
    const held = this.duel.profile.magazine > 0 ? shots : 1000;
    this.firingInterval = setup.spool ? (interval * spooledWaits(setup, held)) / held : interval;
    this.interval = this.firingInterval + this.pause / shots;
  }
}

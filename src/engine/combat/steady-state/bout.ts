/** The fight against one kind of enemy. Stacks depend on the pace of kills and that on the stacks, so each is worked out from the other in turn. */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { USUAL_SECONDS } from "#engine/model/enemies/fight.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { lesser } from "#engine/shared/numbers.ts";
import type { ElementOrder } from "../hit/elements.ts";
import type { Bonuses } from "./bonuses.ts";
import { mixCycle } from "./cycle.ts";
import { EVENT, noEvents } from "./events.ts";
import type { Group } from "./groups.ts";
import { MeanForm } from "./mean-form.ts";
import { meanStacks } from "./uptimes.ts";

const MOST_PASSES = 8;
/** The passes end when no bonus moves by this share of its stacks. */
const SETTLED = { exact: 0.025, sketch: 0.1 };
/** Refills must move the pace by less than this share of that. */
const OF_PACE = 0.2;
/** And splash must move a life by less than so many times that. */
const OF_LIFE = 4;
/** With fewer kills a second, stacks that would keep themselves up may never be earned, so the passes start from none. */
const SLOW_KILLS = 0.3;
/** A sketch leaves a form as it was, if the other makes this share of the kills. */
const MOST_KILLS = 0.7;
/** Nor does it play the cold start again, if that left this share. */
const SHORT_START = 0.96;

export class Bout {
  /** The form that the build is made around, and the one that fills its gauge. */
  readonly forms: MeanForm[];
  /** The last answer of `secondsPerKill`. */
  seconds = 0;
  private readonly cold = { all: 0, first: 0 };
  /** The share of the kills that the cold start left, in the last answer. */
  private ofWarm = 0;
  private sketched: MeanForm[];
  private readonly singly: MeanForm[][];
  /** The events of a second, in all forms together. They last from build to build, as a first guess. */
  private readonly perSecond = noEvents();

  constructor(builds: readonly WeaponBuild[], target: Target, groups: Map<number, Group[]>[]) {
    this.forms = Array.from(builds, (build, form) => new MeanForm(build, target, groups[form]));
    this.singly = this.forms.map((form) => [form]);
    this.sketched = this.forms;
  }

  secondsPerKill(plain: Totals, bonuses: readonly Bonuses[], order: ElementOrder): number {
    const { forms, perSecond, singly } = this;
    for (const form of forms) form.equip(plain, bonuses);
    if (perSecond[EVENT.kill] < SLOW_KILLS)
      perSecond[EVENT.kill] = perSecond[EVENT.headshotKill] = 0;
    const ofMain = this.settle(forms, order, SETTLED.exact);
    this.sketched = ofMain > MOST_KILLS ? singly[0] : 1 - ofMain > MOST_KILLS ? singly[1] : forms;
    this.seconds = 1 / this.killsFromCold(order);
    this.ofWarm = 1 / (this.seconds * perSecond[EVENT.kill]);
    return this.seconds;
  }

  sketchedSeconds(plain: Totals, bonuses: readonly Bonuses[], order: ElementOrder): number {
    for (const form of this.sketched) form.equip(plain, bonuses);
    this.settle(this.sketched, order, SETTLED.sketch);
    const { ofWarm, perSecond } = this;
    return 1 / (ofWarm > SHORT_START ? ofWarm * perSecond[EVENT.kill] : this.killsFromCold(order));
  }

  /** Kills a second over the fight. Until the first of them, no bonus from a kill helps. */
  private killsFromCold(order: ElementOrder): number {
    const { cold } = this;
    const form = this.sketched[0];
    const warm = this.perSecond[EVENT.kill];
    if (!form.gainsFromKills) return warm;
    const ofForm = (warm * form.interval) / form.crowd.events[EVENT.kill];
    form.fightCold(order, cold);
    const coldShare = lesser(1, 1 / (ofForm * cold.first * USUAL_SECONDS));
    return warm + coldShare * (ofForm * cold.all - warm);
  }

  /** Returns the main form's share of the kills. */
  private settle(forms: readonly MeanForm[], order: ElementOrder, settled: number): number {
    let ofMain = 1;
    this.earn(forms, settled);
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      for (let at = 0; at < forms.length; at++) forms[at].fight(order);
      ofMain = this.mix();
      if (!this.earn(forms, settled)) break;
    }
    return ofMain;
  }

  /** Sets each bonus to the stacks that the last pass would earn. Returns whether another pass is needed. */
  private earn(forms: readonly MeanForm[], settled: number): boolean {
    let isMoving = false;
    for (let at = 0; at < forms.length; at++) {
      const form = forms[at];
      for (let next = 0; next < form.earned.length; next++) {
        const bonus = form.earned[next];
        const stacks = meanStacks(bonus, form, this.perSecond);
        const scale = (stacks + bonus.earned.maxStacks) / 2;
        isMoving ||= Math.abs(stacks - bonus.stacks) > settled * scale;
        bonus.stacks = stacks;
      }
      isMoving ||= form.isUnsettled(OF_PACE * settled) || form.crowd.isUnsettled(OF_LIFE * settled);
    }
    return isMoving;
  }

  private mix(): number {
    const { perSecond, forms } = this;
    if (forms.length > 1) return mixCycle(forms[0], forms[1], perSecond);
    const { crowd, interval } = forms[0];
    for (let event = 0; event < perSecond.length; event++)
      perSecond[event] = crowd.events[event] / interval;
    return 1;
  }
}

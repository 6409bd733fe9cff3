/** The mean stacks that each earned bonus has over a fight, which starts with none. */

import { STAT } from "#engine/model/effects/stats.ts";
import type { Trigger } from "#engine/model/effects/triggers.ts";
import { USUAL_SECONDS } from "#engine/model/enemies/fight.ts";
import { sniperComboHits } from "#engine/model/items/counters.ts";
import { atLeastZero, lesser } from "#engine/shared/numbers.ts";
import type { LiveState } from "../hit/earned.ts";
import type { MeanBonus } from "./bonuses.ts";
import { EVENT, OF_TYPE } from "./events.ts";
import type { MeanForm } from "./mean-form.ts";
import { type Arrivals, fromNone, meanStreak, settledStacks } from "./mean-stacks.ts";

/** A bonus that lasts this long carries over from one form to the other. */
const LASTING_SECONDS = 8;
/** The next kills after the first have few stacks behind them, so they come at about this share of the later pace. */
const COLD_PACE = 0.6;
const FREEZING_PROCS = 10;

const procsPerKill = ({ crowd: { events } }: MeanForm, type: number) =>
  events[OF_TYPE + type] / (events[EVENT.kill] || 1);

/** The share of an enemy's life that follows the first of so many procs. */
const afterFirst = (procs: number) => (procs > 0 ? 1 + Math.expm1(-procs) / procs : 0);

function sniperCombo({ duel, crowd, interval }: MeanForm, most: number): number {
  const hits = (crowd.events[EVENT.aimedHit] / interval) * USUAL_SECONDS;
  let stacks = 0;
  for (let step = 1; step <= most && hits > 0; step++)
    stacks += atLeastZero(1 - sniperComboHits(duel.build.weapon.sniperComboHits, step) / hits);
  return stacks;
}

const STATES: Record<LiveState, (form: MeanForm, most: number) => number> = {
  targetBurning: (form) => afterFirst(procsPerKill(form, STAT.heat)),
  targetElectrified: (form) => afterFirst(procsPerKill(form, STAT.electricity)),
  targetFrozen: (form) => atLeastZero(1 - FREEZING_PROCS / procsPerKill(form, STAT.cold)) / 2,
  perColdStack: (form, most) =>
    fromNone(lesser(most, form.coldStacks), procsPerKill(form, STAT.cold)),
  targetUndamaged: ({ crowd: { events } }) =>
    lesser(1, events[EVENT.kill] / (events[EVENT.hit] || 1)),
  // The stronger hits finish that half sooner, and the first hit never has it.
  targetBelowHalfHealth: ({ crowd: { events }, duel: { defences } }) =>
    (0.35 * atLeastZero(1 - events[EVENT.kill] / (events[EVENT.hit] || 1)) * defences.health) /
    (defences.health + defences.shield + defences.overguard / 2),
  targetUnder3StatusTypes: ({ crowd: { events, fight } }) =>
    fight.shot.typeCount < 3 ? 1 : lesser(1, (5 * events[EVENT.kill]) / events[EVENT.status]),
  firstShot: ({ shots }) => 1 / shots,
  lastShot: ({ shots }) => 1 / shots,
  sniperCombo,
};

const arrivals: Arrivals = { perSecond: 0, together: 1, isRegular: false };

/** For a bonus that the next shot or a miss ends. */
function spentAtOnce({ until, only }: Trigger, form: MeanForm, most: number, perShot: number) {
  const { headshotChance } = form.duel.profile.setup;
  const onHead = only === "headshot" || only === "weakPoint" || only === "weakPointStreak";
  if (until === "nextShot") return most * (onHead ? headshotChance : lesser(1, perShot));
  const together = Math.max(1, perShot / (headshotChance || 1));
  return onHead ? together * meanStreak(headshotChance, most / together) : most;
}

/** `perSecond` has the events of the whole fight, in every form. */
export function meanStacks(bonus: MeanBonus, form: MeanForm, perSecond: Float64Array): number {
  const { trigger, condition, maxStacks } = bonus.earned;
  if (!trigger) return lesser(maxStacks, STATES[condition as LiveState](form, maxStacks));
  const { event, seconds = Number.POSITIVE_INFINITY, until, chance = 1, count = 1 } = trigger;
  const isKill = event === "kill";
  if ((isKill && !form.earnsKillStacks) || !form.produces(trigger)) return 0;

  const perShot = (form.crowd.events[bonus.event] * chance) / count;
  const isShared = until === undefined && (seconds >= LASTING_SECONDS || isKill);
  const rate = isShared ? (perSecond[bonus.event] * chance) / count : perShot / form.firingInterval;
  const isCertain = chance === 1 && (bonus.event <= EVENT.direct || event === "reload");
  arrivals.perSecond = rate;
  arrivals.together = isCertain ? Math.max(1, perShot) : perShot / -Math.expm1(-perShot) || 1;
  if (bonus.event === EVENT.kill)
    arrivals.together = Math.max(arrivals.together, form.crowd.killsTogether);
  arrivals.isRegular =
    isCertain || (chance === 1 && bonus.event === EVENT.kill && form.crowd.killsEvenly);

  const isStreak = until === "nextShot" || until === "miss" || trigger.only === "weakPointStreak";
  const most = isStreak ? spentAtOnce(trigger, form, maxStacks, perShot) : maxStacks;
  const settled = settledStacks(trigger, most, arrivals);
  if (until === "heavyAttack") return 0;
  if (until === "reload") {
    const lasts = lesser(USUAL_SECONDS, 1 / perSecond[EVENT.emptyReload]);
    // What reloads earn holds until the magazine runs dry. Where it seldom does, stacks grow all fight long.
    if (event === "reload") {
      // The first dry magazine comes before there is anything to lose.
      const losses = Math.max(1e-3, perSecond[EVENT.emptyReload] * USUAL_SECONDS - 1);
      return lesser(most, (perSecond[bonus.event] * USUAL_SECONDS * afterFirst(losses)) / losses);
    }
    return fromNone(
      settled,
      atLeastZero(((perSecond[bonus.event] * chance) / count) * lasts - perShot),
    );
  }
  if (!isShared && form.pause > seconds) return fromNone(settled, perShot * (form.shots - 1));
  // Where stacks are often lost, the rest come slowly.
  const kept = trigger.decay === "oneAtATime" ? (settled / maxStacks) ** 2 : 1;
  const pace = COLD_PACE * Math.max(kept, 0.5);
  if (!isKill) return fromNone(settled, rate * USUAL_SECONDS);
  // The time before the first kill is counted apart, so its stack is there from the start.
  const first = bonus.event === EVENT.kill ? lesser(1, settled) : 0;
  return first + fromNone(settled - first, rate * pace * USUAL_SECONDS);
}

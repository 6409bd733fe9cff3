/** A mode with a gauge, played in a cycle with the form that fills it. */

import { STAT } from "#engine/model/effects/stats.ts";
import { USUAL_SECONDS } from "#engine/model/enemies/fight.ts";
import { atLeastZero, clamp, lesser } from "#engine/shared/numbers.ts";
import { EVENT } from "./events.ts";
import type { MeanForm } from "./mean-form.ts";

/** The shots that fill the gauge; infinite where nothing does. Half of the last charge is wasted. */
function shotsToFill({ duel, crowd, shots }: MeanForm, charging: MeanForm): number {
  const { gauge } = duel.profile.setup;
  const { events } = charging.crowd;
  const { headshotChance } = charging.duel.profile.setup;
  if (!gauge) return 0;
  if (gauge.chargedBy === "kills") {
    if (!charging.earnsKillStacks) return Number.POSITIVE_INFINITY;
    // What the last pull's statuses kill fills it too.
    const left = gauge.count - shots * crowd.events[EVENT.kill] * crowd.fight.tickShare;
    return Math.max(1, Math.max(left, 1) / events[EVENT.kill]);
  }
  const hits = events[EVENT.aimedHit] * (1 + charging.totals[STAT.gaugeCharge]);
  if (gauge.chargedBy === "weakPointHits")
    return Math.max(1, gauge.count / hits + 0.5) / headshotChance;
  return Math.max(
    1,
    gauge.count / (hits * (1 + headshotChance * (gauge.weakPointWorth - 1))) + 0.5,
  );
}

/** Transforming fills the magazine, so only the magazines before the last are reloaded. A cold start, with less multishot, may need one more. */
const reloadsIn = (magazines: number) =>
  Math.max(
    atLeastZero(magazines - 0.5) * clamp(2 * magazines - 1.2, 0, 1),
    0.1 * clamp(5 * magazines - 1.5, 0, 1),
  );

/** Writes the events of a second of the whole cycle. Returns the share of the kills that the unlocked form makes. */
export function mixCycle(unlocked: MeanForm, charging: MeanForm, perSecond: Float64Array): number {
  const shots = lesser(1e9, shotsToFill(unlocked, charging));
  const magazines = shots / charging.shots;
  const { incarnon } = unlocked.duel.profile.setup;
  const reloaded =
    incarnon && charging.duel.profile.magazine > 0 ? reloadsIn(magazines) / magazines : 1;
  const interval = charging.firingInterval + (reloaded * charging.pause) / charging.shots;
  const filling = shots * interval;
  const inCycle = filling / (filling + unlocked.shots * unlocked.interval);
  // A fight starts with an empty gauge, so it has a little more of the filling.
  const { gauge } = unlocked.duel.profile.setup;
  const first =
    gauge?.chargedBy === "kills"
      ? (gauge.count * interval) / charging.crowd.events[EVENT.kill]
      : filling;
  const share = lesser(
    1,
    inCycle + ((Math.max(first, filling) - filling / 2) * (1 - inCycle)) / USUAL_SECONDS,
  );
  for (let event = 0; event < perSecond.length; event++) {
    const kept = event >= EVENT.reload && event <= EVENT.shell ? reloaded : 1;
    perSecond[event] =
      (share * kept * charging.crowd.events[event]) / interval +
      ((1 - share) * unlocked.crowd.events[event]) / unlocked.interval;
  }
  // Transforming loads every shell that the filling spent.
  if (incarnon && charging.duel.profile.setup.shellReload) {
    const cycles = (1 - share) / (unlocked.shots * unlocked.interval);
    perSecond[EVENT.shell] += cycles * lesser(shots, charging.shots);
  }
  return (
    ((1 - share) * unlocked.crowd.events[EVENT.kill]) / unlocked.interval / perSecond[EVENT.kill]
  );
}

/** Electricity, Gas and Blast on average: their shared clock, and what reaches other enemies. */

import { STAT } from "#engine/model/effects/stats.ts";
import { atLeastZero, clamp, lesser } from "#engine/shared/numbers.ts";
import type { MeanStatuses, Spread } from "../common/rule-set.ts";
import { at, stacksUpTo } from "./poisson.ts";
import { BLAST_SPLASH, secondsOf, spreadMetres, ticksOf } from "./statuses.ts";

const ANY = stacksUpTo(1);

/** The chance that a clock has ticked again, in a life of about so long. Its second tick comes after one second. */
const hasTicked = (seconds: number) => clamp((seconds - 0.6) / 0.9, 0, 1);

/** The first stack ticks at once. Any other waits for the clock, which is half a second away on average. */
export function clockTicks(statuses: MeanStatuses, type: number, seconds: number, count: number) {
  const perShot = statuses.procs[type];
  const first = at(ANY, perShot * statuses.shotsBy(seconds)) / perShot;
  return Math.max(first, hasTicked(seconds) * statuses.ticksBy(seconds, 0.5, count));
}

/** Only stacks that go off early reach the neighbours: at a death, or at the cap. */
function blast(procs: number, seconds: number, cap: number, fuse: number, into: Spread): void {
  const held = (procs * fuse) / Math.max(fuse, seconds);
  const capped = clamp((2 * held) / cap - 1.1, 0, 1);
  into.ticks = BLAST_SPLASH * (capped + ((1 - capped) * held) / procs);
  into.hits = at(ANY, held) + (capped * procs) / cap;
  into.metres = spreadMetres(STAT.blast, 0);
}

export function meanSpread(
  type: number,
  procs: number,
  seconds: number,
  cap: number,
  durationScale: number,
  into: Spread,
): void {
  const lasts = secondsOf(type, durationScale);
  if (type === STAT.blast) {
    blast(procs, seconds, cap, lasts, into);
    return;
  }
  const { count } = ticksOf(type, durationScale);
  const any = at(ANY, procs);
  const window = lesser(lasts, seconds);
  const recent = (procs * window) / seconds;
  const kept = lesser(1, cap / recent);
  const ticked = hasTicked(seconds);
  const inLife = count * (seconds > lasts ? 1 - lasts / (2 * seconds) : seconds / (2 * lasts));
  into.ticks = Math.max(any / procs, ticked * inLife * kept);
  into.hits = any + ticked * seconds * at(ANY, recent);
  into.metres = spreadMetres(type, 1);
  if (type !== STAT.gas) return;

  // A cloud outlives its host.
  const held = recent * kept;
  into.ticksLeftBehind =
    (held / procs) * atLeastZero(count - Math.max(any / held, (ticked * kept * window) / 2));
  into.ticks += into.ticksLeftBehind;
  into.hits = Math.max(into.hits, seconds * at(ANY, (procs * lasts) / seconds));
  into.metres = spreadMetres(type, clamp(Math.round(held / any), 1, cap));
}

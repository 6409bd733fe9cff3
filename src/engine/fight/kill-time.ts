import type { Target } from "../enemy/target.ts";
import type { WeaponBuild } from "../weapon/build.ts";
import { FIGHT_SECONDS } from "./duel.ts";
import { engagementOf, type Meeting } from "./engagement.ts";
import { killMoment, secondsAt } from "./expected/kill-moment.ts";
import { MeanFight } from "./expected/mean-fight.ts";

export function killMomentOf(build: WeaponBuild, target: Target, meeting?: Meeting): number {
  const engagement = engagementOf(build, target, meeting);
  const { totals, order } = engagement.prepared;
  const fight = new MeanFight(engagement);
  fight.load(totals, totals, order);
  return killMoment(fight);
}

/** Infinite where the target is expected to outlive the limit. */
export function expectedSeconds(build: WeaponBuild, target: Target): number {
  const seconds = secondsAt(killMomentOf(build, target));
  return seconds <= FIGHT_SECONDS ? seconds : Number.POSITIVE_INFINITY;
}

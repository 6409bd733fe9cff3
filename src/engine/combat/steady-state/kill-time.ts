import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { engagementOf, type Meeting } from "../hit/engagement.ts";
import { killMoment, secondsAt } from "./kill-moment.ts";
import { MeanFight } from "./mean-fight.ts";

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

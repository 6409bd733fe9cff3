import type { Target } from "../enemy/target.ts";
import { isDamageKnown } from "../weapon/base-stats.ts";
import type { WeaponBuild } from "../weapon/build.ts";
import { engagementOf } from "./engagement.ts";
import { killMoment, secondsAt } from "./expected/kill-moment.ts";
import { MeanFight } from "./expected/mean-fight.ts";
import { FIGHT_SECONDS } from "./fight.ts";

export function killMomentOf(build: WeaponBuild, target: Target): number {
  const engagement = engagementOf(build, target);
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

/** Undefined with no target, or no known damage to kill it with. */
export function expectedTimeOf(build: WeaponBuild): number | undefined {
  const { target } = build.scenario;
  return target && isDamageKnown(build) ? expectedSeconds(build, target) : undefined;
}

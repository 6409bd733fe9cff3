/** The effects that hold only sometimes: against one faction, in one form, or once they are earned. */

import type { Situation } from "#engine/model/effects/conditions.ts";
import { contributionsOf, type Source } from "#engine/model/effects/effects.ts";
import {
  addToTotals,
  emptyTotals,
  STAT,
  type Stat,
  statKind,
  type Totals,
} from "#engine/model/effects/stats.ts";
import { addGain, type Earned, splitEarned } from "../hit/earned.ts";
import { GROUP_OF } from "../hit/stat-groups.ts";
import { EVENT, eventBehind } from "./events.ts";

/** The crowd is laid out again for each reach, so reach is earned in steps of this size. */
const REACH_STEP = 0.125;

/** The stacks of a gain are rounded to this; 0 for not at all. */
function stepOf(stat: Stat): number {
  if (statKind(stat) === "flag" || stat.endsWith("SetTo")) return 1;
  return GROUP_OF[stat] === "reach" || stat === "punchThrough" || stat === "range" ? REACH_STEP : 0;
}

/** All zeros between uses. */
const summed = emptyTotals();

/** A few stats' amounts. */
export class Amounts {
  private readonly stats: number[] = [];
  private readonly amounts: number[] = [];

  constructor(sources: readonly Source[], situation: Situation) {
    const contributions = contributionsOf(sources, situation);
    for (const { stat, value } of contributions) addToTotals(summed, stat, value);
    for (const { stat } of contributions) {
      const position = STAT[stat];
      if (summed[position] === 0) continue;
      this.stats.push(position);
      this.amounts.push(summed[position]);
      summed[position] = 0;
    }
  }

  addTo(totals: Totals, times = 1): void {
    const { stats, amounts } = this;
    for (let index = 0; index < stats.length; index++)
      totals[stats[index]] += times * amounts[index];
  }
}

/** An earned bonus, at its mean stacks. */
export class MeanBonus {
  readonly earned: Earned;
  readonly event: number;
  readonly isFromKill: boolean;
  /** What each event puts back into the magazine. */
  readonly refillShare: number;
  readonly refillRounds: number;
  stacks = 0;
  private readonly steps: Float64Array;

  constructor(earned: Earned) {
    const { trigger, gains } = earned;
    const refill = (name: string) =>
      (trigger?.chance ?? 1) * (gains.find(({ stat }) => stat === name)?.perStack ?? 0);
    this.earned = earned;
    this.event = trigger ? eventBehind(trigger) : EVENT.never;
    this.isFromKill = trigger?.event === "kill";
    this.refillShare = refill("refillShare") / (trigger?.count ?? 1);
    this.refillRounds = refill("refillRounds") / (trigger?.count ?? 1);
    this.steps = Float64Array.from(gains, ({ stat }) => stepOf(stat));
  }

  addTo(totals: Totals): void {
    const { steps, stacks, earned } = this;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      addGain(totals, earned.gains[index], step ? step * Math.round(stacks / step) : stacks);
    }
  }
}

interface Resolved {
  fixed: Amounts;
  earned: MeanBonus[];
}

export class Bonuses {
  readonly sources: Source[];
  private readonly known = new Map<Situation, Resolved>();

  constructor(sources: readonly Source[]) {
    this.sources = sources
      .map((source) => ({
        ...source,
        effects: source.effects.filter(({ when }) => when.length > 0),
      }))
      .filter(({ effects }) => effects.length > 0);
  }

  /** A situation is one form against one enemy, which has stacks of its own. */
  in(situation: Situation): Resolved {
    let resolved = this.known.get(situation);
    if (!resolved) {
      const { fixed, earned } = splitEarned(this.sources, situation);
      resolved = {
        fixed: new Amounts(fixed, situation),
        earned: earned.map((own) => new MeanBonus(own)),
      };
      this.known.set(situation, resolved);
    }
    return resolved;
  }
}

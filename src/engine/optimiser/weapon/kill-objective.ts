/**
 * The score is one over the mean moment of the kills. Finding a moment takes a dozen looks at a
 * fight, but one look tells whether a build, or a whole box of them, can kill by a given moment.
 */

import type { Duel } from "#engine/combat/hit/duel.ts";
import type { ElementOrder } from "#engine/combat/hit/elements.ts";
import { killMoment, LATEST_MOMENT, progressBy } from "#engine/combat/steady-state/kill-moment.ts";
import { MeanFight } from "#engine/combat/steady-state/mean-fight.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { sum } from "#engine/shared/numbers.ts";
import { TOLERANCE } from "../search/problem.ts";
import { killDirections, mergeDirections } from "./directions.ts";
import { type Ledger, TYPE_BONUSES } from "./ledger.ts";
import type { Objective } from "./objectives.ts";
import { overlaid } from "./overlays.ts";
import { roughKillScore } from "./rough-kill.ts";
import { typeBase } from "./type-bound.ts";

/** Tries at sharing the time out between the targets of a mix. */
const MOST_SHARINGS = 4;
/** Progress grows faster than time, so a share is corrected by less than it falls short. */
const DAMPING = 0.7;

/** One fight for each enemy, and what loads a build or a box into all of them. */
function fightsOf(ledger: Ledger, duels: readonly Duel[]) {
  const { setup, base, outermost, factions } = ledger;
  const fights = duels.map((duel) => new MeanFight(duel, "repeated"));
  const count = fights.length;
  const [highScratch, lowScratch] = [base.slice(), base.slice()];
  const leastSums = setup.attacks.map(({ shares }) => sum(shares));
  // A physical type can be taken below nothing too, which only the worst case of each covers.
  const mostSums = setup.attacks.map(
    (attack) =>
      typeBase(attack, outermost.low) +
      sum(
        [STAT.impact, STAT.puncture, STAT.slash].map(
          (type) => attack.shares[type] * Math.max(0, -1 - outermost.low[type]),
        ),
      ),
  );

  function load(high: Totals, low: Totals, order: ElementOrder): void {
    for (let index = 0; index < count; index++) {
      const { profile } = duels[index];
      const { attacks } = profile;
      for (let attack = 0; attack < attacks.length; attack++) {
        const { types } = attacks[attack];
        types.leastSum = leastSums[attack] + low[TYPE_BONUSES + attack];
        types.mostSum = mostSums[attack] + high[TYPE_BONUSES + attack];
      }
      const faction = factions[index];
      const top = faction ? overlaid(high, faction, highScratch) : high;
      const bottom = faction ? overlaid(low, faction, lowScratch) : low;
      profile.load(top, high === low ? top : bottom, order);
      fights[index].update();
    }
  }

  return { fights, load };
}

export function killObjective(ledger: Ledger, duels: readonly Duel[]): Objective {
  const { fights, load } = fightsOf(ledger, duels);
  const count = fights.length;
  const shares = new Float64Array(count).fill(1 / count);
  const needed = new Float64Array(count);

  /**
   * Reaches 1 unless the loaded fights cannot end in this mean time. They cannot if the time can be
   * shared out so that none of them ends within its share.
   */
  function progressWithin(mean: number): number {
    if (count === 1) return progressBy(fights[0], mean);
    let estimate = 1;
    for (let sharing = 0; sharing < MOST_SHARINGS; sharing++) {
      let [least, most, total] = [Number.POSITIVE_INFINITY, 0, 0];
      for (let index = 0; index < count; index++) {
        const progress = progressBy(fights[index], count * mean * shares[index]);
        [least, most] = [Math.min(least, progress), Math.max(most, progress)];
        needed[index] = shares[index] / Math.max(0.1, progress) ** DAMPING;
        total += needed[index];
      }
      if (most < 1) return most;
      estimate = Math.max(1, 1 / total);
      if (least >= 1) break;
      for (let index = 0; index < count; index++) shares[index] = needed[index] / total;
      if (estimate > 1) break;
    }
    return estimate;
  }

  /** Beats `floor` only if the loaded fights may. */
  function promise(floor: number): number {
    const bar = floor > 0 ? floor * (1 + TOLERANCE) : 1 / LATEST_MOMENT;
    const progress = progressWithin(1 / bar);
    if (floor <= 0) return progress * bar;
    return progress >= 1 ? progress * bar * (1 + TOLERANCE) : progress * floor;
  }

  const limitsHits = duels.some(({ defences }) => defences.limitsHits);
  return {
    directions: mergeDirections(duels.map((duel) => killDirections(duel, ledger.outermost))),
    // Against a boss that limits hits by fire rate, a range of fire rates has no bound.
    switches: limitsHits ? [STAT.fireRate, STAT.attackSpeed] : [],
    load() {},
    score(totals, order, floor) {
      load(totals, totals, order);
      if (floor > 0 && promise(floor) <= floor) return 0;
      return (
        count /
        sum(
          fights.map((fight, index) =>
            killMoment(fight, floor > 0 ? (count * shares[index]) / floor : 1),
          ),
        )
      );
    },
    bound(high, low, order, floor) {
      if (!order) return Number.POSITIVE_INFINITY;
      load(high, low, order);
      return promise(floor);
    },
  };
}

/** Several times quicker, for a search that proves nothing. */
export function roughKillObjective(ledger: Ledger, duels: readonly Duel[]): Objective {
  const { fights, load } = fightsOf(ledger, duels);
  const scoreLoaded = roughKillScore(fights);
  return {
    ...killObjective(ledger, duels),
    score(totals, order, floor) {
      load(totals, totals, order);
      return scoreLoaded(floor);
    },
  };
}

/**
 * For plain duels, which have a bound. The score is one over the mean kill time.
 * Finding a kill time takes about a dozen calls of
 * `progressBy`, but one call shows whether a build, or a box of builds, can kill by a given time.
 */
import type { Duel } from "#engine/combat/hit/duel.ts";
import type { ElementOrder } from "#engine/combat/hit/elements.ts";
import { killMoment, LATEST_MOMENT, progressBy } from "#engine/combat/steady-state/kill-moment.ts";
import { MeanFight } from "#engine/combat/steady-state/mean-fight.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { sum } from "#engine/shared/numbers.ts";
import { TOLERANCE } from "../../search/problem.ts";
import { killDirections, mergeDirections } from "./directions.ts";
import type { GoalScorer } from "./goal-scorers.ts";
import { overlaid } from "./overlays.ts";
import { type TotalsTable, TYPE_BONUSES } from "./totals-table.ts";
import { typeBase } from "./type-bound.ts";
import type { Variant } from "./variants.ts";

/** How many ways to split the time between several enemies are tried. */
const MOST_SHARINGS = 4;
/** Progress grows faster than time, so a share is corrected by less than it falls short. */
const DAMPING = 0.7;

/** One fight for each enemy, and a function that loads a build or a box into all of them. */
function fightsOf(table: TotalsTable, duels: readonly Duel[]) {
  const { setup, base, outermost, factions } = table;
  const fights = duels.map((duel) => new MeanFight(duel));
  const count = fights.length;
  const [highScratch, lowScratch] = [base.slice(), base.slice()];
  const leastSums = setup.attacks.map(({ shares }) => sum(shares));
  // A penalty over 100% takes a physical type to 0 and no further, so allow for the worst one.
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

export function killScorer(table: TotalsTable, duels: readonly Duel[]): GoalScorer {
  const { fights, load } = fightsOf(table, duels);
  const count = fights.length;
  const shares = new Float64Array(count).fill(1 / count);
  const needed = new Float64Array(count);

  /**
   * Under 1 if the loaded fights cannot end within this mean time. That is certain when the total
   * time can be split so that no fight ends within its share.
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

  /** An estimated score, which beats `floor` if the loaded fights might. */
  function estimatedScore(floor: number): number {
    const bar = floor > 0 ? floor * (1 + TOLERANCE) : 1 / LATEST_MOMENT;
    const progress = progressWithin(1 / bar);
    if (floor <= 0) return progress * bar;
    return progress >= 1 ? progress * bar * (1 + TOLERANCE) : progress * floor;
  }

  const limitsHits = duels.some(({ defences }) => defences.limitsHits);
  return {
    directions: mergeDirections(duels.map((duel) => killDirections(duel, table.outermost))),
    // Against a boss that limits hits by fire rate, a range of fire rates has no bound.
    switches: limitsHits ? [STAT.fireRate, STAT.attackSpeed] : [],
    load() {},
    score(totals, order, floor) {
      load(totals, totals, order);
      if (floor > 0 && estimatedScore(floor) <= floor) return 0;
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
      return estimatedScore(floor);
    },
  };
}

/** Whether every build of a variant fights the same plain duel from first shot to last. Only then has the kill time a bound. */
export function isPlainDuel({ build: { mode, scenario }, table }: Variant): boolean {
  return (
    scenario.crowd === "alone" &&
    (scenario.distance === 0 || !mode.spreadDegrees) &&
    !mode.gauge &&
    !mode.spool &&
    // What these add depends on how long the enemy lives.
    table.outermost.high[STAT.splitStatusChance] + table.outermost.high[STAT.napalmDamage] === 0 &&
    !mode.attacks.some(({ repeats }) => repeats) &&
    !table.live.some(({ parts }) => parts.some(({ isEarned }) => isEarned))
  );
}

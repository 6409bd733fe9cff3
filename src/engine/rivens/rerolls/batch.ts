import { clamp, LEAST_CHANGE, sum } from "#engine/shared/numbers.ts";
import { Random } from "#engine/shared/random.ts";
import type { Riven } from "../card/riven.ts";
import { Draw, rollInto, withDraw } from "./roller.ts";
import type { RerollScoring } from "./scoring.ts";
import { statPoolOf } from "./stat-pool.ts";

export const MAX_BATCH = 10_000_000;
const BEST_KEPT = 4;
const PROGRESS_EVERY = 50_000;

/** One bin starts exactly at the gain to beat, so that each bar is wholly better or wholly worse than the player's card. */
const BIN_WIDTH = 0.005;
const FIRST_BETTER_BIN = 10_000;
const BIN_COUNT = 2 * FIRST_BETTER_BIN;
const MOST_BARS = 40;

export interface GainBar {
  from: number;
  to: number;
  /** The bar's share of all rolls. */
  share: number;
  isBetter: boolean;
}

export interface Batch {
  rolls: number;
  bars: GainBar[];
  meanGain: number;
  /** Best first. */
  best: { riven: Riven; gain: number }[];
  myGain: number;
  /** The rolls that beat the player's riven, and their share of all. */
  better: number;
  betterShare: number;
}

function barsOf(counts: Uint32Array, rolls: number, edge: number): GainBar[] {
  const [first, last] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)].map(
    (bin) => bin - FIRST_BETTER_BIN,
  );
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const bars: GainBar[] = [];
  for (let bin = Math.floor(first / width) * width; bin <= last; bin += width) {
    const own = counts.subarray(
      Math.max(0, FIRST_BETTER_BIN + bin),
      FIRST_BETTER_BIN + bin + width,
    );
    const [from, to] = [edge + bin * BIN_WIDTH, edge + (bin + width) * BIN_WIDTH];
    bars.push({ from, to, share: sum(own) / rolls, isBetter: bin >= 0 });
  }
  return bars;
}

const bestFirst = (cards: Batch["best"]) => cards.sort((a, b) => b.gain - a.gain);

/** Rerolls the riven so many times, in memory that does not grow with their number. */
export function runBatch(
  { rivens, riven, rules, seed, gainOf, searchGain, myGain }: RerollScoring,
  asked: number,
  onProgress?: (done: number) => void,
): Batch {
  const rolls = clamp(Math.floor(asked), 1, MAX_BATCH);
  const pool = statPoolOf(rivens, riven, rules);
  const [random, draw, counts] = [new Random(seed), new Draw(), new Uint32Array(BIN_COUNT)];
  const edge = myGain + LEAST_CHANGE;
  let best: Batch["best"] = [];
  let [total, toBeat] = [0, Number.NEGATIVE_INFINITY];
  for (let roll = 1; roll <= rolls; roll++) {
    const gain = gainOf(rollInto(pool, random, draw));
    counts[clamp(FIRST_BETTER_BIN + Math.floor((gain - edge) / BIN_WIDTH), 0, BIN_COUNT - 1)]++;
    total += gain;
    if (gain > toBeat) {
      best = bestFirst([...best, { riven: withDraw(riven, pool, draw), gain }]).slice(0, BEST_KEPT);
      toBeat = best[BEST_KEPT - 1]?.gain ?? toBeat;
    }
    if (roll % PROGRESS_EVERY === 0) onProgress?.(roll / rolls);
  }
  const better = sum(counts.subarray(FIRST_BETTER_BIN));
  return {
    rolls,
    bars: barsOf(counts, rolls, edge),
    meanGain: total / rolls,
    best: bestFirst(best.map((card) => ({ ...card, gain: searchGain(card.riven) }))),
    myGain,
    better,
    betterShare: better / rolls,
  };
}

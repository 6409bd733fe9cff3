import type { RivenStat, Rivens } from "#engine/model/catalogue/rivens.ts";
import type { RuleSetId } from "#engine/model/enemies/target.ts";
import { withOptional } from "#engine/shared/records.ts";
import {
  familyOf,
  isSpliced,
  type Riven,
  rollableStats,
  rolledStats,
  statOf,
} from "../card/riven.ts";

/** The chances of each layout, which the game does not publish. */
export interface LayoutOdds {
  /** The chance of three buffs instead of two. */
  threeBuffs: number;
  curse: number;
}

/** Riven Mirror's guess. */
export const EVEN_LAYOUTS: LayoutOdds = { threeBuffs: 0.5, curse: 0.5 };

export interface RollRules extends LayoutOdds {
  rules: RuleSetId;
}

/** A stat that a reroll leaves on the card. `stat` is a position in `StatPool.stats`. */
export interface KeptStat {
  stat: number;
  roll: number;
}

/**
 * Everything that a reroll of one riven can draw. A roll draws its layout, then its buffs evenly from
 * those not yet on the card, then its curse likewise. Sampling and counting both read this.
 */
export interface StatPool extends RollRules {
  stats: readonly RivenStat[];
  /** Positions in `stats`, without those that are kept. */
  buffs: number[];
  curses: number[];
  keptBuffs: KeptStat[];
  keptCurse: KeptStat | undefined;
}

export function statPoolOf(rivens: Rivens, riven: Riven, rollRules: RollRules): StatPool {
  const { stats } = rivens;
  const isCurrent = rollRules.rules === "current";
  const locked = isCurrent ? riven.locked : undefined;
  const keep = ({ stat, roll }: Riven["buffs"][number]): KeptStat => ({
    stat: stats.indexOf(statOf(rivens, stat)),
    roll,
  });
  const spliced = riven.buffs.find(({ stat }) => isCurrent && isSpliced(statOf(rivens, stat)));
  const kept = riven.buffs.filter((buff) => buff.stat === locked || buff === spliced);
  const free = rollableStats(rivens, familyOf(rivens, riven.family)).filter(
    ({ id }) => id !== locked,
  );
  return {
    ...rollRules,
    // A lock freezes the layout.
    ...(locked && { threeBuffs: riven.buffs.length - 2, curse: riven.curse ? 1 : 0 }),
    stats,
    buffs: free.filter(({ canBeBuff }) => canBeBuff).map((stat) => stats.indexOf(stat)),
    curses: free.filter(({ canBeCurse }) => canBeCurse).map((stat) => stats.indexOf(stat)),
    keptBuffs: kept.map(keep),
    keptCurse: riven.curse && riven.curse.stat === locked ? keep(riven.curse) : undefined,
  };
}

/** Classic has no lock, and a spliced stat stays without one. */
export const lockableStats = (rivens: Rivens, riven: Riven, { rules }: RollRules) =>
  rolledStats(riven)
    .map(({ stat }) => stat)
    .filter((stat) => rules === "current" && !isSpliced(statOf(rivens, stat)));

/** The same riven with this stat locked, or with none. */
export const withLock = (riven: Riven, stat: string | undefined) =>
  withOptional(riven, "locked", stat);

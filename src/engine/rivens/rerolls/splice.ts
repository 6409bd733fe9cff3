import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import type { Random } from "#engine/shared/random.ts";
import {
  familyOf,
  isSpliced,
  type Riven,
  rolledStats,
  statOf,
  statsOfClass,
} from "../card/riven.ts";
import { CURSE_SLOT, drawOf, drawStat, withDraw } from "./roller.ts";
import { type RollRules, statPoolOf, withLock } from "./stat-pool.ts";

export interface Splice {
  /** The two stats that it consumes. */
  pair: string[];
  into: string;
}

/** The splices that this card allows. Classic has none, and a riven can be spliced only once. */
export function splicesOf(rivens: Rivens, riven: Riven, { rules }: RollRules): Splice[] {
  const ids = rolledStats(riven).map(({ stat }) => stat);
  if (rules === "classic" || ids.some((id) => isSpliced(statOf(rivens, id)))) return [];
  return statsOfClass(rivens, familyOf(rivens, riven.family).rivenClass).flatMap(
    ({ id, splicedFrom }) =>
      splicedFrom
        .filter(({ pair }) => pair.every((stat) => ids.includes(stat)))
        .map(({ pair }) => ({ pair, into: id })),
  );
}

/**
 * Returns a function that makes the splice. The new stat takes the higher of the two rolls, and a random stat
 * fills the place left over, which is the curse's if the curse was consumed.
 */
export function splicer(rivens: Rivens, riven: Riven, { pair, into }: Splice, rules: RollRules) {
  const consumed = rolledStats(riven).filter(({ stat }) => pair.includes(stat));
  const spliced = { stat: into, roll: Math.max(...consumed.map(({ roll }) => roll)) };
  const buffs = [spliced, ...riven.buffs.filter((buff) => !consumed.includes(buff))];
  const takesCurse = riven.curse !== undefined && consumed.includes(riven.curse);
  const base = pair.includes(riven.locked ?? "") ? withLock(riven, undefined) : riven;
  const pool = statPoolOf(rivens, base, rules);
  return (random: Random): Riven => {
    const draw = drawOf(pool, { buffs, curse: takesCurse ? undefined : riven.curse });
    drawStat(pool, random, draw, takesCurse ? CURSE_SLOT : buffs.length);
    return withDraw(base, pool, draw);
  };
}

import fc from "fast-check";
import { makeRiven } from "#engine/rivens/card/riven.ts";
import { Draw, rollInto } from "#engine/rivens/rerolls/roller.ts";
import { unveil } from "#engine/rivens/rerolls/run.ts";
import {
  EVEN_LAYOUTS,
  lockableStats,
  statPoolOf,
  withLock,
} from "#engine/rivens/rerolls/stat-pool.ts";
import { Random } from "#engine/shared/random.ts";
import { catalogue } from "./builds.ts";

export const { rivens } = catalogue;
export const TODAY = { ...EVEN_LAYOUTS, rules: "current" };
export const CLASSIC = { ...EVEN_LAYOUTS, rules: "classic" };

const rolled = (entry) => {
  const [stat, roll = 1] = [entry].flat();
  return { stat, roll };
};

/** Each stat is an id, or [id, roll]. */
export const card = (family, buffs, curse = undefined, rest = {}) =>
  makeRiven({ family, buffs: buffs.map(rolled), ...(curse && { curse: rolled(curse) }), ...rest });

export const seeds = fc.nat(999_999_999);

/** A new riven of any family under either rule set, perhaps with a lock. */
export const situations = fc
  .tuple(seeds, fc.constantFrom(TODAY, CLASSIC), fc.nat(7))
  .map(([seed, rules, choice]) => {
    const free = unveil(rivens, seed, {}, rules);
    return { seed, rules, riven: withLock(free, lockableStats(rivens, free, rules)[choice]) };
  });

/** The share of so many rerolls that pass each check. */
export function sharesOf(riven, rules, count, checks, seed = 1) {
  const [pool, random, draw] = [statPoolOf(rivens, riven, rules), new Random(seed), new Draw()];
  const hits = checks.map(() => 0);
  for (let roll = 0; roll < count; roll++) {
    rollInto(pool, random, draw);
    for (let at = 0; at < checks.length; at++) if (checks[at](draw)) hits[at]++;
  }
  return hits.map((hit) => hit / count);
}

/** Within 4.5 standard errors, which chance alone misses once in 150,000 times. */
export const fitsChance = (share, chance, count) =>
  Math.abs(share - chance) <= 4.5 * Math.sqrt((chance * (1 - chance)) / count) + 2 / count;

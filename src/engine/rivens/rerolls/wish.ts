/** What a player hopes to roll, and its exact chance. */
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { chanceOfRollAtLeast } from "./roll-size.ts";
import { CURSE_SLOT, type Draw, NO_STAT } from "./roller.ts";
import type { StatPool } from "./stat-pool.ts";

/** In `Wish.curses`, a card that has none. */
export const NO_CURSE = "none";

export interface Wish {
  /** Stat ids. */
  buffs: readonly string[];
  /** How many of `buffs` the card must have; all if absent. */
  needed?: number;
  /** The lowest acceptable roll of each wanted buff. */
  leastRolls?: Readonly<Record<string, number | undefined>>;
  /** The acceptable curses; any if absent. */
  curses?: readonly string[];
}

export type WishProblem =
  | { kind: "cannotRoll" | "lockedAsCurse" | "keptRollTooLow"; stat: string }
  | { kind: "tooManyBuffs"; room: number }
  | { kind: "rollTooHigh" | "noCurseFits" };

export const neededOf = ({ buffs, needed = buffs.length }: Wish) => Math.min(needed, buffs.length);

/** By stat: the lowest roll at which it counts as a wanted buff, and whether it is an acceptable curse. */
function requirementsOf({ stats }: StatPool, { buffs, leastRolls, curses }: Wish) {
  // No roll is high enough for a stat that is not wanted.
  const least = stats.map(({ id }) =>
    buffs.includes(id) ? (leastRolls?.[id] ?? -Infinity) : Infinity,
  );
  const accepted = stats.map(({ id }) => curses?.includes(id) ?? true);
  const takesNone = curses?.includes(NO_CURSE) ?? true;
  return { least, acceptsCurse: (stat: number) => (stat === NO_STAT ? takesNone : accepted[stat]) };
}

/** Returns a function that says whether a card is wanted. */
export function matcherOf(pool: StatPool, wish: Wish): (draw: Draw) => boolean {
  const { least, acceptsCurse } = requirementsOf(pool, wish);
  const needed = neededOf(wish);
  return ({ stats, rolls }) => {
    let found = 0;
    for (let slot = 0; slot < CURSE_SLOT && stats[slot] !== NO_STAT; slot++) {
      if (rolls[slot] >= least[stats[slot]]) found++;
    }
    return found >= needed && acceptsCurse(stats[CURSE_SLOT]);
  };
}

/** Adds up the chances of all the ways to draw the buffs, of which there are at most 14,000. */
function countChance(pool: StatPool, wish: Wish): number {
  const { least, acceptsCurse } = requirementsOf(pool, wish);
  const hits = least.map((roll) => chanceOfRollAtLeast(pool.rules, roll));

  function curseChance(drawn: number[]): number {
    if (pool.keptCurse) return Number(acceptsCurse(pool.keptCurse.stat));
    const left = pool.curses.filter((stat) => !drawn.includes(stat));
    const accepted = left.filter(acceptsCurse).length / left.length;
    return pool.curse * accepted + (1 - pool.curse) * Number(acceptsCurse(NO_STAT));
  }

  function chanceFrom(drawn: number[], slots: number, missing: number): number {
    if (missing > slots) return 0;
    if (slots === 0) return curseChance(drawn);
    const left = pool.buffs.filter((stat) => !drawn.includes(stat));
    let total = 0;
    for (const stat of left) {
      const hit = hits[stat];
      if (hit > 0) total += hit * chanceFrom([...drawn, stat], slots - 1, missing - 1);
      if (hit < 1) total += (1 - hit) * chanceFrom([...drawn, stat], slots - 1, missing);
    }
    return total / left.length;
  }

  const kept = pool.keptBuffs.filter(({ stat, roll }) => roll >= least[stat]);
  const withBuffs = (count: number) =>
    chanceFrom([], count - pool.keptBuffs.length, neededOf(wish) - kept.length);
  return pool.threeBuffs * withBuffs(3) + (1 - pool.threeBuffs) * withBuffs(2);
}

/** Drops one requirement after another. The one whose removal makes the wish possible is the cause. */
function whyImpossible(pool: StatPool, wish: Wish): WishProblem {
  if (countChance(pool, { ...wish, curses: undefined }) > 0) return { kind: "noCurseFits" };
  const idOf = (stat: number) => pool.stats[stat].id;
  const { buffs, needed, leastRolls } = wish;
  const kept = pool.keptBuffs.filter(({ stat }) => buffs.includes(idOf(stat)));
  if (countChance(pool, { buffs, needed }) > 0) {
    const low = kept.find(({ stat, roll }) => roll < (leastRolls?.[idOf(stat)] ?? -Infinity));
    return low ? { kind: "keptRollTooLow", stat: idOf(low.stat) } : { kind: "rollTooHigh" };
  }
  const reachable = [...pool.buffs, ...kept.map(({ stat }) => stat)].map(idOf);
  const absent = buffs.filter((id) => !reachable.includes(id));
  if (buffs.length - absent.length < neededOf(wish)) {
    const [stat] = absent;
    const isTheCurse = pool.keptCurse && idOf(pool.keptCurse.stat) === stat;
    return { kind: isTheCurse ? "lockedAsCurse" : "cannotRoll", stat };
  }
  const slots = pool.threeBuffs > 0 ? 3 : 2;
  return { kind: "tooManyBuffs", room: slots - pool.keptBuffs.length + kept.length };
}

/** The chance that one reroll meets the wish. */
export function exactChance(pool: StatPool, wish: Wish): Result<number, WishProblem> {
  const chance = countChance(pool, wish);
  return chance > 0 ? ok(Math.min(1, chance)) : failed(whyImpossible(pool, wish));
}

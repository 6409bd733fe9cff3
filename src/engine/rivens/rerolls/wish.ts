/** What a player hopes to roll, and its exact chance. */
import { failed, ok, type Result } from "#engine/shared/result.ts";
import type { Deck } from "./deck.ts";
import { chanceOfRollAtLeast } from "./roll-size.ts";
import { CURSE_SLOT, type Draw, NO_STAT } from "./roller.ts";

/** In `Wish.curses`, a card that has none. */
export const NO_CURSE = "none";

export interface Wish {
  /** Stat ids. */
  buffs: readonly string[];
  /** How many of those the card must have; all of them if absent. */
  needed?: number;
  /** By stat: a wanted buff counts only from this roll up. */
  leastRolls?: Readonly<Record<string, number | undefined>>;
  /** The curses to put up with; any if absent. */
  curses?: readonly string[];
}

export type WishProblem =
  | { kind: "cannotRoll" | "lockedAsCurse" | "heldRollTooLow"; stat: string }
  | { kind: "tooManyBuffs"; room: number }
  | { kind: "rollTooHigh" | "noCurseFits" };

export const neededOf = ({ buffs, needed = buffs.length }: Wish) => Math.min(needed, buffs.length);

/** The roll from which the wish takes each stat as a buff, and whether it bears one as the curse. */
function readerOf({ stats }: Deck, { buffs, leastRolls, curses }: Wish) {
  // No roll is high enough for a stat that is not wanted.
  const least = stats.map(({ id }) =>
    buffs.includes(id) ? (leastRolls?.[id] ?? -Infinity) : Infinity,
  );
  const borne = stats.map(({ id }) => curses?.includes(id) ?? true);
  const takesNone = curses?.includes(NO_CURSE) ?? true;
  return { least, bears: (stat: number) => (stat === NO_STAT ? takesNone : borne[stat]) };
}

/** Returns the test of one card. */
export function matcherOf(deck: Deck, wish: Wish): (draw: Draw) => boolean {
  const { least, bears } = readerOf(deck, wish);
  const needed = neededOf(wish);
  return ({ stats, rolls }) => {
    let found = 0;
    for (let slot = 0; slot < CURSE_SLOT && stats[slot] !== NO_STAT; slot++) {
      if (rolls[slot] >= least[stats[slot]]) found++;
    }
    return found >= needed && bears(stats[CURSE_SLOT]);
  };
}

/** Walks every way to draw the buffs, which is 14,000 at most, and weighs each by its chance. */
function countChance(deck: Deck, wish: Wish): number {
  const { least, bears } = readerOf(deck, wish);
  const hits = least.map((roll) => chanceOfRollAtLeast(deck.rules, roll));

  function curseChance(drawn: number[]): number {
    if (deck.heldCurse) return Number(bears(deck.heldCurse.stat));
    const left = deck.curses.filter((stat) => !drawn.includes(stat));
    const borne = left.filter(bears).length / left.length;
    return deck.curse * borne + (1 - deck.curse) * Number(bears(NO_STAT));
  }

  function chanceFrom(drawn: number[], slots: number, missing: number): number {
    if (missing > slots) return 0;
    if (slots === 0) return curseChance(drawn);
    const left = deck.buffs.filter((stat) => !drawn.includes(stat));
    let total = 0;
    for (const stat of left) {
      const hit = hits[stat];
      if (hit > 0) total += hit * chanceFrom([...drawn, stat], slots - 1, missing - 1);
      if (hit < 1) total += (1 - hit) * chanceFrom([...drawn, stat], slots - 1, missing);
    }
    return total / left.length;
  }

  const held = deck.heldBuffs.filter(({ stat, roll }) => roll >= least[stat]);
  const withBuffs = (count: number) =>
    chanceFrom([], count - deck.heldBuffs.length, neededOf(wish) - held.length);
  return deck.threeBuffs * withBuffs(3) + (1 - deck.threeBuffs) * withBuffs(2);
}

/** Drops one demand after another; the one whose loss makes the wish possible is the cause. */
function whyImpossible(deck: Deck, wish: Wish): WishProblem {
  if (countChance(deck, { ...wish, curses: undefined }) > 0) return { kind: "noCurseFits" };
  const idOf = (stat: number) => deck.stats[stat].id;
  const { buffs, needed, leastRolls } = wish;
  const held = deck.heldBuffs.filter(({ stat }) => buffs.includes(idOf(stat)));
  if (countChance(deck, { buffs, needed }) > 0) {
    const low = held.find(({ stat, roll }) => roll < (leastRolls?.[idOf(stat)] ?? -Infinity));
    return low ? { kind: "heldRollTooLow", stat: idOf(low.stat) } : { kind: "rollTooHigh" };
  }
  const reachable = [...deck.buffs, ...held.map(({ stat }) => stat)].map(idOf);
  const absent = buffs.filter((id) => !reachable.includes(id));
  if (buffs.length - absent.length < neededOf(wish)) {
    const [stat] = absent;
    const isTheCurse = deck.heldCurse && idOf(deck.heldCurse.stat) === stat;
    return { kind: isTheCurse ? "lockedAsCurse" : "cannotRoll", stat };
  }
  const slots = deck.threeBuffs > 0 ? 3 : 2;
  return { kind: "tooManyBuffs", room: slots - deck.heldBuffs.length + held.length };
}

/** The chance that one reroll meets the wish. */
export function exactChance(deck: Deck, wish: Wish): Result<number, WishProblem> {
  const chance = countChance(deck, wish);
  return chance > 0 ? ok(Math.min(1, chance)) : failed(whyImpossible(deck, wish));
}

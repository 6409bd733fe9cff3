import type { SlotKind } from "#engine/model/catalogue/types.ts";
import type { Equipped } from "#engine/model/slots/slots.ts";
import { sum } from "#engine/shared/numbers.ts";

/** One way to use a choice: the mods, and what they add to the totals. */
export interface Option {
  mods: Equipped[];
  adds: Float64Array;
  /** The few totals that it changes. */
  changed: number[];
}

export function optionOf(mods: Equipped[], adds: Float64Array): Option {
  const changed: number[] = [];
  for (let total = 0; total < adds.length; total++) if (adds[total] !== 0) changed.push(total);
  return { mods, adds, changed };
}

/** The totals that matter and that one of these choices changes, in order. */
export function movedBy(choices: readonly Choice[], directions: readonly Direction[]): number[] {
  const isMoved = new Uint8Array(directions.length);
  for (const { options } of choices)
    for (const { changed } of options) for (const total of changed) isMoved[total] = 1;
  return [...directions.keys()].filter(
    (total) => isMoved[total] && directions[total] !== "ignored",
  );
}

/** Mods that constrain each other: a family, or the families of a set. A build takes one option or none. */
export interface Choice {
  /** The slots that it goes in. Exilus mods also go in ordinary ones. */
  kind: SlotKind;
  options: Option[];
}

/** How the score moves with one total, all else equal. */
export type Direction = "ignored" | "moreIsBetter" | "eitherWay";

/** The weights of a build's new mods may add up to `most`. */
export interface Limit {
  weigh(item: Equipped): number;
  most: number;
}

/** A build must have one of these mods. */
export const needOf = (isOne: (item: Equipped) => boolean): Limit => ({
  weigh: (item) => -Number(isOne(item)),
  most: -1,
});

/** A mod's drain depends on which slot's polarity it gets, so capacity is not a simple `Limit`. */
export interface Capacity {
  fits(mods: readonly Equipped[]): boolean;
  /** Looser limits, which every set of mods that fits stays within. */
  limits: Limit[];
  /** Whatever fits with `old` still fits with `fresh` instead. */
  canReplace(fresh: readonly Equipped[], old: readonly Equipped[]): boolean;
}

export type SlotCounts = Partial<Record<SlotKind, number>>;

/** A search that knows nothing of weapons or frames: pick options that fit the slots, for the best score. */
export interface Problem {
  slots: SlotCounts;
  /** The totals with no option taken. */
  base: Float64Array;
  choices: Choice[];
  limits: Limit[];
  capacity: Capacity | undefined;
  directions: Direction[];
  /** Totals with one theme feed the same factor of the score. This affects the search's speed only. */
  themeOf(total: number): string;
  /** Totals that must have one value, not a range, before `bound` works. */
  switches: number[];
  /** Zero or more, or `NO_BUILD`. A score that does not beat `floor` need not be exact. */
  score(totals: Float64Array, floor: number): number;
  /** Quicker and rougher, where `score` is slow. It compares only builds like the last that `score` was given. */
  sketch?: Problem["score"];
  /** Beats `floor` if the score of any totals between `low` and `high` does; the higher, the more promising. */
  bound(high: Float64Array, low: Float64Array, floor: number): number;
}

export interface Answer {
  options: Option[];
  score: number;
}

/** The score of totals that break a constraint. */
export const NO_BUILD = -1;

/** Scores closer than this, relatively, are equal: summing in another order moves the last digits. */
export const TOLERANCE = 1e-9;

/** Differences smaller than this are floating-point error. */
export const DUST = 1e-10;

export const beats = (score: number, best: number) => score > best + TOLERANCE * Math.abs(best);

/** Not `flatMap`, which takes several times as long in every search's inner loop. */
export function modsOf(options: readonly Option[]): Equipped[] {
  const all: Equipped[] = [];
  for (const { mods } of options) for (const item of mods) all.push(item);
  return all;
}

export const weightOf = ({ weigh }: Limit, mods: readonly Equipped[]) => sum(mods.map(weigh));

export function totalsWith(
  base: Float64Array,
  options: readonly Option[],
  totals: Float64Array = new Float64Array(base.length),
): Float64Array {
  totals.set(base);
  for (let next = 0; next < options.length; next++) {
    const { adds, changed } = options[next];
    for (let at = 0; at < changed.length; at++) totals[changed[at]] += adds[changed[at]];
  }
  return totals;
}

export function isAllowed({ limits, capacity }: Problem, options: readonly Option[]): boolean {
  const mods = modsOf(options);
  const keeps = (limit: Limit) => weightOf(limit, mods) <= limit.most;
  return (
    limits.every(keeps) && (!capacity || (capacity.limits.every(keeps) && capacity.fits(mods)))
  );
}

/** A range of builds: the lowest and the highest value of each total. */
export interface Box {
  low: Float64Array;
  high: Float64Array;
}

/** The box that holds every build of these choices. */
export function outermostBox(base: Float64Array, choices: readonly Choice[]): Box {
  const [low, high] = [base.slice(), base.slice()];
  for (const { options } of choices) {
    for (const total of new Set(options.flatMap(({ changed }) => changed))) {
      let [least, most] = [0, 0];
      for (const { adds } of options) {
        if (adds[total] < least) least = adds[total];
        if (adds[total] > most) most = adds[total];
      }
      low[total] += least;
      high[total] += most;
    }
  }
  return { low, high };
}

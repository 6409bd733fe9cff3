/**
 * A swap search for a copy with a fixed capacity. Auto-fill's scores each rank that it tries. This one
 * measures what each mod adds, takes that to grow evenly with the rank, and lets a knapsack choose.
 */

import { GROUP_OF } from "#engine/combat/hit/stat-groups.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { listedDrain } from "#engine/model/slots/drain.ts";
import { isLocked } from "#engine/model/slots/fittings.ts";
import type { OwnPolarities } from "#engine/model/slots/forma.ts";
import { type Equipped, isArcane } from "#engine/model/slots/slots.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { NO_BUILD } from "../search/problem.ts";
import { bestFirst } from "../weapon/scout.ts";
import { bestRungs, type Rung } from "./ranks.ts";
import { Room } from "./room.ts";
import { isEasyToSpare, SPARE_GAIN } from "./spares.ts";
import type { Workbench } from "./workbench.ts";
import { TIE, Worths, without } from "./worths.ts";

/** What the player has to build with. */
export interface Means {
  copy: OwnPolarities;
  /** The rank of each mod that they own. */
  ranks: ReadonlyMap<Mod, number>;
  /** The lower ranks that they can use too: a spare copy's, or those on the way up in a step. */
  lower: ReadonlyMap<Mod, readonly number[]>;
  /** Whether they would get spare copies of easy mods. */
  getsSpares?: true;
  /** Whether they would add as many Forma as a build needs. */
  takesForma?: true;
}

export interface Draft {
  mods: readonly Equipped[];
  score: number;
  /** The share of the score that one more point of capacity would add. */
  price: number;
}

export interface Effort {
  passes: number;
  /** How many mods a pass puts in. */
  tries: number;
}

const NO_DRAFT: Draft = { mods: [], score: NO_BUILD, price: 0 };

/** A smaller gain may be the model's own noise. */
const LEAST_SWAP = 1.004;
/** A set whose sketch falls short by less than this is still scored. */
const SKETCH_ERROR = 0.98;
/** And one that is guessed from its mods' shares, by less than this, is still sketched. */
const GUESS_ERROR = 0.9;
/** Of the mods that could make way for another, only the least missed are tried. */
const OUTS_TRIED = 3;
/** After its first pass, a search looks only at so many mods. */
const SHORTLIST = 16;
const NEARLY_FULL = 6;
/** Keeps a logarithm finite. */
const LEAST_SHARE = 1e-6;

const overlaps = (one: Mod, other: Mod) =>
  one.effects.some((own) =>
    other.effects.some(({ stat }) => GROUP_OF[stat] === GROUP_OF[own.stat]),
  );

export class Remodder {
  readonly bench: Workbench;
  readonly means: Means;
  readonly room: Room;
  private readonly worths: Worths;
  private readonly sketch = (mods: readonly Equipped[]) => this.bench.sketch(mods);

  constructor(bench: Workbench, means: Means, slopes = new Map<Mod, number>()) {
    const { weapon, slots } = bench.variant.build;
    this.bench = bench;
    this.means = means;
    this.worths = new Worths(bench, means.ranks, slopes);
    this.room = new Room(weapon, slots, means.copy, means.takesForma);
  }

  with(change: Partial<Means>): Remodder {
    return new Remodder(this.bench, { ...this.means, ...change }, this.worths.slopes);
  }

  /** At the rank owned, if the player may use it here. */
  itemOf(mod: Mod): Equipped | undefined {
    const rank = this.means.ranks.get(mod);
    const isShut = isArcane(mod.slot) && isLocked(mod.slot, this.means.copy.lacks ?? []);
    return rank === undefined || isShut || !this.bench.pool.has(mod)
      ? undefined
      : this.bench.at(mod, rank);
  }

  /** Whether the player has a copy at just this rank. */
  has({ mod, rank }: Equipped): boolean {
    const { ranks, lower } = this.means;
    return ranks.get(mod) === rank || (lower.get(mod)?.includes(rank) ?? false);
  }

  /** The best that is left of these mods, once those that the player lacks or that do not fit are out. */
  fitted(
    wanted: readonly Equipped[],
    { kept = [], keepsRanks }: { kept?: readonly Mod[]; keepsRanks?: boolean } = {},
  ): Draft {
    let mods = wanted.flatMap(({ mod, rank }) => {
      const item = this.itemOf(mod);
      return item && this.has({ mod, rank }) ? this.bench.at(mod, rank) : (item ?? []);
    });
    for (let outs = this.room.crowded(mods); outs.length > 0; outs = this.room.crowded(mods)) {
      const others = outs.filter(({ mod }) => !kept.includes(mod));
      const rests = (others.length > 0 ? others : outs).map((out) => without(mods, out));
      mods = bestOf(rests, this.sketch) ?? rests[0];
    }
    if (kept.length > 0) this.bench.rearrange(mods);
    const own = { mods, score: this.bench.score(mods), price: 0 };
    const fits = this.room.spare(mods) >= 0;
    if (fits && (keepsRanks || this.areAtTop(mods))) return own;
    const ranked = this.ranked(mods, this.worths.of(own.mods).shares, kept);
    const draft = ranked ? { ...ranked, score: this.bench.score(ranked.mods) } : NO_DRAFT;
    return fits && own.score > draft.score ? { ...own, price: draft.price } : draft;
  }

  private areAtTop(mods: readonly Equipped[]): boolean {
    return mods.every((item) => item === this.itemOf(item.mod));
  }

  /** The same mods at their best ranks. */
  tuned(draft: Draft): Draft {
    const { mods, score } = draft;
    if (score <= 0 || this.areAtTop(mods)) return draft;
    const next = this.ranked(mods, this.worths.of(draft.mods).shares);
    const nextScore = next ? this.bench.score(next.mods) : NO_BUILD;
    return next && nextScore > score ? { ...next, score: nextScore } : draft;
  }

  /** The best set with this mod in it, unless that clearly scores under `floor` times the draft. */
  inserted(draft: Draft, item: Equipped, floor = SKETCH_ERROR): Draft {
    const known = this.worths.of(draft.mods);
    const least = floor * known.whole;
    const mods = this.room.adding(draft.mods, item);
    const whole = this.sketch(mods);
    // A mod is mostly worth what it was before, unless the new one raises the same stat.
    const shares = mods.map((own) => {
      if (own === item && mods.length > draft.mods.length && whole > 0)
        return 1 - known.whole / whole;
      return own === item || overlaps(own.mod, item.mod)
        ? this.worths.shareOf(mods, own, whole)
        : known.shares[draft.mods.indexOf(own)];
    });
    this.worths.learnSlope(mods, item, whole, shares[mods.length - 1]);

    const crowded = this.room.crowded(mods);
    const isTight = this.room.spare(mods) < 0;
    // Where only capacity is short, a whole mod may be a better price than some ranks of each.
    const lossOf = (out: Equipped) =>
      shares[mods.indexOf(out)] / (crowded.length > 0 ? 1 : listedDrain(out));
    const outs = (
      crowded.length > 0 ? crowded : mods.filter((own) => isTight && listedDrain(own) > 0)
    )
      .filter((out) => out !== item)
      .sort((a, b) => lossOf(a) - lossOf(b))
      .slice(0, OUTS_TRIED)
      .map((out) => mods.indexOf(out));
    const fits = (crowded.length > 0 ? outs : [mods.length, ...outs]).flatMap((out) => {
      const rest = mods.toSpliced(out, 1);
      const fit =
        this.room.crowded(rest).length === 0 &&
        this.ranked(rest, shares.toSpliced(out, 1), [item.mod]);
      const isHopeful = fit && whole * (1 - (shares[out] ?? 0)) * fit.score >= GUESS_ERROR * least;
      return isHopeful ? { ...fit, score: this.sketch(fit.mods) } : [];
    });
    const [best] = fits.sort(bestFirst);
    if (!best || best.score < least) return NO_DRAFT;
    return { ...best, score: this.bench.score(best.mods) };
  }

  /** These mods by what each would add if there were a slot, less the worth of its drain. The best come first. */
  promising(draft: Draft, mods: Iterable<Mod>): { item: Equipped; score: number }[] {
    const now = this.worths.of(draft.mods).whole;
    const found = [];
    for (const mod of mods) {
      const item = this.itemOf(mod);
      if (!item || draft.mods.includes(item)) continue;
      const next = this.room.adding(draft.mods, item);
      const gain = now > 0 ? this.sketch(next) / now - 1 : this.sketch(next);
      const replaced = draft.mods.find((own) => !next.includes(own));
      const drain = listedDrain(item) - (replaced ? listedDrain(replaced) : 0);
      const score = gain - (draft.price * drain) / 2;
      if (Math.max(gain, score) > LEAST_SWAP - 1) found.push({ item, score });
    }
    return found.sort(bestFirst);
  }

  /** Swaps these mods in for as long as that helps. */
  improved(start: Draft, mods: readonly Mod[], { passes, tries }: Effort): Draft {
    let best = start;
    let tried = mods;
    for (let pass = 0, before: Draft | undefined; pass < passes && best !== before; pass++) {
      before = best;
      const held = new Set(best.mods.map(({ mod }) => mod));
      const ranked = this.promising(
        best,
        tried.filter((mod) => !held.has(mod)),
      );
      // What a mod adds to a half-empty build says little of its place in a full one.
      if (held.size >= NEARLY_FULL)
        tried = [...held, ...ranked.slice(0, SHORTLIST).map(({ item }) => item.mod)];
      const hasRoom = ({ item }: (typeof ranked)[number]) =>
        this.room.crowded(this.room.adding(best.mods, item)).length === 0;
      const spare = ranked.slice(tries).filter(hasRoom).slice(0, tries);
      for (const { item } of [...ranked.slice(0, tries), ...spare]) {
        const next = this.inserted(best, item);
        const isSwap = next.mods.length <= best.mods.length;
        if (next.score > best.score * (isSwap ? LEAST_SWAP : 1)) best = next;
      }
      if (best === before) best = this.withTwin(best, mods);
    }
    return best;
  }

  /** More of an element can hurt, so a mod that brings one may gain only in place of the one that does now. */
  private withTwin(draft: Draft, mods: readonly Mod[]): Draft {
    if (draft.score <= 0) return draft;
    const { elementsOf } = this.bench.variant.table;
    const elementOf = (item: Equipped) => elementsOf(item)[0];
    const others = mods
      .flatMap((mod) => this.itemOf(mod) ?? [])
      .filter((item) => elementOf(item) !== undefined);
    const least = LEAST_SWAP * this.worths.of(draft.mods).whole;
    const swaps = draft.mods.flatMap((out) =>
      others
        .filter((item) => item.mod !== out.mod && elementOf(item) === elementOf(out))
        .map((item) => this.room.adding(without(draft.mods, out), item))
        .filter((own) => this.room.spare(own) >= 0)
        .map((own) => ({ mods: own, score: this.sketch(own) })),
    );
    const [best] = swaps.sort(bestFirst);
    const next = best?.score > least ? this.fitted(best.mods, { keepsRanks: true }) : draft;
    return next.score > LEAST_SWAP * draft.score ? next : draft;
  }

  /** The best ranks that fit. Its score is the expected factor on that of `mods`. */
  private ranked(
    mods: readonly Equipped[],
    shares: readonly number[],
    kept: readonly Mod[] = [],
  ): Draft | undefined {
    const ladders = mods.map((item, at) =>
      this.ladderOf(item, shares[at], !kept.includes(item.mod)),
    );
    // Which mods deserve the matching polarities depends on their ranks, so both ends are tried.
    const tops = ladders.map(([{ item }]) => item as Equipped);
    const fits = (this.room.spare(tops) < 0 ? [tops, mods] : [tops]).flatMap((placed) => {
      const { matches, capacity } = this.room.place(placed);
      return bestRungs(ladders, matches, capacity) ?? [];
    });
    const best = bestOf(fits, ({ value }) => value);
    return best && { mods: best.mods, score: Math.exp(best.value), price: best.price };
  }

  private ladderOf({ mod, rank }: Equipped, share: number, mayGo: boolean): Rung[] {
    const top = this.means.ranks.get(mod) ?? rank;
    const perRank = (Math.max(0, share) * (this.worths.slopes.get(mod) ?? 1)) / (rank + 1);
    const worthOf = (factor: number) => Math.log(Math.max(LEAST_SHARE, factor));
    const rungs: Rung[] = [];
    const maySpare = this.means.getsSpares && isEasyToSpare(mod);
    const lower = this.means.lower.get(mod);
    for (let own = top; own >= (maySpare || lower ? 0 : top); own--) {
      const isHad = own === top || lower?.includes(own);
      if (!isHad && !maySpare) continue;
      const factor = (1 + perRank * (own - rank)) / (isHad ? 1 : SPARE_GAIN);
      rungs.push({ item: this.bench.at(mod, own), value: worthOf(factor) });
    }
    if (mayGo) rungs.push({ item: null, value: worthOf(1 - share) + TIE / 2 });
    return rungs;
  }
}

/**
 * Finds good builds among all variants of a weapon, using the steady-state model. It changes one
 * choice at a time and starts from the best build's mods, so each variant costs only a few swaps.
 */

import type { ElementOrder } from "#engine/combat/hit/elements.ts";
import { hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { hostRefusal } from "#engine/model/slots/fit.ts";
import { type Equipped, equippedIn, isArcane } from "#engine/model/slots/slots.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { withoutDominated } from "../search/dominance.ts";
import { crowded, InsertionSearch, type Shortcuts } from "../search/insertion-search.ts";
import {
  type Answer,
  beats,
  isAllowed,
  modsOf,
  NO_BUILD,
  type Option,
  totalsWith,
} from "../search/problem.ts";
import type { Question } from "../search/question.ts";
import type { Solvable } from "../search/tasks.ts";
import { LOCKS } from "./problem/directions.ts";
import type { GoalScorer } from "./problem/goal-scorers.ts";
import { optionsBringing, pairingFor } from "./problem/pairing.ts";
import { weaponProblem } from "./problem/problem.ts";
import { goalScorerOf, ordersOf } from "./problem/problems.ts";
import { isOwnArcane } from "./problem/question.ts";
import {
  isAllowedVariant,
  leaveEmpty,
  type Variant,
  type Variation,
  variantOf,
  variationsOf,
} from "./problem/variants.ts";

/** Names a variant: the edit chosen from each variation, then 1 or 0 for each locking mod that is allowed or not. */
type Picks = readonly number[];

export interface Candidate extends Answer {
  picks: Picks;
  /** A function, because placing mods in slots is slow and few candidates need it. */
  build(): WeaponBuild;
}

/** One variant, set up for searching. */
interface VariantSearch {
  picks: Picks;
  variant: Variant;
  scorer: GoalScorer;
  whole: Solvable<WeaponBuild>;
  search: InsertionSearch;
}

/** In a fight, a build under this share of the leader after one pass of swaps is given up. */
const HOPELESS = 0.85;

export const bestFirst = (a: { score: number }, b: { score: number }) => b.score - a.score;

const choicesMadeIn = ({ mode, perks, bonusElement, style, slots }: WeaponBuild) =>
  [mode.id, perks, bonusElement?.type, style, slots.map((item) => item?.mod.key)].join();

/** Drops useless options. A Forma budget makes every rank an option, too many to compare in pairs. */
const trimmed = (problem: Solvable<WeaponBuild>) => ({
  ...problem,
  choices: withoutDominated(problem, problem.capacity !== undefined),
});

/** The problem's options for these mods. Mods that it lacks are skipped. */
function optionsFor({ choices }: Solvable<WeaponBuild>, mods: readonly Equipped[]): Option[] {
  const isHeld = ({ mod, rank }: Equipped) =>
    mods.some((item) => item.mod.key === mod.key && item.rank === rank);
  return choices.flatMap(
    ({ options }) =>
      bestOf(
        options.filter((option) => option.mods.every(isHeld)),
        (option) => option.mods.length,
      ) ?? [],
  );
}

export class Scout {
  private readonly question: Question;
  private readonly variations: Variation[];
  /** Mods that lock multishot or fire rate. They make others useless, so one swap never reaches their best builds. */
  private readonly locking: Equipped[];
  private readonly ways: number[];
  private readonly searches = new Map<string, VariantSearch | undefined>();
  /** By way of fighting, what each mod has added so far. */
  private readonly gains = new Map<string, Map<string, number>>();

  constructor(question: Question) {
    this.question = question;
    this.variations = variationsOf(question);
    this.locking = question.owned.filter(({ mod }) =>
      mod.effects.some(({ stat }) => LOCKS.includes(stat)),
    );
    this.ways = [...this.variations.map(({ length }) => length), ...this.locking.map(() => 2)];
  }

  /** A first build, in the likeliest variant that the pinned mods allow. */
  start(): Candidate[] {
    const likeliest = this.ways.map(() => 0);
    const picks = [likeliest, ...this.picksNear(likeliest)].find((own) => this.searchOf(own));
    const searched = picks && this.searchOf(picks);
    if (!searched) return [];
    // Adding one mod at a time seldom finds a combined element, as its first half may do little.
    const pair = ordersOf(searched.variant).find(({ length }) => length === 2);
    const paired = pair ? this.paired(searched, pair, []) : [];
    return paired.length > 0 ? paired : this.improved(searched.picks, []);
  }

  /** Improves a build that was found for a similar question. */
  near(build: WeaponBuild): Candidate[] {
    const made = choicesMadeIn(build);
    const picks = this.variations.map((edits) =>
      Math.max(
        0,
        edits.findIndex((edit) => choicesMadeIn(edit(build)) === made && edit !== leaveEmpty),
      ),
    );
    const mods = equippedIn(build.slots);
    const locks = this.locking.map(({ mod }) =>
      Number(mods.some((own) => own.mod.key === mod.key)),
    );
    return this.improved([...picks, ...locks], mods);
  }

  /** The best build near the leader in each variant that differs from it in one choice. */
  otherVariants(leader: Candidate): Candidate[] {
    const mods = modsOf(leader.options);
    return this.picksNear(leader.picks).flatMap((other) => this.improved(other, mods, leader));
  }

  /** The same build after a search with no shortcuts. */
  polished({ picks, options }: Candidate): Candidate[] {
    return this.improved(picks, modsOf(options));
  }

  /** The best build near the leader with each arcane, since an arcane changes which mods are needed. */
  otherArcanes(leader: Candidate): Candidate[] {
    const { picks, options } = leader;
    const searched = this.searchOf(picks);
    if (!searched) return [];
    const { whole } = searched;
    return whole.choices
      .filter(({ kind }) => isArcane(kind) && !isOwnArcane(kind))
      .flatMap((arcane) => {
        const choices = whole.choices.filter((own) => own === arcane || own.kind !== arcane.kind);
        const problem = { ...whole, choices };
        return this.candidateOf(
          picks,
          problem,
          new InsertionSearch(problem).from(
            [
              ...arcane.options.slice(0, 1),
              ...optionsFor(
                { ...problem, choices: choices.filter((own) => own !== arcane) },
                modsOf(options),
              ),
            ],
            this.shortcuts(searched, leader),
          ),
        );
      });
  }

  /** The best build for each way to pair the elements, in the leader's variant. */
  otherElements(leader?: Candidate): Candidate[] {
    const searched = this.searchOf(leader?.picks ?? this.ways.map(() => 0));
    if (!searched) return [];
    const mods = modsOf(leader?.options ?? []);
    return ordersOf(searched.variant).flatMap((order) =>
      this.paired(searched, order, mods, leader),
    );
  }

  /** Builds one choice away and up to `count` one swap away, that score at least `share` of the leader. The best come first. */
  neighbours(leader: Candidate, share: number, count: number): Candidate[] {
    const floor = share * leader.score;
    const mods = modsOf(leader.options);
    const own = this.searchOf(leader.picks);
    const swapped = own
      ? own.search
          .neighbours(optionsFor(own.whole, mods), count)
          .filter(({ score }) => score >= floor)
          .map((answer) => ({ searched: own, answer }))
      : [];
    const varied = this.picksNear(leader.picks).flatMap((picks) => {
      const searched = this.searchOf(picks);
      if (!searched) return [];
      const options = optionsFor(searched.whole, mods);
      // The variant may have taken a slot that one of the leader's mods was in.
      if (crowded(searched.whole, options).length > 0) return [];
      const score = searched.whole.score(totalsWith(searched.whole.base, options), NO_BUILD);
      return score >= floor ? { searched, answer: { options, score } } : [];
    });
    return [...swapped, ...varied]
      .filter(({ searched, answer }) => isAllowed(searched.whole, answer.options))
      .flatMap(({ searched, answer }) => this.candidateOf(searched.picks, searched.whole, answer))
      .sort(bestFirst);
  }

  /** Only a fight is slow enough to need them. */
  private shortcuts({ variant: { build } }: VariantSearch, leader?: Candidate): Shortcuts {
    if (!leader || build.scenario.goal !== "kill") return {};
    const way = `${build.mode.id} ${build.style}`;
    const gains = this.gains.get(way) ?? new Map<string, number>();
    this.gains.set(way, gains);
    return { gains, hopeless: HOPELESS * leader.score };
  }

  private improved(picks: Picks, mods: readonly Equipped[], leader?: Candidate): Candidate[] {
    const searched = this.searchOf(picks);
    if (!searched) return [];
    const { whole, search } = searched;
    return this.candidateOf(
      picks,
      whole,
      search.from(optionsFor(whole, [...mods, ...this.locking]), this.shortcuts(searched, leader)),
    );
  }

  private paired(
    searched: VariantSearch,
    order: ElementOrder,
    mods: Equipped[],
    leader?: Candidate,
  ) {
    const { picks, variant, scorer } = searched;
    const { elementsOf } = variant.table;
    const pairing = pairingFor(variant.table, order);
    const problem = trimmed(weaponProblem(variant, {}, scorer, pairing));
    const held = optionsFor(problem, mods);
    const brought = [...modsOf(held).flatMap(elementsOf), ...variant.table.layout.flat()];
    const missing = order.filter((element) => !brought.includes(element));
    const lacking = optionsBringing(variant.table, problem.choices, missing);
    return this.candidateOf(
      picks,
      problem,
      new InsertionSearch(problem).from([...held, ...lacking], this.shortcuts(searched, leader)),
    );
  }

  private candidateOf(picks: Picks, problem: Solvable<WeaponBuild>, answer: Answer): Candidate[] {
    if (!beats(answer.score, NO_BUILD)) return [];
    let build: WeaponBuild | undefined;
    return [{ ...answer, picks, build: () => (build ??= problem.buildOf(answer.options)) }];
  }

  private picksNear(picks: Picks): Picks[] {
    return this.ways.flatMap((length, at) =>
      Array.from({ length }, (_, pick) => picks.with(at, pick)).toSpliced(picks[at], 1),
    );
  }

  private searchOf(picks: Picks): VariantSearch | undefined {
    const key = picks.join();
    if (!this.searches.has(key)) this.searches.set(key, this.newSearch(picks));
    return this.searches.get(key);
  }

  private newSearch(picks: Picks): VariantSearch | undefined {
    const { question, variations, locking } = this;
    const build = variations.reduce((own, edits, at) => edits[picks[at]](own), question.build);
    const isIn = (at: number) => picks[variations.length + at] === 1;
    const [allowed, barred] = [true, false].map((wanted) =>
      locking.filter((_, at) => isIn(at) === wanted),
    );
    if (!isAllowedVariant(build) || allowed.some(({ mod }) => hostRefusal(hostOf(build), mod)))
      return undefined;
    const owned = question.owned.filter((item) => !barred.includes(item));
    const variant = variantOf({ build, owned }, {});
    const scorer = goalScorerOf(variant);
    const whole = trimmed(weaponProblem(variant, {}, scorer));
    return { picks, variant, scorer, whole, search: new InsertionSearch(whole) };
  }
}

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
/** An arcane or a pairing under this share is not tried again. */
const LOST = 0.5;
/** Of the choices that change the score by so much, so many get other mods too. */
const TELLING_CHANGE = 0.03;
const VARIANTS_SEARCHED = 5;

const wayOf = ({ variant: { build } }: VariantSearch) => `${build.mode.id} ${build.style}`;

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
  /** The keys of arcanes that the simulation found much weaker than the model did. Searches no longer add them. */
  readonly overrated = new Set<string>();
  private readonly question: Question;
  private readonly variations: Variation[];
  /** Mods that lock multishot or fire rate. They make others useless, so one swap never reaches their best builds. */
  private readonly locking: Equipped[];
  private readonly ways: number[];
  private readonly searches = new Map<string, VariantSearch | undefined>();
  private readonly lost = new Set<string>();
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
    const own = this.searchOf(leader.picks);
    const search = (picks: Picks) => this.improved(picks, mods, leader);
    if (!own || !this.isTimed) return this.picksNear(leader.picks).flatMap(search);

    // A fight is slow to search, so a choice that keeps the way of fighting is first tried with the same mods.
    const kept: Candidate[] = [];
    const searched = this.picksNear(leader.picks).flatMap((picks) => {
      const other = this.searchOf(picks);
      const isAlike =
        other && wayOf(other) === wayOf(own) && !this.locksDiffer(picks, leader.picks);
      const same = isAlike ? this.withSameMods(picks, mods) : [];
      kept.push(...same);
      return same.length > 0 ? [] : search(picks);
    });
    const changed = kept
      .filter(({ score }) => Math.abs(score / leader.score - 1) > TELLING_CHANGE)
      .sort(bestFirst)
      .slice(0, VARIANTS_SEARCHED);
    return [...searched, ...kept, ...changed.flatMap(({ picks }) => search(picks))];
  }

  /** The best build near this one, with every mod ranked. */
  polished({ picks, options }: Candidate): Candidate[] {
    const searched = this.searchOf(picks);
    if (!searched) return [];
    const { whole, search } = searched;
    const answer = search.from(optionsFor(whole, modsOf(options)), { barred: this.overrated });
    return this.candidateOf(picks, whole, answer);
  }

  /** The best build near `from` with each arcane, since an arcane changes which mods are needed. */
  otherArcanes(from: Candidate, leader = from): Candidate[] {
    const { picks, options } = from;
    const searched = this.searchOf(picks);
    if (!searched) return [];
    const { whole } = searched;
    return whole.choices
      .filter(({ kind }) => isArcane(kind) && !isOwnArcane(kind))
      .flatMap((arcane) => {
        const [option] = arcane.options;
        const { key } = option.mods[0].mod;
        if (this.overrated.has(key)) return [];
        const others = whole.choices.filter(({ kind }) => kind !== arcane.kind);
        const problem = { ...whole, choices: [...others, arcane] };
        const start = [option, ...optionsFor({ ...whole, choices: others }, modsOf(options))];
        return this.unlessLost(searched, key, from, () =>
          this.candidateOf(
            picks,
            problem,
            new InsertionSearch(problem).from(start, this.shortcuts(searched, leader)),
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
      this.unlessLost(searched, order, leader, () => this.paired(searched, order, mods, leader)),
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
          .flatMap((answer) => this.candidateOf(own.picks, own.whole, answer))
      : [];
    const varied = this.picksNear(leader.picks).flatMap((picks) => this.withSameMods(picks, mods));
    return [...swapped, ...varied].filter(({ score }) => score >= floor).sort(bestFirst);
  }

  private get isTimed(): boolean {
    return this.question.build.scenario.goal === "kill";
  }

  private locksDiffer(one: Picks, other: Picks): boolean {
    return one.some((pick, at) => at >= this.variations.length && pick !== other[at]);
  }

  private withSameMods(picks: Picks, mods: readonly Equipped[]): Candidate[] {
    const whole = this.searchOf(picks)?.whole;
    if (!whole) return [];
    const options = optionsFor(whole, mods);
    // The variant may have taken a slot that one of the mods was in.
    if (crowded(whole, options).length > 0 || !isAllowed(whole, options)) return [];
    const score = whole.score(totalsWith(whole.base, options), NO_BUILD);
    return this.candidateOf(picks, whole, { options, score });
  }

  /** Runs a search, unless it fell far behind an earlier leader that fought the same way. */
  private unlessLost(
    searched: VariantSearch,
    what: unknown,
    leader: Candidate | undefined,
    search: () => Candidate[],
  ): Candidate[] {
    const key = `${wayOf(searched)} ${what}`;
    if (this.lost.has(key)) return [];
    const found = search();
    if (leader && this.isTimed && found.every(({ score }) => score < LOST * leader.score))
      this.lost.add(key);
    return found;
  }

  /** Only a fight is slow enough to need them. */
  private shortcuts(searched: VariantSearch, leader?: Candidate): Shortcuts {
    if (!leader || !this.isTimed) return {};
    const way = wayOf(searched);
    const gains = this.gains.get(way) ?? new Map<string, number>();
    this.gains.set(way, gains);
    return { gains, barred: this.overrated, hopeless: HOPELESS * leader.score };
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

/**
 * Finds good builds among all variants of a weapon, using the steady-state model. It changes one
 * choice at a time and starts from the best build's mods, so each variant costs only a few swaps.
 */

import { elementsIn } from "#engine/combat/figures/elements-dealt.ts";
import type { ElementOrder } from "#engine/combat/hit/elements.ts";
import { damageGoalOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { DamageType } from "#engine/model/effects/damage-types.ts";
import { type Equipped, equippedIn, isArcane } from "#engine/model/slots/slots.ts";
import { remembered } from "#engine/shared/remembered.ts";
import { InsertionSearch, type Shortcuts } from "../search/insertion-search.ts";
import { oneAtATime } from "../search/local-search.ts";
import { crowded } from "../search/moves.ts";
import { type Answer, beats, isAllowed, modsOf, NO_BUILD, totalsWith } from "../search/problem.ts";
import type { Question } from "../search/question.ts";
import type { Solvable } from "../search/tasks.ts";
import { damageScorer } from "./problem/goal-scorers.ts";
import { optionsBringing, pairingFor } from "./problem/pairing.ts";
import { weaponProblem } from "./problem/problem.ts";
import { ordersOf } from "./problem/problems.ts";
import { isOwnArcane } from "./problem/question.ts";
import type { Picks } from "./problem/variants.ts";
import {
  optionsFor,
  startsCausing,
  trimmed,
  type VariantSearch,
  VariantSearches,
} from "./variant-searches.ts";

export interface Candidate extends Answer {
  picks: Picks;
  /** Names its mode and play style. */
  way: string;
  /** A function, because placing mods in slots is slow and few candidates need it. */
  build(): WeaponBuild;
  elements(): DamageType[];
}

/** In a fight, a build under this share of the leader after one pass of swaps is given up. */
const HOPELESS = 0.8;
/** An arcane or a pairing under this share is not tried again. */
const LOST = 0.4;
/** Of the choices that change the score by so much, so many get other mods too. */
const TELLING_CHANGE = 0.03;
const VARIANTS_SEARCHED = 5;
/** A smaller one may be the model's own noise. */
const LEAST_GAIN = 1.005;

const wayOf = ({ variant: { build } }: VariantSearch) => `${build.mode.id} ${build.style}`;

export const bestFirst = (a: { score: number }, b: { score: number }) => b.score - a.score;

export class Scout {
  /** The keys of arcanes that the simulation found much weaker than the model did. Searches no longer add them. */
  readonly overrated = new Set<string>();
  private readonly variants: VariantSearches;
  private readonly isTimed: boolean;
  private readonly lost = new Set<string>();
  /** By way of fighting, what each mod has added so far. */
  private readonly gains = new Map<string, Map<string, number>>();

  constructor(question: Question) {
    this.variants = new VariantSearches(question);
    this.isTimed = question.build.scenario.goal === "kill";
  }

  /** Something to show at once: mods added one at a time, for the damage on paper. */
  onPaper(): WeaponBuild | undefined {
    const variant = this.variants.first?.variant;
    if (!variant) return undefined;
    const scorer = damageScorer(variant.table, damageGoalOf(variant.build));
    const problem = trimmed(weaponProblem(variant, {}, scorer));
    const { options, score } = oneAtATime(problem);
    return score > 0 ? problem.buildOf(options) : undefined;
  }

  /** A first build by the goal itself. */
  start(): Candidate[] {
    const searched = this.variants.first;
    if (!searched) return [];
    // Adding one mod at a time seldom finds a combined element, as its first half may do little.
    const pair = ordersOf(searched.variant).find(({ length }) => length === 2);
    const paired = pair ? this.paired(searched, pair, [], {}) : [];
    return paired.length > 0 ? paired : this.improved(searched.picks, []);
  }

  /** Improves a build that was found for a similar question. */
  near(build: WeaponBuild): Candidate[] {
    return this.improved(this.variants.picksOf(build), equippedIn(build.slots));
  }

  /** Makes each choice in turn the best for the same mods. */
  retuned(leader: Candidate): Candidate[] {
    const mods = modsOf(leader.options);
    let best = leader;
    for (const at of leader.picks.keys()) {
      const others = this.variants
        .picksNear(best.picks)
        .filter((picks) => picks[at] !== best.picks[at]);
      for (const own of others.flatMap((picks) => this.withSameMods(picks, mods)))
        if (own.score > LEAST_GAIN * best.score) best = own;
    }
    return best === leader ? [] : this.polished(best);
  }

  /** The best build near the leader in each variant that differs from it in one choice. */
  otherVariants(leader: Candidate): Candidate[] {
    const mods = modsOf(leader.options);
    const own = this.variants.searchOf(leader.picks);
    const search = (picks: Picks, share = HOPELESS) => this.improved(picks, mods, leader, share);
    if (!own || !this.isTimed)
      return this.variants.picksNear(leader.picks).flatMap((picks) => search(picks));

    // A fight is slow to search, so a choice that keeps the way of fighting is first tried with the same mods.
    // Another way needs other mods altogether, and so is never given up early.
    const kept: Candidate[] = [];
    const searched = this.variants.picksNear(leader.picks).flatMap((picks) => {
      const other = this.variants.searchOf(picks);
      const isAlike =
        other && wayOf(other) === wayOf(own) && !this.variants.locksDiffer(picks, leader.picks);
      const same = isAlike ? this.withSameMods(picks, mods) : [];
      kept.push(...same);
      return same.length > 0 ? [] : search(picks, isAlike ? HOPELESS : 0);
    });
    const changed = kept
      .filter(({ score }) => Math.abs(score / leader.score - 1) > TELLING_CHANGE)
      .sort(bestFirst)
      .slice(0, VARIANTS_SEARCHED);
    return [...searched, ...kept, ...changed.flatMap(({ picks }) => search(picks))];
  }

  /** The best build near this one, with every mod ranked. */
  polished({ picks, options }: Candidate): Candidate[] {
    const searched = this.variants.searchOf(picks);
    if (!searched) return [];
    const { whole, search } = searched;
    const answer = search.from(optionsFor(whole, modsOf(options)), { barred: this.overrated });
    return this.candidateOf(picks, whole, answer);
  }

  /** The best build near `from` with each arcane, since an arcane changes which mods are needed. */
  otherArcanes(from: Candidate, leader = from): Candidate[] {
    const { options } = from;
    const picks = this.variants.withSlotsOpen(from.picks);
    const searched = this.variants.searchOf(picks);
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
        const held = [option, ...optionsFor({ ...whole, choices: others }, modsOf(options))];
        return this.unlessLost(searched, key, from, () => {
          const search = new InsertionSearch(problem);
          const starts = [held, ...startsCausing(searched, held)];
          const start = starts.length > 1 ? search.bestFitted(starts, option) : held;
          return this.candidateOf(
            picks,
            problem,
            search.from(start, this.shortcuts(searched, leader)),
          );
        });
      });
  }

  /** The best build for each way to pair the elements, in the leader's variant. */
  otherElements(leader?: Candidate): Candidate[] {
    const searched = this.variants.searchOf(leader?.picks ?? this.variants.likeliest);
    if (!searched) return [];
    const mods = modsOf(leader?.options ?? []);
    return ordersOf(searched.variant).flatMap((order) =>
      this.unlessLost(searched, order, leader, () =>
        this.paired(searched, order, mods, this.shortcuts(searched, leader)),
      ),
    );
  }

  /** Builds one choice away and up to `count` one swap away, that score at least `share` of the leader. The best come first. */
  neighbours(leader: Candidate, share: number, count: number): Candidate[] {
    const floor = share * leader.score;
    const mods = modsOf(leader.options);
    const own = this.variants.searchOf(leader.picks);
    const swapped = own
      ? own.search
          .neighbours(optionsFor(own.whole, mods), count)
          .flatMap((answer) => this.candidateOf(own.picks, own.whole, answer))
      : [];
    const varied = this.variants
      .picksNear(leader.picks)
      .flatMap((picks) => this.withSameMods(picks, mods));
    return [...swapped, ...varied].filter(({ score }) => score >= floor).sort(bestFirst);
  }

  /** `own` with the leader's stance, perks and the like, where the model sees no loss: the simulation may have seen a gain. */
  alignedWith(leader: Candidate, own: Candidate): Candidate {
    if (own.way !== leader.way || `${own.picks}` === `${leader.picks}`) return own;
    const [aligned] = this.withSameMods(leader.picks, modsOf(own.options));
    const isAlike =
      aligned?.score * (1 + TELLING_CHANGE) > own.score &&
      `${aligned.elements()}` === `${own.elements()}`;
    return isAlike ? aligned : own;
  }

  private withSameMods(picks: Picks, mods: readonly Equipped[]): Candidate[] {
    const whole = this.variants.searchOf(picks)?.whole;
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
  private shortcuts(searched: VariantSearch, leader?: Candidate, share = HOPELESS): Shortcuts {
    if (!leader || !this.isTimed) return {};
    const way = wayOf(searched);
    const gains = this.gains.get(way) ?? new Map<string, number>();
    this.gains.set(way, gains);
    return { gains, barred: this.overrated, hopeless: share * leader.score };
  }

  private improved(
    picks: Picks,
    mods: readonly Equipped[],
    leader?: Candidate,
    share = HOPELESS,
  ): Candidate[] {
    const searched = this.variants.searchOf(picks);
    if (!searched) return [];
    const { whole, search } = searched;
    return this.candidateOf(
      picks,
      whole,
      search.from(
        optionsFor(whole, [...mods, ...this.variants.locking]),
        this.shortcuts(searched, leader, share),
      ),
    );
  }

  private paired(
    searched: VariantSearch,
    order: ElementOrder,
    mods: Equipped[],
    shortcuts: Shortcuts,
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
      new InsertionSearch(problem).from([...held, ...lacking], shortcuts),
    );
  }

  private candidateOf(picks: Picks, problem: Solvable<WeaponBuild>, answer: Answer): Candidate[] {
    if (!beats(answer.score, NO_BUILD)) return [];
    const build = remembered<void, WeaponBuild>(() => problem.buildOf(answer.options));
    const elements = remembered<void, DamageType[]>(() => elementsIn(build()));
    const way = wayOf(this.variants.searchOf(picks) as VariantSearch);
    return [{ ...answer, picks, way, build, elements }];
  }
}

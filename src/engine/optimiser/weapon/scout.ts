/**
 * Looks for good builds among all variants of a weapon, by the steady-state model. It changes one
 * choice at a time and starts from the leader's mods, so a variant costs a few swaps, not a search.
 */

import type { ElementOrder } from "#engine/combat/hit/elements.ts";
import { hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { hostRefusal } from "#engine/model/slots/fit.ts";
import { type Equipped, equippedIn, isArcane } from "#engine/model/slots/slots.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { withoutDominated } from "../search/dominance.ts";
import { crowded, InsertionSearch } from "../search/insertion-search.ts";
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
import { LOCKS } from "./directions.ts";
import { roughKillObjective } from "./kill-objective.ts";
import type { Objective } from "./objectives.ts";
import { pairingFor } from "./pairing.ts";
import { weaponProblem } from "./problem.ts";
import { duelsOf, objectiveOf, ordersOf } from "./problems.ts";
import { isOwnArcane } from "./question.ts";
import {
  isAllowedVariant,
  leaveEmpty,
  type Variant,
  type Variation,
  variantOf,
  variationsOf,
} from "./variants.ts";

/** For each variation, the position of the way taken; then for each locking mod, 1 where it is let in. */
type Picks = readonly number[];

export interface Candidate extends Answer {
  picks: Picks;
  /** Seating the mods is slow, and few candidates need it. */
  build(): WeaponBuild;
}

interface Ground {
  picks: Picks;
  variant: Variant;
  objective: Objective;
  whole: Solvable<WeaponBuild>;
  search: InsertionSearch;
}

export const bestFirst = (a: { score: number }, b: { score: number }) => b.score - a.score;

const choicesMadeIn = ({ mode, perks, bonusElement, slots }: WeaponBuild) =>
  [mode.id, perks, bonusElement?.type, slots.map((item) => item?.mod.key)].join();

/** Under a budget every rank is an option, and comparing each pair costs more than it saves. */
const trimmed = (problem: Solvable<WeaponBuild>) => ({
  ...problem,
  choices: withoutDominated(problem, problem.capacity !== undefined),
});

/** The options that hold these mods, as far as the problem has them. */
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
  /** Such a mod makes others useless, so no single swap leads into its builds or out of them. */
  private readonly locking: Equipped[];
  private readonly ways: number[];
  private readonly grounds = new Map<string, Ground | undefined>();

  constructor(question: Question) {
    this.question = question;
    this.variations = variationsOf(question);
    this.locking = question.owned.filter(({ mod }) =>
      mod.effects.some(({ stat }) => LOCKS.includes(stat)),
    );
    this.ways = [...this.variations.map(({ length }) => length), ...this.locking.map(() => 2)];
  }

  /** In the likeliest variant that the pinned mods allow. */
  start(): Candidate[] {
    const likeliest = this.ways.map(() => 0);
    const picks = [likeliest, ...this.picksNear(likeliest)].find((own) => this.groundOf(own));
    const ground = picks && this.groundOf(picks);
    if (!ground) return [];
    // One mod at a time seldom gets to a pair of elements, whose first half may do little alone.
    const pair = ordersOf(ground.variant).find(({ length }) => length === 2);
    const paired = pair ? this.paired(ground, pair, []) : [];
    return paired.length > 0 ? paired : this.improved(ground.picks, []);
  }

  /** The best build near one that answers the same question. */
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
  otherVariants({ picks, options }: Candidate): Candidate[] {
    return this.picksNear(picks).flatMap((other) => this.improved(other, modsOf(options)));
  }

  /** The best build near the leader with each arcane, since an arcane changes which mods are needed. */
  otherArcanes({ picks, options }: Candidate): Candidate[] {
    const whole = this.groundOf(picks)?.whole;
    if (!whole) return [];
    return whole.choices
      .filter(({ kind }) => isArcane(kind) && !isOwnArcane(kind))
      .flatMap((arcane) => {
        const choices = whole.choices.filter((own) => own === arcane || own.kind !== arcane.kind);
        const problem = { ...whole, choices };
        return this.candidateOf(
          picks,
          problem,
          new InsertionSearch(problem).from(optionsFor(problem, modsOf(options))),
        );
      });
  }

  /** The best build for each way to pair the elements, in the leader's variant. */
  otherElements(leader?: Candidate): Candidate[] {
    const ground = this.groundOf(leader?.picks ?? this.ways.map(() => 0));
    if (!ground) return [];
    const mods = modsOf(leader?.options ?? []);
    return ordersOf(ground.variant).flatMap((order) => this.paired(ground, order, mods));
  }

  /** Builds one swap or one choice away that score at least `share` of the leader, the best first. */
  neighbours(leader: Candidate, share: number): Candidate[] {
    const floor = share * leader.score;
    const mods = modsOf(leader.options);
    const own = this.groundOf(leader.picks);
    const swapped = own
      ? own.search
          .neighbours(optionsFor(own.whole, mods), floor)
          .map((answer) => ({ ground: own, answer }))
      : [];
    const varied = this.picksNear(leader.picks).flatMap((picks) => {
      const ground = this.groundOf(picks);
      if (!ground) return [];
      const options = optionsFor(ground.whole, mods);
      // The variant may have taken a slot that one of the leader's mods was in.
      if (crowded(ground.whole, options).length > 0) return [];
      const score = ground.whole.score(totalsWith(ground.whole.base, options), NO_BUILD);
      return score >= floor ? { ground, answer: { options, score } } : [];
    });
    return [...swapped, ...varied]
      .filter(({ ground, answer }) => isAllowed(ground.whole, answer.options))
      .flatMap(({ ground, answer }) => this.candidateOf(ground.picks, ground.whole, answer))
      .sort(bestFirst);
  }

  private improved(picks: Picks, mods: readonly Equipped[]): Candidate[] {
    const ground = this.groundOf(picks);
    if (!ground) return [];
    const { whole, search } = ground;
    return this.candidateOf(
      picks,
      whole,
      search.from(optionsFor(whole, [...mods, ...this.locking])),
    );
  }

  private paired({ picks, variant, objective }: Ground, order: ElementOrder, mods: Equipped[]) {
    const { elementsOf } = variant.ledger;
    const pairing = pairingFor(variant.ledger, order);
    const problem = trimmed(weaponProblem(variant, {}, objective, pairing));
    const held = optionsFor(problem, mods);
    const brought = [...modsOf(held).flatMap(elementsOf), ...variant.ledger.layout.flat()];
    const all = problem.choices.flatMap(({ options }) => options);
    const lacking = order
      .filter((element) => !brought.includes(element))
      .flatMap(
        (element) =>
          all.find((option) => option.mods.flatMap(elementsOf).join() === `${element}`) ?? [],
      );
    return this.candidateOf(
      picks,
      problem,
      new InsertionSearch(problem).from([...held, ...lacking]),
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

  private groundOf(picks: Picks): Ground | undefined {
    const key = picks.join();
    if (!this.grounds.has(key)) this.grounds.set(key, this.newGround(picks));
    return this.grounds.get(key);
  }

  private newGround(picks: Picks): Ground | undefined {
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
    const objective =
      build.scenario.goal === "kill"
        ? roughKillObjective(variant.ledger, duelsOf(build))
        : objectiveOf(variant);
    const whole = trimmed(weaponProblem(variant, {}, objective));
    return { picks, variant, objective, whole, search: new InsertionSearch(whole) };
  }
}

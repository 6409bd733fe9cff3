/** The variants of a question, each set up for swap searches when it is first needed. */

import { awaitedStatuses, causesStatus } from "#engine/combat/hit/status-triggers.ts";
import { hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { hostRefusal } from "#engine/model/slots/fit.ts";
import { type Equipped, equippedIn, modSources } from "#engine/model/slots/slots.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { withoutDominated } from "../search/dominance.ts";
import { InsertionSearch } from "../search/insertion-search.ts";
import type { Option } from "../search/problem.ts";
import { totalsWith } from "../search/problem.ts";
import type { Question } from "../search/question.ts";
import type { Solvable } from "../search/tasks.ts";
import { LOCKS } from "./problem/directions.ts";
import type { GoalScorer } from "./problem/goal-scorers.ts";
import { optionsBringing } from "./problem/pairing.ts";
import { weaponProblem } from "./problem/problem.ts";
import { goalScorerOf, ordersOf } from "./problem/problems.ts";
import {
  isAllowedVariant,
  leaveEmpty,
  type Picks,
  picksIn,
  type Variant,
  type Variation,
  variantOf,
  variationsOf,
  withPicks,
} from "./problem/variants.ts";

/** One variant, set up for searching. */
export interface VariantSearch {
  picks: Picks;
  variant: Variant;
  scorer: GoalScorer;
  whole: Solvable<WeaponBuild>;
  search: InsertionSearch;
}

/** Drops useless options. A Forma budget makes every rank an option, too many to compare in pairs. */
export const trimmed = (problem: Solvable<WeaponBuild>) => ({
  ...problem,
  choices: withoutDominated(problem, problem.capacity !== undefined),
});

/** The problem's options for these mods. Mods that it lacks are skipped. */
export function optionsFor(
  { choices }: Solvable<WeaponBuild>,
  mods: readonly Equipped[],
): Option[] {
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

/** An arcane that waits for a status may need other elements. These are `held` with each pairing that causes it; the arcane is its first option. */
export function startsCausing(
  { variant, whole }: VariantSearch,
  held: readonly Option[],
): Option[][] {
  const { table } = variant;
  const [status] = awaitedStatuses(modSources(held[0].mods));
  if (!status) return [];
  const plain = held.filter(({ mods }) => mods.flatMap(table.elementsOf).length === 0);
  const choices = [
    {
      kind: "mod" as const,
      options: [...held, ...whole.choices.flatMap(({ options }) => options)],
    },
  ];
  return ordersOf(variant).flatMap((order) => {
    const start = [...plain, ...optionsBringing(table, choices, order)];
    const totals = totalsWith(whole.base, start);
    return order.length < 4 && causesStatus(table.setup.attacks, totals, order, status)
      ? [start]
      : [];
  });
}

/** After the variations, its picks have 1 or 0 for each locking mod that is allowed or not. */
export class VariantSearches {
  private readonly question: Question;
  private readonly variations: Variation[];
  /** Mods that lock multishot or fire rate. They make others useless, so one swap never reaches their best builds. */
  readonly locking: Equipped[];
  private readonly ways: number[];
  private readonly searches = new Map<string, VariantSearch | undefined>();

  constructor(question: Question) {
    this.question = question;
    this.variations = variationsOf(question);
    this.locking = question.owned.filter(({ mod }) =>
      mod.effects.some(({ stat }) => LOCKS.includes(stat)),
    );
    this.ways = [...this.variations.map(({ length }) => length), ...this.locking.map(() => 2)];
  }

  get likeliest(): Picks {
    return this.ways.map(() => 0);
  }

  /** The likeliest variant that the pinned mods allow. */
  get first(): VariantSearch | undefined {
    const { likeliest } = this;
    const picks = [likeliest, ...this.picksNear(likeliest)].find((own) => this.searchOf(own));
    return picks && this.searchOf(picks);
  }

  /** Without the arcanes that are variants of their own, so that any other can have the slot. */
  withSlotsOpen(picks: Picks): Picks {
    return picks.map((pick, at) => (this.variations[at]?.[0] === leaveEmpty ? 0 : pick));
  }

  picksOf(build: WeaponBuild): Picks {
    const mods = equippedIn(build.slots);
    const locks = this.locking.map(({ mod }) =>
      Number(mods.some((own) => own.mod.key === mod.key)),
    );
    return [...picksIn(this.variations, build), ...locks];
  }

  locksDiffer(one: Picks, other: Picks): boolean {
    return one.some((pick, at) => at >= this.variations.length && pick !== other[at]);
  }

  picksNear(picks: Picks): Picks[] {
    return this.ways.flatMap((length, at) =>
      Array.from({ length }, (_, pick) => picks.with(at, pick)).toSpliced(picks[at], 1),
    );
  }

  searchOf(picks: Picks): VariantSearch | undefined {
    const key = picks.join();
    if (!this.searches.has(key)) this.searches.set(key, this.newSearch(picks));
    return this.searches.get(key);
  }

  private newSearch(picks: Picks): VariantSearch | undefined {
    const { question, variations, locking } = this;
    const build = withPicks(question.build, variations, picks);
    const isIn = (at: number) => picks[variations.length + at] === 1;
    const [allowed, barred] = [true, false].map((wanted) =>
      locking.filter((_, at) => isIn(at) === wanted),
    );
    if (!isAllowedVariant(build) || allowed.some(({ mod }) => hostRefusal(hostOf(build), mod)))
      return undefined;
    const owned = question.owned.filter((item) => !barred.includes(item));
    const variant = variantOf({ ...question, build, owned }, {});
    const scorer = goalScorerOf(variant);
    const whole = trimmed(weaponProblem(variant, {}, scorer));
    return { picks, variant, scorer, whole, search: new InsertionSearch(whole) };
  }
}

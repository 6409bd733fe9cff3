/** Scores any set of mods, at any ranks, in one variant of a weapon. */
import { withConstraints } from "#engine/model/builds/constraints.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import type { OwnPolarities } from "#engine/model/slots/forma.ts";
import { atMaxRank, type Equipped, isArcane } from "#engine/model/slots/slots.ts";
import { groupBy } from "#engine/shared/lists.ts";
import { withoutDominated } from "../search/dominance.ts";
import {
  modsOf,
  NO_BUILD,
  type Option,
  optionOf,
  type Problem,
  totalsWith,
} from "../search/problem.ts";
import type { Solvable } from "../search/tasks.ts";
import type { Arrangement } from "../weapon/problem/element-orders.ts";
import type { GoalScorer } from "../weapon/problem/goal-scorers.ts";
import { weaponProblem } from "../weapon/problem/problem.ts";
import { goalScorerOf } from "../weapon/problem/problems.ts";
import { openSlotsOf, type Variant, variantOf } from "../weapon/problem/variants.ts";

/** The same build, as it must fit this copy with no new Forma. With no copy, it may take any. */
export const onCopy = (build: WeaponBuild, polarities: OwnPolarities | undefined) =>
  polarities ? withConstraints({ ...build, polarities }, { formaBudget: 0 }) : build;

export class Workbench {
  readonly variant: Variant;
  /** The mods that may go in and could help. */
  readonly pool: Set<Mod>;
  /** The set that sketches are now relative to. */
  scored: readonly Equipped[] | undefined;
  private readonly scorer: GoalScorer;
  private readonly problem: Solvable<WeaponBuild>;
  private readonly totals: Totals;
  private readonly items = new Map<Mod, Equipped[]>();
  private readonly options = new Map<Equipped | string, Option>();
  /** The variant as the problem sees it: with only the order of elements that is being `tried`. */
  private readonly arranged: Variant;
  private tried: Arrangement[] = [];
  /** By arcane, the best of each set of orders. It seldom depends on the other mods, so it is looked for once. */
  private readonly orders = new Map<Mod | undefined, Map<Arrangement[], Arrangement[]>>();

  /** With no budget the table has one row for each mod. Other ranks are added when they are asked for. */
  constructor(build: WeaponBuild, mods: readonly Mod[]) {
    const unlimited = withConstraints(build, { formaBudget: null });
    this.variant = variantOf({ build: unlimited, owned: mods.map(atMaxRank) }, {});
    this.scorer = goalScorerOf(this.variant);
    const table = { ...this.variant.table, arrangementsOf: () => this.tried };
    this.arranged = { ...this.variant, table };
    this.problem = weaponProblem(this.arranged, {}, this.scorer);
    this.totals = this.problem.base.slice();
    const useful = withoutDominated(this.problem, true).flatMap(({ options }) => options);
    this.pool = new Set(modsOf(useful).map(({ mod }) => mod));
  }

  /** Always the same object, so that its row is worked out once. */
  at(mod: Mod, rank: number): Equipped {
    const ranks = this.items.get(mod) ?? [];
    this.items.set(mod, ranks);
    ranks[rank] ??= { mod, rank };
    return ranks[rank];
  }

  totalsOf(mods: readonly Equipped[]): Totals {
    return totalsWith(this.problem.base, this.optionsOf(mods), this.totals);
  }

  score(mods: readonly Equipped[]): number {
    this.scored = mods;
    return this.problem.score(this.arrange(mods), NO_BUILD);
  }

  /** Quicker, and good only for comparing sets like the last one that was scored. */
  sketch(mods: readonly Equipped[]): number {
    return (this.problem.sketch ?? this.problem.score)(this.arrange(mods), NO_BUILD);
  }

  /** False for a mod that changes nothing that the score reads. */
  reads(item: Equipped): boolean {
    const [{ changed }] = this.optionsOf([item]);
    return changed.some((total) => this.problem.directions[total] !== "ignored");
  }

  /** Looks for the best order of these mods' elements again, by the true score. */
  rearrange(mods: readonly Equipped[]): void {
    this.scored = undefined;
    this.arrange(mods, true);
  }

  buildOf(mods: readonly Equipped[], copy?: OwnPolarities): WeaponBuild {
    this.arrange(mods);
    const build = onCopy(this.variant.build, copy);
    const variant = { ...this.arranged, build, openSlots: openSlotsOf(build, {}) };
    return weaponProblem(variant, {}, this.scorer).buildOf(this.optionsOf(mods));
  }

  /** Sets the order of elements that these mods are scored in, and gives their totals. */
  private arrange(mods: readonly Equipped[], isAfresh = false): Totals {
    const totals = this.totalsOf(mods);
    const all = this.variant.table.arrangementsOf(totals);
    this.tried = all;
    if (all.length === 1) return totals;
    const arcane = mods.find(({ mod }) => isArcane(mod.slot))?.mod;
    const orders = this.orders.get(arcane) ?? new Map<Arrangement[], Arrangement[]>();
    this.orders.set(arcane, orders);
    const measure = (isAfresh ? undefined : this.problem.sketch) ?? this.problem.score;
    this.tried = (isAfresh ? undefined : orders.get(all)) ?? this.bestOrder(totals, all, measure);
    orders.set(all, this.tried);
    return totals;
  }

  /** All of them, if none meets the constraints. */
  private bestOrder(totals: Totals, all: Arrangement[], measure: Problem["score"]): Arrangement[] {
    let [best, most] = [all, 0];
    for (const arrangement of all) {
      this.tried = [arrangement];
      const score = measure(totals, NO_BUILD);
      if (score > most) [best, most] = [this.tried, score];
    }
    return best;
  }

  /** The pieces of a set strengthen each other, so they are one option. */
  private optionsOf(mods: readonly Equipped[]): Option[] {
    const options: Option[] = [];
    const pieces: Equipped[] = [];
    for (const item of mods) {
      if (item.mod.set) pieces.push(item);
      else options.push(this.options.get(item) ?? this.newOption(item, [item]));
    }
    if (pieces.length === 0) return options;
    for (const set of groupBy(pieces, ({ mod }) => mod.set?.name)) {
      const key = set.map(({ mod, rank }) => mod.key + rank).join();
      options.push(this.options.get(key) ?? this.newOption(key, set));
    }
    return options;
  }

  private newOption(key: Equipped | string, mods: Equipped[]): Option {
    const option = optionOf(mods, this.variant.table.addsOf(mods));
    this.options.set(key, option);
    return option;
  }
}

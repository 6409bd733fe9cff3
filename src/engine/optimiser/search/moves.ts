/** The builds that are one change away from another. */

import { mostOf } from "./dominance.ts";
import {
  type Choice,
  isAllowed,
  modsOf,
  NO_BUILD,
  type Option,
  type Problem,
  totalsWith,
} from "./problem.ts";

/** The keys of mods that a search does not put in. */
export type Barred = ReadonlySet<string> | undefined;

export const keyOf = ({ mods }: Option) =>
  mods.length === 1 ? mods[0].mod.key : mods.map(({ mod }) => mod.key).join();

export const isBarred = ({ mods }: Option, barred: Barred) =>
  mods.some(({ mod }) => barred?.has(mod.key));

/** The options whose kind of slot is over-full. */
export function crowded({ slots }: Problem, options: readonly Option[]): Option[] {
  const counts = new Map<Choice["kind"], number>();
  const count = (kind: Choice["kind"]) => counts.get(kind) ?? 0;
  for (const { mod } of modsOf(options)) counts.set(mod.slot, count(mod.slot) + 1);
  const isSharedFull = count("mod") + count("exilus") > mostOf(slots, "exilus");
  return options.filter(({ mods }) =>
    mods.some(({ mod: { slot } }) => {
      if (slot === "exilus") return isSharedFull && count("mod") <= mostOf(slots, "mod");
      return count(slot) > mostOf(slots, slot) || (slot === "mod" && isSharedFull);
    }),
  );
}

export class Moves {
  readonly problem: Problem;
  private readonly choiceOf: Map<Option, Choice>;
  private readonly totals: Float64Array;

  constructor(problem: Problem) {
    this.problem = problem;
    this.totals = problem.base.slice();
    this.choiceOf = new Map(
      problem.choices.flatMap((choice) => choice.options.map((option) => [option, choice])),
    );
  }

  with(options: readonly Option[], option: Option): Option[] {
    const choice = this.choiceOf.get(option);
    return [...options.filter((own) => this.choiceOf.get(own) !== choice), option];
  }

  replaced(options: readonly Option[], out: Option, step?: Option): Option[] {
    const rest = options.filter((own) => own !== out);
    return step ? this.with(rest, step) : rest;
  }

  /** By key. Of a mod's ranks, only the best is listed: `fitted` lowers it if it must. */
  others(options: readonly Option[]): Map<string, Option> {
    const byMods = new Map<string, Option>();
    for (const option of this.choiceOf.keys()) {
      if (!options.includes(option) && !byMods.has(keyOf(option)))
        byMods.set(keyOf(option), option);
    }
    return byMods;
  }

  siblingsOf(option: Option): Option[] {
    return (this.choiceOf.get(option)?.options ?? []).filter((own) => own !== option);
  }

  /** Those of `others` that share with `out` a total of which more can hurt, as more of an element does. */
  twinsOf(out: Option, others: readonly Option[]): Option[] {
    const { directions, themeOf } = this.problem;
    const totals = out.changed.filter(
      (total) => directions[total] === "eitherWay" && themeOf(total) !== "",
    );
    return others.filter(({ adds }) => totals.some((total) => adds[total] > 0));
  }

  /** An option may gain nothing beside its twin, and much in its place. */
  withTwins(options: readonly Option[], barred?: Barred): Option[][] {
    const { problem } = this;
    const others = [...this.others(options).values()].filter((own) => !isBarred(own, barred));
    return options.flatMap((out) =>
      this.twinsOf(out, others)
        .map((twin) => this.replaced(options, out, twin))
        .filter((next) => crowded(problem, next).length === 0 && isAllowed(problem, next)),
    );
  }

  /** While slots are free no swap takes a mod out, though one that suited another variant can hurt here. */
  withOneLess(options: readonly Option[]): Option[][] {
    if (modsOf(options).length >= mostOf(this.problem.slots, "exilus")) return [];
    return options
      .map((out) => options.filter((own) => own !== out))
      .filter((rest) => isAllowed(this.problem, rest));
  }

  sketchOf(options: readonly Option[], floor = NO_BUILD): number {
    const { base, sketch, score } = this.problem;
    return (sketch ?? score)(totalsWith(base, options, this.totals), floor);
  }

  scoreOf(options: readonly Option[]): number {
    return this.problem.score(totalsWith(this.problem.base, options, this.totals), NO_BUILD);
  }
}

/**
 * A swap search for when there are many to run. It ranks the options by what each would add if
 * there were room, puts the best in, and then makes room where that costs least. So it looks at a
 * fifth of the builds that trying every swap does, and can pay for a mod with others' ranks.
 */

import { listedDrain } from "#engine/model/slots/drain.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import { mostOf } from "./dominance.ts";
import {
  type Answer,
  beats,
  type Choice,
  isAllowed,
  modsOf,
  NO_BUILD,
  type Option,
  type Problem,
  totalsWith,
} from "./problem.ts";

/** How many of the ranked options are put in before the search gives up. */
const TRIED = 10;

const drainOf = ({ mods }: Option) => sum(mods.map(listedDrain));

const scoreOf = (problem: Problem, options: readonly Option[], floor = NO_BUILD) =>
  problem.score(totalsWith(problem.base, options), floor);

/** The options whose kind of slot is over-full. */
export function crowded({ slots }: Problem, options: readonly Option[]): Option[] {
  const kinds = modsOf(options).map(({ mod }) => mod.slot);
  const count = (kind: Choice["kind"]) => kinds.filter((own) => own === kind).length;
  const isSharedFull = count("mod") + count("exilus") > mostOf(slots, "exilus");
  return options.filter(({ mods }) =>
    mods.some(({ mod: { slot } }) => {
      if (slot === "exilus") return isSharedFull && count("mod") <= mostOf(slots, "mod");
      return count(slot) > mostOf(slots, slot) || (slot === "mod" && isSharedFull);
    }),
  );
}

export class InsertionSearch {
  private readonly problem: Problem;
  private readonly choiceOf: Map<Option, Choice>;

  constructor(problem: Problem) {
    this.problem = problem;
    this.choiceOf = new Map(
      problem.choices.flatMap((choice) => choice.options.map((option) => [option, choice])),
    );
  }

  /** The best build near `start`, which need not fit the slots or the capacity. */
  from(start: Option[]): Answer {
    let best = this.fitted(start, NO_BUILD);
    for (let before: Answer | undefined; best !== before; ) {
      before = best;
      for (const option of this.ranked(best).slice(0, TRIED)) {
        if (best.options.includes(option)) continue;
        const next = this.fitted(this.with(best.options, option), best.score, option);
        if (beats(next.score, best.score)) best = next;
      }
    }
    return best;
  }

  /** Every allowed build that differs in one option, and scores at least `floor`. */
  neighbours(options: Option[], floor: number): Answer[] {
    const { problem } = this;
    return [...this.choiceOf.keys()]
      .filter((option) => !options.includes(option))
      .flatMap((option) => {
        const all = this.with(options, option);
        const outs = crowded(problem, all).filter((out) => out !== option);
        return outs.length > 0 ? outs.map((out) => all.filter((own) => own !== out)) : [all];
      })
      .filter((next) => crowded(problem, next).length === 0)
      .map((next) => ({ options: next, score: scoreOf(problem, next, floor) }))
      .filter(({ score }) => score >= floor);
  }

  private with(options: readonly Option[], option: Option): Option[] {
    const choice = this.choiceOf.get(option);
    return [...options.filter((own) => this.choiceOf.get(own) !== choice), option];
  }

  /** Of a mod's ranks, only the best is listed: `fitted` lowers it if it must. */
  private ranked({ options, score }: Answer): Option[] {
    const byMods = new Map<string, { option: Option; score: number }>();
    for (const option of this.choiceOf.keys()) {
      if (options.includes(option)) continue;
      const key = option.mods.map(({ mod }) => mod.key).join();
      if (byMods.has(key)) continue;
      byMods.set(key, { option, score: scoreOf(this.problem, this.with(options, option), score) });
    }
    // What needs no room keeps all of its gain, so it goes first.
    const fits = (option: Option) => crowded(this.problem, this.with(options, option)).length === 0;
    return [...byMods.values()]
      .filter((entry) => beats(entry.score, score))
      .map((entry) => ({ ...entry, fits: Number(fits(entry.option)) }))
      .sort((a, b) => b.fits - a.fits || b.score - a.score)
      .map(({ option }) => option);
  }

  /** Drops mods and lowers ranks until the build is allowed, or cannot beat `floor` any more. */
  private fitted(start: Option[], floor: number, kept?: Option): Answer {
    const { problem } = this;
    let answer: Answer | undefined = { options: start, score: scoreOf(problem, start, floor) };
    while (answer && (floor === NO_BUILD || beats(answer.score, floor))) {
      const { options, score }: Answer = answer;
      const outs = crowded(problem, options);
      if (outs.length === 0 && isAllowed(problem, options)) return answer;
      const steps = (outs.length > 0 ? outs : options).flatMap((out) =>
        this.stepsDown(out, outs.length > 0)
          .filter((step) => step || out !== kept)
          .map((step) => {
            const next = step ? this.with(options, step) : options.filter((own) => own !== out);
            const saved = outs.length > 0 ? 1 : drainOf(out) - (step ? drainOf(step) : 0);
            return { options: next, score: scoreOf(problem, next, floor), saved };
          }),
      );
      answer = bestOf(
        steps.filter(({ saved }) => saved > 0),
        (step) => (step.score - score) / step.saved,
      );
    }
    return { options: [], score: NO_BUILD };
  }

  /** What can stand in for an option to save a slot, or else drain. Undefined is nothing at all. */
  private stepsDown(out: Option, savesSlot: boolean): (Option | undefined)[] {
    const others = this.choiceOf.get(out)?.options ?? [];
    if (savesSlot) {
      const smaller = others.filter(({ mods }) => mods.every((item) => out.mods.includes(item)));
      return [undefined, ...smaller.filter((option) => option !== out)];
    }
    // A matching polarity halves the drain, so one point less may save nothing.
    const drain = drainOf(out);
    return [
      undefined,
      ...others.filter((own) => drainOf(own) < drain && drainOf(own) >= drain - 2),
    ];
  }
}

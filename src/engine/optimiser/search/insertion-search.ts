/**
 * A swap search for when there are many to run. It ranks the options by what each would add if
 * there were room, puts the best in, and then makes room where that costs least. So it looks at a
 * fifth of the builds that trying every swap does, and can pay for a mod with others' ranks.
 */

import { listedDrain } from "#engine/model/slots/drain.ts";
import { bestOf, groupBy } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import { remembered } from "#engine/shared/remembered.ts";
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
const TRIED = { all: 10, few: 6 };
/** With `gains`, only this many of the options that it knows are ranked again. */
const SHORTLIST = 20;
/** Among the neighbours, an option goes in place of this many others at most. */
const PLACES_TRIED = 2;
const NEARLY_FULL = 6;
/** A build whose sketch falls short by less than this is still scored. */
const SKETCH_ERROR = 0.02;
/** And one that is guessed from earlier swaps to reach this share is still sketched. */
const GUESS_ERROR = 0.93;
/** A score that has a sketch is itself rough, so a smaller gain is not worth a swap. */
const LEAST_SWAP = 1.002;

/** For the many searches that only look for another leader. */
export interface Shortcuts {
  /** The most that each option has added in similar searches. The search adds to it. */
  gains?: Map<string, number>;
  /** The keys of mods that it does not put in. */
  barred?: ReadonlySet<string>;
  /** A build that scores less after a pass gets no other. */
  hopeless?: number;
}

/** A build with fewer slots or less drain, and how much it has saved. */
interface Step extends Answer {
  saved: number;
}

const drainOf = ({ mods }: Option) => sum(mods.map(listedDrain));

const keyOf = ({ mods }: Option) =>
  mods.length === 1 ? mods[0].mod.key : mods.map(({ mod }) => mod.key).join();

const isBarred = ({ mods }: Option, barred: Shortcuts["barred"]) =>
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

export class InsertionSearch {
  private readonly problem: Problem;
  private readonly choiceOf: Map<Option, Choice>;

  private readonly totals: Float64Array;
  /** In this search, the most of the score that has been left without each option. */
  private readonly leftWithout = new Map<Option, number>();
  private readonly themesOf = remembered(({ changed }: Option) =>
    changed.map(this.problem.themeOf).filter(Boolean),
  );

  constructor(problem: Problem) {
    this.problem = problem;
    this.totals = problem.base.slice();
    this.choiceOf = new Map(
      problem.choices.flatMap((choice) => choice.options.map((option) => [option, choice])),
    );
  }

  /** The best build near `start`, which need not fit the slots or the capacity. */
  from(start: Option[], { gains, barred, hopeless = NO_BUILD }: Shortcuts = {}): Answer {
    const slack = this.problem.sketch ? SKETCH_ERROR : 0;
    let best = this.scored(this.fitted(start, NO_BUILD));
    this.leftWithout.clear();
    for (let before: Answer | undefined; best !== before; ) {
      before = best;
      let sketched = this.sketched(best);
      for (const option of this.ranked(sketched, gains)
        .filter((own) => !isBarred(own, barred))
        .slice(0, gains ? TRIED.few : TRIED.all)) {
        if (best.options.includes(option)) continue;
        const floor = sketched.score > 0 ? sketched.score * (1 - slack) : sketched.score;
        const fitted = this.fitted(this.with(best.options, option), floor, option);
        if (fitted.score === NO_BUILD) continue;
        const next = this.scored(fitted);
        const isSwap = slack > 0 && next.options.length <= best.options.length;
        if (beats(next.score, best.score * (isSwap ? LEAST_SWAP : 1))) best = next;
        sketched = this.sketched(best);
      }
      if (best === before) best = this.improvedBy(this.withOneLess(best), best, sketched.score);
      if (best === before && slack > 0)
        best = this.improvedBy(this.withTwins(best.options, barred), best, sketched.score);
      if (best.score < hopeless) break;
    }
    for (const option of best.options) gains?.set(keyOf(option), Number.POSITIVE_INFINITY);
    return best;
  }

  /** The best of these starts, once each has been made to fit with `kept` in it. */
  bestFitted(starts: readonly Option[][], kept: Option): Option[] {
    const fitted = starts.map((start) => this.scored(this.fitted(start, NO_BUILD, kept)));
    return bestOf(fitted, ({ score }) => score)?.options ?? [];
  }

  /** Of the allowed builds that differ in one option, the best `count` at most. */
  neighbours(options: Option[], count: number): Answer[] {
    const { problem } = this;
    const from = this.sketched(this.scored({ options, score: 0 }));
    const twins = this.withTwins(options).map((next) => ({
      options: next,
      score: this.sketchOf(next),
    }));
    const others = this.ranked(from)
      .slice(0, 2 * count)
      .flatMap((option) => {
        const all = this.with(options, option);
        const outs = crowded(problem, all).filter((out) => out !== option);
        return (outs.length > 0 ? outs.map((out) => all.filter((own) => own !== out)) : [all])
          .filter((next) => crowded(problem, next).length === 0 && isAllowed(problem, next))
          .map((next) => ({ options: next, score: this.sketchOf(next) }))
          .sort((a, b) => b.score - a.score)
          .slice(0, PLACES_TRIED);
      });
    const sameOptions = (own: Answer) => own.options.map(keyOf).sort().join();
    return groupBy([...others, ...twins], sameOptions)
      .map(([first]) => first)
      .sort((a, b) => b.score - a.score)
      .slice(0, 2 * count)
      .map((next) => this.scored(next))
      .sort((a, b) => b.score - a.score)
      .slice(0, count);
  }

  /** While slots are free no swap takes a mod out, though one that suited another variant can hurt here. */
  private withOneLess({ options }: Answer): Option[][] {
    if (modsOf(options).length >= mostOf(this.problem.slots, "exilus")) return [];
    return options
      .map((out) => options.filter((own) => own !== out))
      .filter((rest) => isAllowed(this.problem, rest));
  }

  /** Those of `others` that share with `out` a total of which more can hurt, as more of an element does. */
  private twinsOf(out: Option, others: readonly Option[]): Option[] {
    const { directions, themeOf } = this.problem;
    const totals = out.changed.filter(
      (total) => directions[total] === "eitherWay" && themeOf(total) !== "",
    );
    return others.filter(({ adds }) => totals.some((total) => adds[total] > 0));
  }

  /** An option may gain nothing beside its twin, and much in its place. */
  private withTwins(options: readonly Option[], barred?: Shortcuts["barred"]): Option[][] {
    const { problem } = this;
    const others = [...this.others(options).values()].filter((own) => !isBarred(own, barred));
    return options.flatMap((out) =>
      this.twinsOf(out, others)
        .map((twin) => this.replaced(options, out, twin))
        .filter((next) => crowded(problem, next).length === 0 && isAllowed(problem, next)),
    );
  }

  /** The build with the best sketch, if it clearly beats `best`, whose own is `sketch`. */
  private improvedBy(builds: readonly Option[][], best: Answer, sketch: number): Answer {
    if (best.score <= 0) return best;
    const better = builds
      .map((options) => ({ options, score: this.sketchOf(options) }))
      .filter(({ score }) => score > LEAST_SWAP * sketch);
    const next = bestOf(better, ({ score }) => score);
    const scored = next && this.scored(next);
    return scored && scored.score > LEAST_SWAP * best.score ? scored : best;
  }

  private sketchOf(options: readonly Option[], floor = NO_BUILD): number {
    const { base, sketch, score } = this.problem;
    return (sketch ?? score)(totalsWith(base, options, this.totals), floor);
  }

  /** Whether the build may keep `share` of its score without `out`. An option of the same theme may stand in for it. */
  private maySpare(out: Option, added: Option, share: number): boolean {
    const left = this.leftWithout.get(out);
    if (left === undefined || left >= GUESS_ERROR * share) return true;
    return this.themesOf(out).some((theme) => this.themesOf(added).includes(theme));
  }

  /** From a sketch to the true score, and back. Without a sketch they are the same. */
  private scored(answer: Answer): Answer {
    const { problem } = this;
    if (!problem.sketch || answer.score === NO_BUILD) return answer;
    const { options } = answer;
    return {
      options,
      score: problem.score(totalsWith(problem.base, options, this.totals), NO_BUILD),
    };
  }

  private sketched(answer: Answer): Answer {
    if (!this.problem.sketch || answer.score === NO_BUILD) return answer;
    return { options: answer.options, score: this.sketchOf(answer.options) };
  }

  private with(options: readonly Option[], option: Option): Option[] {
    const choice = this.choiceOf.get(option);
    return [...options.filter((own) => this.choiceOf.get(own) !== choice), option];
  }

  /** By key. Of a mod's ranks, only the best is listed: `fitted` lowers it if it must. */
  private others(options: readonly Option[]): Map<string, Option> {
    const byMods = new Map<string, Option>();
    for (const option of this.choiceOf.keys()) {
      if (!options.includes(option) && !byMods.has(keyOf(option)))
        byMods.set(keyOf(option), option);
    }
    return byMods;
  }

  private ranked({ options, score }: Answer, gains?: Shortcuts["gains"]): Option[] {
    const byMods = this.others(options);
    const known = [...byMods.keys()].filter((key) => gains?.has(key));
    const gainOf = (key: string) => Math.min(Number.MAX_VALUE, gains?.get(key) ?? 0);
    for (const key of known.sort((a, b) => gainOf(b) - gainOf(a)).slice(SHORTLIST))
      byMods.delete(key);
    const entries = [...byMods].map(([key, option]) => {
      const own = this.sketchOf(this.with(options, option), score);
      // What a mod adds to a half-empty build says little of its place in a full one.
      if (score > 0 && options.length >= NEARLY_FULL)
        gains?.set(key, Math.max(own / score, gainOf(key)));
      return { option, score: own };
    });
    // What needs no room keeps all of its gain, so it goes first.
    const fits = (option: Option) => crowded(this.problem, this.with(options, option)).length === 0;
    return entries
      .filter((entry) => beats(entry.score, score))
      .map((entry) => ({ ...entry, fits: Number(fits(entry.option)) }))
      .sort((a, b) => b.fits - a.fits || b.score - a.score)
      .map(({ option }) => option);
  }

  /** Drops mods and lowers ranks until the build is allowed, or cannot beat `floor` any more. */
  private fitted(start: Option[], floor: number, kept?: Option): Answer {
    const { problem } = this;
    let answer: Answer | undefined = { options: start, score: this.sketchOf(start, floor) };
    while (answer && (floor === NO_BUILD || beats(answer.score, floor))) {
      const { options, score }: Answer = answer;
      const outs = crowded(problem, options);
      if (outs.length === 0 && isAllowed(problem, options)) return answer;
      const steps: Step[] =
        outs.length > 0
          ? this.withSlotSaved(answer, outs, floor, kept)
          : this.withDrainSaved(options, floor, kept);
      answer = bestOf(steps, (step) => (step.score - score) / step.saved);
    }
    return { options: [], score: NO_BUILD };
  }

  /** Without one of `outs`, or without a piece of it. */
  private withSlotSaved(
    { options, score }: Answer,
    outs: Option[],
    floor: number,
    kept?: Option,
  ): Step[] {
    const added = this.problem.sketch && floor > 0 ? kept : undefined;
    return outs
      .filter((out) => !added || this.maySpare(out, added, floor / score))
      .flatMap((out) => {
        const smaller = this.siblingsOf(out).filter(({ mods }) =>
          mods.every((item) => out.mods.includes(item)),
        );
        return [...(out === kept ? [] : [undefined]), ...smaller].map((step) => {
          const next = this.replaced(options, out, step);
          const left = this.sketchOf(next, floor);
          if (added)
            this.leftWithout.set(out, Math.max(left / score, this.leftWithout.get(out) ?? 0));
          return { options: next, score: left, saved: 1 };
        });
      });
  }

  /** With one option out, at a lower rank, or changed for a cheaper twin. */
  private withDrainSaved(options: Option[], floor: number, kept?: Option): Step[] {
    const others = this.problem.sketch ? [...this.others(options).values()] : [];
    return options.flatMap((out) => {
      const drain = drainOf(out);
      // A matching polarity halves the drain, so one point less may save nothing.
      const lower = this.siblingsOf(out).filter((own) => drainOf(own) >= drain - 2);
      const steps = out === kept ? lower : [undefined, ...lower, ...this.twinsOf(out, others)];
      return steps.flatMap((step) => {
        const saved = drain - (step ? drainOf(step) : 0);
        const next = this.replaced(options, out, step);
        return saved > 0 ? { options: next, score: this.sketchOf(next, floor), saved } : [];
      });
    });
  }

  private siblingsOf(option: Option): Option[] {
    return (this.choiceOf.get(option)?.options ?? []).filter((own) => own !== option);
  }

  private replaced(options: readonly Option[], out: Option, step?: Option): Option[] {
    const rest = options.filter((own) => own !== out);
    return step ? this.with(rest, step) : rest;
  }
}

/**
 * A swap search for when there are many to run. It ranks the options by what each would add if
 * there were room, puts the best in, and then makes room where that costs least. So it looks at a
 * fifth of the builds that trying every swap does, and can pay for a mod with others' ranks.
 */

import { bestOf, groupBy } from "#engine/shared/lists.ts";
import { Fitter } from "./fitter.ts";
import { type Barred, crowded, isBarred, keyOf, Moves } from "./moves.ts";
import { type Answer, beats, isAllowed, NO_BUILD, type Option, type Problem } from "./problem.ts";

/** How many of the ranked options are put in before the search gives up. */
const TRIED = { all: 10, few: 6 };
/** With `gains`, only this many of the options that it knows are ranked again. */
const SHORTLIST = 20;
/** Among the neighbours, an option goes in place of this many others at most. */
const PLACES_TRIED = 2;
const NEARLY_FULL = 6;
/** A build whose sketch falls short by less than this is still scored. */
const SKETCH_ERROR = 0.02;
/** A score that has a sketch is itself rough, so a smaller gain is not worth a swap. */
const LEAST_SWAP = 1.002;

/** For the many searches that only look for another leader. */
export interface Shortcuts {
  /** The most that each option has added in similar searches. The search adds to it. */
  gains?: Map<string, number>;
  barred?: Barred;
  /** A build that scores less after a pass gets no other. */
  hopeless?: number;
}

export class InsertionSearch {
  private readonly problem: Problem;
  private readonly moves: Moves;

  constructor(problem: Problem) {
    this.problem = problem;
    this.moves = new Moves(problem);
  }

  /** The best build near `start`, which need not fit the slots or the capacity. */
  from(start: Option[], { gains, barred, hopeless = NO_BUILD }: Shortcuts = {}): Answer {
    const slack = this.problem.sketch ? SKETCH_ERROR : 0;
    const fitter = new Fitter(this.moves);
    let best = this.scored(fitter.fitted(start, NO_BUILD));
    for (let before: Answer | undefined; best !== before; ) {
      before = best;
      let sketched = this.sketched(best);
      for (const option of this.ranked(sketched, gains)
        .filter((own) => !isBarred(own, barred))
        .slice(0, gains ? TRIED.few : TRIED.all)) {
        if (best.options.includes(option)) continue;
        const floor = sketched.score > 0 ? sketched.score * (1 - slack) : sketched.score;
        const fitted = fitter.fitted(this.moves.with(best.options, option), floor, option);
        if (fitted.score === NO_BUILD) continue;
        const next = this.scored(fitted);
        const isSwap = slack > 0 && next.options.length <= best.options.length;
        if (beats(next.score, best.score * (isSwap ? LEAST_SWAP : 1))) best = next;
        sketched = this.sketched(best);
      }
      if (best === before)
        best = this.improvedBy(this.moves.withOneLess(best.options), best, sketched.score);
      if (best === before && slack > 0)
        best = this.improvedBy(this.moves.withTwins(best.options, barred), best, sketched.score);
      if (best.score < hopeless) break;
    }
    for (const option of best.options) gains?.set(keyOf(option), Number.POSITIVE_INFINITY);
    return best;
  }

  /** The best of these starts, once each has been made to fit with `kept` in it. */
  bestFitted(starts: readonly Option[][], kept: Option): Option[] {
    const fitter = new Fitter(this.moves);
    const fitted = starts.map((start) => this.scored(fitter.fitted(start, NO_BUILD, kept)));
    return bestOf(fitted, ({ score }) => score)?.options ?? [];
  }

  /** Of the allowed builds that differ in one option, the best `count` at most. */
  neighbours(options: Option[], count: number): Answer[] {
    const { problem } = this;
    const from = this.sketched(this.scored({ options, score: 0 }));
    const twins = this.moves.withTwins(options).map((next) => ({
      options: next,
      score: this.moves.sketchOf(next),
    }));
    const others = this.ranked(from)
      .slice(0, 2 * count)
      .flatMap((option) => {
        const all = this.moves.with(options, option);
        const outs = crowded(problem, all).filter((out) => out !== option);
        return (outs.length > 0 ? outs.map((out) => all.filter((own) => own !== out)) : [all])
          .filter((next) => crowded(problem, next).length === 0 && isAllowed(problem, next))
          .map((next) => ({ options: next, score: this.moves.sketchOf(next) }))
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

  /** The build with the best sketch, if it clearly beats `best`, whose own is `sketch`. */
  private improvedBy(builds: readonly Option[][], best: Answer, sketch: number): Answer {
    if (best.score <= 0) return best;
    const better = builds
      .map((options) => ({ options, score: this.moves.sketchOf(options) }))
      .filter(({ score }) => score > LEAST_SWAP * sketch);
    const next = bestOf(better, ({ score }) => score);
    const scored = next && this.scored(next);
    return scored && scored.score > LEAST_SWAP * best.score ? scored : best;
  }

  /** From a sketch to the true score, and back. Without a sketch they are the same. */
  private scored(answer: Answer): Answer {
    const { problem } = this;
    if (!problem.sketch || answer.score === NO_BUILD) return answer;
    const { options } = answer;
    return {
      options,
      score: this.moves.scoreOf(options),
    };
  }

  private sketched(answer: Answer): Answer {
    if (!this.problem.sketch || answer.score === NO_BUILD) return answer;
    return { options: answer.options, score: this.moves.sketchOf(answer.options) };
  }

  private ranked({ options, score }: Answer, gains?: Shortcuts["gains"]): Option[] {
    const byMods = this.moves.others(options);
    const known = [...byMods.keys()].filter((key) => gains?.has(key));
    const gainOf = (key: string) => Math.min(Number.MAX_VALUE, gains?.get(key) ?? 0);
    for (const key of known.sort((a, b) => gainOf(b) - gainOf(a)).slice(SHORTLIST))
      byMods.delete(key);
    const entries = [...byMods].map(([key, option]) => {
      const own = this.moves.sketchOf(this.moves.with(options, option), score);
      // What a mod adds to a half-empty build says little of its place in a full one.
      if (score > 0 && options.length >= NEARLY_FULL)
        gains?.set(key, Math.max(own / score, gainOf(key)));
      return { option, score: own };
    });
    // What needs no room keeps all of its gain, so it goes first.
    const fits = (option: Option) =>
      crowded(this.problem, this.moves.with(options, option)).length === 0;
    return entries
      .filter((entry) => beats(entry.score, score))
      .map((entry) => ({ ...entry, fits: Number(fits(entry.option)) }))
      .sort((a, b) => b.fits - a.fits || b.score - a.score)
      .map(({ option }) => option);
  }
}

/** Makes room in an over-full build where that costs least. */

import { listedDrain } from "#engine/model/slots/drain.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import { remembered } from "#engine/shared/remembered.ts";
import { crowded, type Moves } from "./moves.ts";
import { type Answer, beats, isAllowed, NO_BUILD, type Option, type Problem } from "./problem.ts";

/** A build that earlier swaps suggest will reach this share of the score to beat is still sketched. */
const GUESS_ERROR = 0.93;

/** A build with fewer slots or less drain, and how much it has saved. */
interface Step extends Answer {
  saved: number;
}

const drainOf = ({ mods }: Option) => sum(mods.map(listedDrain));

/** One for each search, since it learns which mods that search can spare. */
export class Fitter {
  private readonly moves: Moves;
  private readonly problem: Problem;
  /** The most of the score that has been left without each option. */
  private readonly leftWithout = new Map<Option, number>();
  private readonly themesOf = remembered(({ changed }: Option) =>
    changed.map(this.problem.themeOf).filter(Boolean),
  );

  constructor(moves: Moves) {
    this.moves = moves;
    this.problem = moves.problem;
  }

  /** Drops mods and lowers ranks until the build is allowed, or cannot beat `floor` any more. */
  fitted(start: Option[], floor: number, kept?: Option): Answer {
    const { problem } = this;
    let answer: Answer | undefined = { options: start, score: this.moves.sketchOf(start, floor) };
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
        const smaller = this.moves
          .siblingsOf(out)
          .filter(({ mods }) => mods.every((item) => out.mods.includes(item)));
        return [...(out === kept ? [] : [undefined]), ...smaller].map((step) => {
          const next = this.moves.replaced(options, out, step);
          const left = this.moves.sketchOf(next, floor);
          if (added)
            this.leftWithout.set(out, Math.max(left / score, this.leftWithout.get(out) ?? 0));
          return { options: next, score: left, saved: 1 };
        });
      });
  }

  /** With one option out, at a lower rank, or changed for a cheaper twin. */
  private withDrainSaved(options: Option[], floor: number, kept?: Option): Step[] {
    const others = this.problem.sketch ? [...this.moves.others(options).values()] : [];
    return options.flatMap((out) => {
      const drain = drainOf(out);
      // A matching polarity halves the drain, so one point less may save nothing.
      const lower = this.moves.siblingsOf(out).filter((own) => drainOf(own) >= drain - 2);
      const steps =
        out === kept ? lower : [undefined, ...lower, ...this.moves.twinsOf(out, others)];
      return steps.flatMap((step) => {
        const saved = drain - (step ? drainOf(step) : 0);
        const next = this.moves.replaced(options, out, step);
        return saved > 0 ? { options: next, score: this.moves.sketchOf(next, floor), saved } : [];
      });
    });
  }

  /** Whether the build may keep `share` of its score without `out`. An option of the same theme may stand in for it. */
  private maySpare(out: Option, added: Option, share: number): boolean {
    const left = this.leftWithout.get(out);
    if (left === undefined || left >= GUESS_ERROR * share) return true;
    return this.themesOf(out).some((theme) => this.themesOf(added).includes(theme));
  }
}

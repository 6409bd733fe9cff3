import type { Build } from "#engine/model/builds/build.ts";
import { type Demand, demandsIn, withoutDemand } from "#engine/model/builds/constraints.ts";
import type { Question } from "./question.ts";

/**
 * When no build meets all demands, finds a smallest set of them that clash. Each demand is removed
 * in turn, and put back if a build then exists. The Forma budget goes first, since it slows every search.
 */
export function conflictIn<Own extends Build>(
  question: Question<Own>,
  isPossible: (eased: Question<Own>) => boolean,
): Demand[] {
  const { build } = question;
  const clashing = demandsIn(build.constraints).reduceRight((kept, demand) => {
    const constraints = withoutDemand(kept, demand);
    return isPossible({ ...question, build: { ...build, constraints } }) ? kept : constraints;
  }, build.constraints);
  return demandsIn(clashing);
}

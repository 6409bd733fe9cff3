import type { Build } from "#engine/model/builds/build.ts";
import { type Demand, demandsIn, withoutDemand } from "#engine/model/builds/constraints.ts";
import type { Question } from "./question.ts";

/**
 * Of demands that nothing meets, a set that is still impossible but would not be without any one
 * of its members. Each is dropped in turn, and put back if that made room for a build. The Forma
 * budget goes first, since every search under one is slow.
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

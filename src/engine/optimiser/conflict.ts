/**
 * Of constraints that nothing meets, a set that is still impossible but would not be without any
 * one of its members. Each is dropped in turn, and put back if that made room for a build.
 */
export async function conflictAmong<Constraint>(
  constraints: readonly Constraint[],
  isPossibleWith: (kept: Constraint[]) => Promise<boolean>,
): Promise<Constraint[]> {
  let kept = [...constraints];
  for (const constraint of constraints) {
    const others = kept.filter((other) => other !== constraint);
    if (!(await isPossibleWith(others))) kept = others;
  }
  return kept;
}

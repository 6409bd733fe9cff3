/** Procs come at random, so the stacks that they leave follow a Poisson law. */

const STEPS_PER_PROC = 32;
/** With this many procs expected, every cap is as good as reached. */
const MOST_PROCS = 32;
const LAST_STEP = STEPS_PER_PROC * MOST_PROCS;

function exactCappedMean(mean: number, cap: number): number {
  let [stacks, exactly, atLeast] = [0, Math.exp(-mean), 1];
  for (let count = 1; count <= cap; count++) {
    atLeast -= exactly;
    stacks += atLeast;
    exactly *= mean / count;
  }
  return stacks;
}

/** A function of the procs expected, as a table: the optimiser reads it millions of times. */
export type Curve = Float64Array;

const curveOf = (rule: (procs: number) => number): Curve =>
  Float64Array.from({ length: LAST_STEP + 1 }, (_, step) => rule(step / STEPS_PER_PROC));

export function at(curve: Curve, procs: number): number {
  const position = procs * STEPS_PER_PROC;
  if (position >= LAST_STEP) return curve[LAST_STEP];
  const step = position | 0;
  return curve[step] + (position - step) * (curve[step + 1] - curve[step]);
}

const byCap = new Map<number, Curve>();

/** The mean of min(procs, cap). With a cap of 1, that is the chance of any. */
export function stacksUpTo(cap: number): Curve {
  const curve = byCap.get(cap) ?? curveOf((procs) => exactCappedMean(procs, cap));
  byCap.set(cap, curve);
  return curve;
}

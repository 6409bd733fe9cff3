/** The pieces of work in a proof. Each depends on nothing but its arguments, so any worker can do any. */
import { withoutDominated } from "./dominance.ts";
import { type Counted, oneAtATime, swapSearch, withoutIdle } from "./local-search.ts";
import { beats, type Choice, NO_BUILD, type Option, type Problem } from "./problem.ts";
import { type Effort, search } from "./search.ts";

export interface Solvable<Build> extends Problem {
  /** The options that the quick searches start from. They must fit the slots. */
  start?: Option[];
  buildOf(options: Option[]): Build;
}

/** Problems are made on demand, as a question can have thousands. */
export interface Problems<Build> {
  /** For the quick searches, which need no bound. */
  outlines: (() => Solvable<Build>)[];
  /** Together these hold every build that the proof covers. None where the goal has no bound. */
  parts: (() => Solvable<Build>)[];
}

export const oneProblem = <Build>(problem: Solvable<Build>): Problems<Build> => ({
  outlines: [() => problem],
  parts: [() => problem],
});

export type Task =
  | { method: "oneAtATime" | "swap"; outline: number }
  | ({ method: "search"; part: number } & Effort);

export interface Found<Build> {
  build: Build;
  score: number;
}

export interface Report<Build> {
  found: Found<Build> | undefined;
  evaluated: number;
  isComplete: boolean;
  /** How many problems there are. Only the workers build them, so the caller learns it here. */
  outlines: number;
  parts: number;
}

/** Cached, because every pass searches the same parts. */
const undominated = new WeakMap<object, Choice[]>();

function trimmed<Build>(make: () => Solvable<Build>): Solvable<Build> {
  const problem = make();
  const choices = undominated.get(make) ?? withoutDominated(problem);
  undominated.set(make, choices);
  return { ...problem, choices };
}

export function runTask<Build>({ outlines, parts }: Problems<Build>, task: Task): Report<Build> {
  const report = (problem: Solvable<Build>, answer: Counted, floor: number, isComplete = true) => ({
    found: beats(answer.score, floor)
      ? { build: problem.buildOf(withoutIdle(problem, answer)), score: answer.score }
      : undefined,
    evaluated: answer.evaluated,
    isComplete,
    outlines: outlines.length,
    parts: parts.length,
  });

  if (task.method !== "search") {
    const outline = outlines[task.outline];
    if (!outline)
      return { found: undefined, evaluated: 0, isComplete: true, outlines: 0, parts: 0 };
    const problem = trimmed(outline);
    const first = oneAtATime(problem, problem.start);
    return report(problem, task.method === "swap" ? swapSearch(problem, first) : first, NO_BUILD);
  }
  const problem = trimmed(parts[task.part]);
  const result = search(problem, task);
  const mayImprove = beats(result.score, task.floor) && (task.slack > 0 || !result.isComplete);
  return report(
    problem,
    mayImprove ? swapSearch(problem, result) : result,
    task.floor,
    result.isComplete,
  );
}

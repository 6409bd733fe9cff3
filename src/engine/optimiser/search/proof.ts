/**
 * The order of work in a proof: quick answers, then passes over the parts of the question, each with
 * less slack than the last. All tasks of a pass start from the same best build and are merged in a
 * fixed order, so the answer does not depend on how many workers ran them, or which was first.
 */
import { beats, NO_BUILD } from "./problem.ts";
import { type Found, type Problems, type Report, runTask, type Task } from "./tasks.ts";

/** How far a proof has got. */
export interface ProofState<Build> {
  best: Found<Build> | undefined;
  /** Nothing beats `best`; or, with no `best`, nothing fits. */
  isProven: boolean;
  /** What the one-at-a-time fill reached. */
  firstScore: number;
  evaluated: number;
  /** The rough share of the work that is done. */
  done: number;
}

export interface ProofLimits {
  /** Builds that do not beat this score are of no interest. */
  atLeast?: number;
  /** Stop when one task needs more calls of the formula than this. */
  budget?: number;
}

/** Hands out a pass's tasks, and takes their reports in the same order. */
type Proof<Build> = Generator<
  { tasks: Task[]; state: ProofState<Build> },
  ProofState<Build>,
  Report<Build>[]
>;

/** A pass with slack is quick, and raises the score to beat. The second pass already proves most parts. */
const PASSES = [
  { slack: 0.5, budget: Number.POSITIVE_INFINITY, done: 0.15 },
  { slack: 0, budget: 120_000, done: 0.5 },
  { slack: 0.15, budget: Number.POSITIVE_INFINITY, done: 0.65 },
  { slack: 0, budget: Number.POSITIVE_INFINITY, done: 1 },
];

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

function* prove<Build>(limits: ProofLimits = {}): Proof<Build> {
  const { atLeast = NO_BUILD, budget = Number.POSITIVE_INFINITY } = limits;
  let state: ProofState<Build> = {
    best: undefined,
    isProven: false,
    firstScore: NO_BUILD,
    evaluated: 0,
    done: 0,
  };
  const floor = () => state.best?.score ?? atLeast;

  function* pass(tasks: Task[], done: number) {
    const reports: Report<Build>[] = yield { tasks, state };
    for (const { found, evaluated } of reports) {
      const best = found && beats(found.score, floor()) ? found : state.best;
      state = { ...state, best, done, evaluated: state.evaluated + evaluated };
    }
    return reports;
  }

  const [first] = yield* pass([{ method: "oneAtATime", outline: 0 }], 0.02);
  state = { ...state, firstScore: first.found?.score ?? NO_BUILD };
  yield* pass(
    upTo(first.outlines).map((outline) => ({ method: "swap", outline })),
    0.05,
  );

  if (first.parts === 0 && first.outlines > 0) return { ...state, done: 1 };
  let open = upTo(first.parts);
  // The first pass only helps by letting one part's result prune the others.
  for (const next of PASSES.slice(first.parts === 1 ? 1 : 0)) {
    if (open.length === 0) break;
    const { slack } = next;
    const most = Math.min(budget, next.budget);
    const reports = yield* pass(
      open.map((part) => ({ method: "search", part, floor: floor(), slack, budget: most })),
      next.done,
    );
    const unfinished = open.filter((_, index) => !reports[index].isComplete);
    // With no score to beat, slack rules nothing out.
    if (slack === 0 || floor() === NO_BUILD) open = unfinished;
    if (unfinished.length > 0 && most === budget) return state;
  }
  return { ...state, isProven: true, done: 1 };
}

/** The whole proof, on this thread. */
export function solve<Build>(
  problems: Problems<Build>,
  limits?: ProofLimits,
  onProgress?: (state: ProofState<Build>) => void,
): ProofState<Build> {
  const proof = prove<Build>(limits);
  for (let step = proof.next(); ; ) {
    if (step.done) return step.value;
    onProgress?.(step.value.state);
    step = proof.next(step.value.tasks.map((task) => runTask(problems, task)));
  }
}

/** The same proof, with `run` sending each task to a worker. */
export async function solveWith<Build>(
  run: (task: Task) => Promise<Report<Build>>,
  limits?: ProofLimits,
  onProgress?: (state: ProofState<Build>) => void,
): Promise<ProofState<Build>> {
  const proof = prove<Build>(limits);
  for (let step = proof.next(); ; ) {
    if (step.done) return step.value;
    onProgress?.(step.value.state);
    step = proof.next(await Promise.all(step.value.tasks.map(run)));
  }
}

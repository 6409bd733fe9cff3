/** Auto-fill from start to end: a quick search, and then a proof where the goal allows one. */
import type { Demand } from "#engine/model/builds/constraints.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { conflictIn } from "../search/conflict.ts";
import type { ProofState } from "../search/proof.ts";
import type { Question } from "../search/question.ts";
import { type Advice, anyBuildFor, finished, type OnBuild, withStaplesIn } from "./advice.ts";
import type { Scope } from "./problem/question.ts";

/** One part of a proof gives up after scoring this many builds and boxes, which takes a few seconds. */
const PROOF_BUDGET = 1_500_000;

/** The slow steps. The app runs them in workers. */
export interface Solver {
  advise(question: Question, onBuild?: OnBuild, comparesCrowds?: boolean): Promise<Advice>;
  prove(
    question: Question,
    scope: Scope,
    onProgress: (state: ProofState<WeaponBuild>) => void,
  ): Promise<ProofState<WeaponBuild>>;
  conflictIn(question: Question): Promise<Demand[]>;
}

export const clashingDemands = (question: Question) =>
  conflictIn(question, (eased) => anyBuildFor(eased) !== undefined);

export interface Filled<Own> {
  /** Undefined where nothing meets the constraints; `conflict` then names those that clash. */
  best: Own | undefined;
  isProven: boolean;
  byElement: Advice["byElement"];
  byCrowd: Advice["byCrowd"];
  conflict: Demand[];
}

/** A kill time is never proven: it is simulated, and only the steady-state model has bounds. */
export async function autoFill(
  solver: Solver,
  question: Question,
  onBuild?: OnBuild,
): Promise<Filled<WeaponBuild>> {
  const isTimed = question.build.scenario.goal === "kill";
  const share = isTimed ? 1 : 0.3;
  const { best, ...others } = await solver.advise(
    question,
    (build, done) => onBuild?.(build, share * done),
    true,
  );
  if (!best)
    return { best, isProven: false, ...others, conflict: await solver.conflictIn(question) };
  if (isTimed) return { best: best.build, isProven: false, ...others, conflict: [] };

  const bestOf = (state: ProofState<WeaponBuild>) =>
    state.best ? finished(question, state.best.build) : best.build;
  const proof = await solver.prove(
    withStaplesIn(question),
    { atLeast: best.score, budget: PROOF_BUDGET },
    (state) => onBuild?.(bestOf(state), share + (1 - share) * state.done),
  );
  return { best: bestOf(proof), isProven: proof.isProven, ...others, conflict: [] };
}

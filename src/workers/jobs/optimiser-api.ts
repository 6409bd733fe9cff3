import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import { type Problems, runTask, type Task } from "#engine/optimiser/search/tasks.ts";
import { weighGenesis } from "#engine/optimiser/upgrades/genesis.ts";
import { advise } from "#engine/optimiser/weapon/advice.ts";
import { clashingDemands } from "#engine/optimiser/weapon/auto-fill.ts";
import { problemsOf } from "#engine/optimiser/weapon/problem/problems.ts";
import type { Scope } from "#engine/optimiser/weapon/problem/question.ts";
import { refitted } from "#engine/optimiser/weapon/refit.ts";
import { stakesIn } from "#engine/optimiser/weapon/stakes.ts";
import { answerUpgrades } from "./upgrade-answers.ts";

let problems: Problems<WeaponBuild>;

export const optimiserApi = {
  /** Sets the question that the next tasks belong to. */
  ask(question: Question, scope: Scope) {
    problems = problemsOf(question, scope);
  },
  runTask: (task: Task) => runTask(problems, task),
  advise,
  refitted,
  clashingDemands,
  stakesIn,
  answerUpgrades,
  weighGenesis,
};

export type OptimiserApi = typeof optimiserApi;

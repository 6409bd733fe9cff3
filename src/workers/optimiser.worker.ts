import { expose } from "comlink";
import { type Question, runTask, type Task } from "#engine/optimiser/tasks.ts";
import { combinationsOf, optimise, questionOf } from "#engine/optimiser/weapon/question.ts";
import type { Request } from "#engine/optimiser/weapon/request.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";

let question: Question<WeaponBuild>;

const api = {
  /** Sets the request that the next tasks belong to. */
  ask(request: Request) {
    question = questionOf(request);
  },
  runTask: (task: Task) => runTask(question, task),
  optimise,
  combinationsOf,
};

export type OptimiserApi = typeof api;

expose(api);

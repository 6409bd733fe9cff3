/** The app's pool and proof driver on real threads: one, two, and so on up to the machine's cores. */
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { wrap } from "comlink";
import { addressOf } from "#engine/links/encode-weapon.ts";
import { inDefaultFight } from "#engine/links/ranking.ts";
import { EVERYTHING } from "#engine/model/arsenal/inventory.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { damageGoalOf } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import { questionOf } from "#engine/optimiser/weapon/problem/question.ts";
import type { Bridge } from "#workers/bridge.ts";
import type { OptimiserApi } from "#workers/jobs/optimiser-api.ts";
import { solverOn } from "#workers/jobs/solver.ts";
import { createPool } from "#workers/pool.ts";
import { bundled } from "./bundle.ts";
import { figure, printTable, type Target } from "./report.ts";
import { endpointOf } from "./thread-endpoint.ts";

/** A proof splits by variant, so these have a bonus element, perks or stances to choose. */
const WEAPONS = ["Kuva Hek", "Kuva Nukor", "Laetum", "Nikana Prime"];
/** The first warms the threads up. The quickest counts, since other work on the machine only adds time. */
const ROUNDS = 3;
/** A smaller gain could be noise. */
const LEAST_GAIN = 1.1;

function questionFor(catalogue: Catalogue, name: string): Question {
  const weapon = catalogue.weaponNamed(name);
  if (!weapon) throw new Error(`No weapon is called ${name}`);
  const build = inDefaultFight(catalogue, weapon);
  return questionOf(catalogue, withScenario(build, { goal: damageGoalOf(build) }), EVERYTHING);
}

function bridgeTo(thread: Worker): Bridge<OptimiserApi> {
  const api = wrap<OptimiserApi>(endpointOf(thread));
  return { warmUp() {}, run: (task) => task(api) };
}

async function proveOn(count: number, script: string, questions: readonly Question[]) {
  const threads = Array.from({ length: count }, () => new Worker(script, { execArgv: [] }));
  const solver = solverOn(createPool(threads.map(bridgeTo)));
  const [answers, times]: [string[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    for (const question of questions) {
      const { best, evaluated, isProven } = await solver.prove(question, {}, () => {});
      answers.push([best && addressOf(best.build), best?.score, evaluated, isProven].join());
    }
    times.push(performance.now() - start);
  }
  await Promise.all(threads.map((thread) => thread.terminate()));
  return { count, answers, milliseconds: Math.min(...times) };
}

export async function benchPool(catalogue: Catalogue): Promise<Target[]> {
  const script = await bundled(new URL("./pool-thread.ts", import.meta.url));
  const questions = WEAPONS.map((name) => questionFor(catalogue, name));
  const runs: Awaited<ReturnType<typeof proveOn>>[] = [];
  for (let count = 1; count <= availableParallelism(); count++)
    runs.push(await proveOn(count, script, questions));
  const [one] = runs;

  console.log(
    `Whole-weapon proofs of a damage figure for ${WEAPONS.join(", ")}, in elapsed time.\n`,
  );
  printTable([
    ["threads", "ms", "times as fast as one"],
    ...runs.map(({ count, milliseconds }) =>
      [count, milliseconds, one.milliseconds / milliseconds].map(figure),
    ),
  ]);
  const differing = runs.flatMap(({ answers }) =>
    answers.filter((answer, at) => answer !== one.answers[at]),
  );
  return [
    ...runs.slice(1).map(({ count, milliseconds }, before) => ({
      name: `pool: speed of ${count} threads over ${count - 1}`,
      value: runs[before].milliseconds / milliseconds,
      unit: "×",
      atLeast: LEAST_GAIN,
      baseline: `${figure(runs[before].milliseconds)} ms on ${count - 1}`,
    })),
    { name: "pool: answers unlike one thread's", value: differing.length, unit: "", atMost: 0 },
  ];
}

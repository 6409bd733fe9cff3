import { enemyTarget, RULE_SETS } from "#engine/combat/rules/rule-sets.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { newBuild, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { USUAL_ENCOUNTER } from "#engine/model/enemies/target.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import { runTask } from "#engine/optimiser/search/tasks.ts";
import { optimise, problemsOf } from "#engine/optimiser/weapon/problem/problems.ts";
import { whyNotFillable } from "#engine/optimiser/weapon/problem/question.ts";
import { figure, percentile, printTable, type Target } from "./report.ts";
import { MODS_ONLY, modsQuestion, type Run, rowsOf, timed, times } from "./search-runs.ts";

/** All eight slots, from every mod that earns nothing, against a lone level 200 Steel Path Corrupted Heavy Gunner. */
function gunnerQuestion({ bestiary, mods }: Catalogue, bare: WeaponBuild): Question {
  const encounter = { ...USUAL_ENCOUNTER, level: 200, steelPath: true };
  const target = enemyTarget(bestiary, RULE_SETS.current, "corrupted-heavy-gunner", encounter);
  if (!target) throw new Error("The bestiary has no Corrupted Heavy Gunner");
  return modsQuestion(
    withScenario(bare, { enemies: [target], goal: "kill" }),
    mods.filter(({ effects }) => effects.every(({ when }) => when.length === 0)),
  );
}

const quick = (question: Question, method: "oneAtATime" | "swap") =>
  timed(() => {
    const { found, evaluated } = runTask(problemsOf(question, MODS_ONLY), { method, outline: 0 });
    return { score: found?.score ?? 0, evaluated };
  });

export function benchKillSearch(catalogue: Catalogue): Target[] {
  const questions = catalogue.weapons
    .map((weapon) => newBuild(weapon))
    .filter((build) => !whyNotFillable(build))
    .map((build) => gunnerQuestion(catalogue, build))
    // A weapon with a passive, a spool or a cloud has no proof.
    .filter((question) => problemsOf(question, MODS_ONLY).parts.length > 0);

  let unproven = 0;
  const ours = questions.map((question) =>
    timed(() => {
      const { best, evaluated, isProven } = optimise(question, MODS_ONLY);
      if (!isProven) unproven++;
      return { score: best?.score ?? 0, evaluated };
    }),
  );
  const [first, swapped] = (["oneAtATime", "swap"] as const).map((method) =>
    questions.map((question) => quick(question, method)),
  );

  console.log(
    `The steady-state time to kill a level 200 Steel Path Corrupted Heavy Gunner, ${questions.length} weapons, one core. Our model scores every build.\n`,
  );
  printTable(rowsOf(first, { "one at a time": first, "swap search": swapped, ours }));
  printTable(rowsOf(swapped, { "ours, over the swap search": ours }));

  const at = (runs: Run[], share: number) => percentile(times(runs), share);
  const proof = (name: string, share: number, atMost: number): Target => ({
    name: `kill time: proof, ${name}`,
    value: at(ours, share),
    unit: "ms",
    atMost,
    baseline: `${figure(at(swapped, share))} ms swap search`,
  });
  return [
    {
      name: "kill time: first answer, 99th percentile",
      value: at(first, 0.99),
      unit: "ms",
      atMost: 50,
    },
    proof("median", 0.5, 500),
    proof("99th percentile", 0.99, 5000),
    { name: "kill time: not proven", value: unproven, unit: "", atMost: 0 },
  ];
}

/** Auto-fill for a kill time, on eight slots against one enemy. It is simulated, so nothing proves it. */
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { enemyTarget, RULE_SETS } from "#engine/combat/rules/rule-sets.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { styleOf } from "#engine/model/builds/play-style.ts";
import { newBuild, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { USUAL_ENCOUNTER } from "#engine/model/enemies/target.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import { oneProblem, runTask } from "#engine/optimiser/search/tasks.ts";
import { advise } from "#engine/optimiser/weapon/advice.ts";
import { fightScorer } from "#engine/optimiser/weapon/problem/fight-scorer.ts";
import { weaponProblem } from "#engine/optimiser/weapon/problem/problem.ts";
import { whyNotFillable } from "#engine/optimiser/weapon/problem/question.ts";
import { variantOf } from "#engine/optimiser/weapon/problem/variants.ts";
import type { Target } from "./report.ts";
import { MODS_ONLY, modsQuestion, overSwapSearch, printRuns, timed } from "./search-runs.ts";

/** Nothing but the mods is left to choose. */
function bareBuild({ bestiary }: Catalogue, weapon: Weapon): WeaponBuild {
  const encounter = { ...USUAL_ENCOUNTER, level: 200, steelPath: true };
  const gunner = enemyTarget(bestiary, RULE_SETS.current, "corrupted-heavy-gunner", encounter);
  if (!gunner) throw new Error("The bestiary has no Corrupted Heavy Gunner");
  const bare = newBuild({ ...weapon, tiers: [], hasBonusElement: false });
  const build = withScenario(
    { ...bare, style: styleOf(bare) ?? null },
    { goal: "kill", enemies: [gunner] },
  );
  return withConstraints(build, { requireRange: false, requireCombo: false });
}

/** One mod at a time and then every swap, each scored whole by the steady-state model. */
function swapped(question: Question): WeaponBuild {
  const variant = variantOf(question, MODS_ONLY);
  const problem = weaponProblem(variant, MODS_ONLY, { ...fightScorer(variant), sketch: undefined });
  const { found } = runTask(oneProblem(problem), { method: "swap", outline: 0 });
  return found?.build ?? question.build;
}

export function benchKillSearch(catalogue: Catalogue): Target[] {
  const mods = catalogue.mods.filter(({ slot }) => slot === "mod");
  const questions = catalogue.weapons
    .map((weapon) => bareBuild(catalogue, weapon))
    .filter((build) => !whyNotFillable(build))
    .map((build) => modsQuestion(build, mods));
  const runsOf = (search: (question: Question) => WeaponBuild) =>
    questions.map((question) => {
      const run = timed(() => ({ build: search(question) }));
      return { ...run, score: scoreOf(run.build) };
    });
  const ours = runsOf((question) => advise(question).best?.build ?? question.build);
  const swaps = runsOf(swapped);

  console.log(
    `Time to kill a lone level 200 Steel Path Corrupted Heavy Gunner, from eight slots on ${questions.length} weapons, one core. Our simulation scores both builds.\n`,
  );
  printRuns(swaps, { "swap search": swaps, "Auto-fill": ours });
  return [overSwapSearch("kill time, Auto-fill with no proof", ours, swaps)];
}

/** Auto-fill as a player first meets it: the most used weapons, every mod, the default fight. */

import { stockFight } from "#engine/combat/rules/stock-fights.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { findWeapon } from "#engine/links/find-weapon.ts";
import { EVERYTHING } from "#engine/model/arsenal/inventory.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { freshBuild } from "#engine/model/builds/fresh-build.ts";
import { damageGoalOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import { advise, withStaplesIn } from "#engine/optimiser/weapon/advice.ts";
import { questionOf } from "#engine/optimiser/weapon/problem/question.ts";
import { variationsOf } from "#engine/optimiser/weapon/problem/variants.ts";
import mostUsed from "../../data/most-used.json" with { type: "json" };
import { loadCatalogue } from "../load-catalogue.ts";
import { autoFillInBrowser } from "./auto-fill-in-browser.ts";
import { figure, percentile, printTable, type Target } from "./report.ts";
import { simulatedSwapSearch } from "./simulated-swaps.ts";

/** A seed that neither search uses, and enough hits to tell a difference of 0.5%. */
const VERDICT = { seed: 99, hits: 400_000 };
const NEAR_FINAL = 1.02;

function questionFor(catalogue: Catalogue, name: string): Question {
  const weapon = findWeapon(catalogue, { id: name })?.weapon;
  if (!weapon) throw new Error(`No weapon is called ${name}`);
  const fight = stockFight(catalogue.bestiary, "current", "steelPath");
  return questionOf(catalogue, freshBuild(weapon, fight), EVERYTHING);
}

function runAutoFill(question: Question) {
  const start = performance.now();
  const shown: { build: WeaponBuild; at: number }[] = [];
  const show = (build: WeaponBuild) => shown.push({ build, at: performance.now() - start });
  const build = advise(question, show).best?.build;
  if (!build) throw new Error(`Auto-fill found nothing for ${question.build.weapon.name}`);
  show(build);

  const times = shown.map((own) => timePerKill(own.build, VERDICT));
  const seconds = times[times.length - 1];
  const lastFar = times.findLastIndex((time) => time > seconds * NEAR_FINAL);
  return {
    question,
    build,
    seconds,
    first: shown[0].at,
    near: shown[lastFar + 1].at,
    finished: shown[shown.length - 1].at,
  };
}

/** From the weapon with no mods, from its best build on paper, and from Auto-fill's own answer. */
function runSwaps(question: Question, answer: WeaponBuild) {
  const searched = withStaplesIn(question);
  const { build } = question;
  const bare = variationsOf(searched).reduce((own, [edit]) => edit(own), searched.build);
  const onPaper = advise({
    ...question,
    build: withScenario(build, { goal: damageGoalOf(build) }),
  });
  const starts = [bare, { ...(onPaper.best?.build ?? bare), scenario: build.scenario }, answer];
  return starts.map((from) => {
    const start = performance.now();
    const found = simulatedSwapSearch(searched, from);
    return { milliseconds: performance.now() - start, seconds: timePerKill(found, VERDICT) };
  });
}

export async function benchAdvice(): Promise<Target[]> {
  const catalogue = loadCatalogue();
  const names = [...mostUsed.primary, ...mostUsed.secondary, ...mostUsed.melee];
  const runs = names
    .map((name) => runAutoFill(questionFor(catalogue, name)))
    .map((run) => {
      const swaps = runSwaps(run.question, run.build);
      const behind = (seconds: number) => 100 * (run.seconds / seconds - 1);
      return {
        ...run,
        plain: swaps[0],
        gap: behind(Math.min(...swaps.map(({ seconds }) => seconds))),
      };
    });
  type Run = (typeof runs)[number];

  console.log(
    `Auto-fill on ${runs.length} weapons, Steel Path, every mod, one core. Our simulation judges every build.\n`,
  );
  printTable([
    ["", "kill s", "behind swaps", "first ms", "within 2% ms", "done ms", "plain s", "plain ms"],
    ...runs.map(({ build, seconds, gap, first, near, finished, plain }) => [
      build.weapon.name,
      figure(seconds),
      `${gap.toFixed(1)}%`,
      ...[first, near, finished, plain.seconds, plain.milliseconds].map(figure),
    ]),
  ]);

  const at = (share: number, read: (run: Run) => number) => percentile(runs.map(read), share);
  const speed = (name: string, share: number, read: (run: Run) => number, atMost: number) => ({
    name,
    value: at(share, read),
    unit: "ms",
    atMost,
    baseline: `${figure(at(share, ({ plain }) => plain.milliseconds))} ms plain swap search`,
  });
  const plainGap = at(1, ({ plain, seconds }) => 100 * (plain.seconds / seconds - 1));
  const slowest = runs.reduce((one, other) => (other.finished > one.finished ? other : one));
  return [
    {
      name: "behind the best swap search, worst",
      value: Math.max(
        0,
        at(1, ({ gap }) => gap),
      ),
      unit: "%",
      atMost: 3,
      baseline: `${figure(plainGap)} % one plain swap search behind ours`,
    },
    speed("first answer, median", 0.5, ({ first }) => first, 100),
    speed("first answer, worst", 1, ({ first }) => first, 100),
    speed("within 2% of the final answer, median", 0.5, ({ near }) => near, 1000),
    speed("within 2% of the final answer, worst", 1, ({ near }) => near, 3000),
    speed("finished, median", 0.5, ({ finished }) => finished, 5000),
    ...(await autoFillInBrowser(slowest.question.build, 150)),
  ];
}

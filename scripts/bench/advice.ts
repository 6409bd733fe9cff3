/** Auto-fill as a player first meets it: the most used weapons, every mod, the default fight. */

import { stockFight } from "#engine/combat/rules/stock-fights.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { addressOf } from "#engine/links/encode-weapon.ts";
import { findWeapon } from "#engine/links/find-weapon.ts";
import { EVERYTHING } from "#engine/model/arsenal/inventory.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { freshBuild } from "#engine/model/builds/fresh-build.ts";
import { damageGoalOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import { advise, withStaplesIn } from "#engine/optimiser/weapon/advice.ts";
import { questionOf } from "#engine/optimiser/weapon/problem/question.ts";
import mostUsed from "../../data/most-used.json" with { type: "json" };
import { loadCatalogue } from "../load-catalogue.ts";
import { autoFillInBrowser } from "./auto-fill-in-browser.ts";
import { cpuMilliseconds } from "./measure.ts";
import { figure, percentile, printTable, type Target } from "./report.ts";
import { simulatedSwapSearch } from "./simulated-swaps.ts";

/** A seed that neither search uses, and enough hits to tell a difference of about 1%. */
const VERDICT = { seed: 99, hits: 200_000 };
/** Swap searches in the simulation are slow, so only one weapon in so many gets them. */
const SWAPPED_EVERY = 6;
const NEAR_FINAL = 1.02;

function questionFor(catalogue: Catalogue, name: string): Question {
  const weapon = findWeapon(catalogue, { id: name })?.weapon;
  if (!weapon) throw new Error(`No weapon is called ${name}`);
  const fight = stockFight(catalogue.bestiary, "current", "steelPath");
  return questionOf(catalogue, freshBuild(weapon, fight), EVERYTHING);
}

function runAutoFill(question: Question) {
  const start = cpuMilliseconds();
  const shown: { build: WeaponBuild; at: number }[] = [];
  const show = (build: WeaponBuild) => shown.push({ build, at: cpuMilliseconds() - start });
  const build = advise(question, show, true).best?.build;
  if (!build) throw new Error(`Auto-fill found nothing for ${question.build.weapon.name}`);
  show(build);

  const known = new Map<string, number>();
  function timeOf(own: WeaponBuild): number {
    const key = addressOf(own);
    known.set(key, known.get(key) ?? timePerKill(own, VERDICT));
    return known.get(key) as number;
  }
  const seconds = timeOf(build);
  const lastFar = shown.findLastIndex((own) => timeOf(own.build) > seconds * NEAR_FINAL);
  return {
    question,
    build,
    seconds,
    first: shown[0].at,
    near: shown[lastFar + 1].at,
    finished: shown[shown.length - 1].at,
  };
}

/** From the weapon's best build on paper, and from Auto-fill's own answer. */
function runSwaps(question: Question, answer: WeaponBuild) {
  const searched = withStaplesIn(question);
  const { build } = question;
  const onPaper = advise({
    ...question,
    build: withScenario(build, { goal: damageGoalOf(build) }),
  });
  const starts = [{ ...(onPaper.best?.build ?? searched.build), scenario: build.scenario }, answer];
  return starts.map((from) => {
    const start = cpuMilliseconds();
    const found = simulatedSwapSearch(searched, from);
    return { milliseconds: cpuMilliseconds() - start, seconds: timePerKill(found, VERDICT) };
  });
}

export async function benchAdvice(): Promise<Target[]> {
  const catalogue = loadCatalogue();
  const names = [...mostUsed.primary, ...mostUsed.secondary, ...mostUsed.melee];
  const runs = names.map((name) => runAutoFill(questionFor(catalogue, name)));
  const swapped = runs
    .filter((_, place) => place % SWAPPED_EVERY === 0)
    .map(({ question, build, seconds }) => {
      const swaps = runSwaps(question, build);
      const gap = 100 * (seconds / Math.min(...swaps.map((own) => own.seconds)) - 1);
      return { name: build.weapon.name, seconds, gap, plain: swaps[0] };
    });
  type Run = (typeof runs)[number];

  console.log(
    `Auto-fill on ${runs.length} weapons, Steel Path, a pack, every mod, in CPU time. Our simulation judges every build.\n`,
  );
  printTable([
    ["", "kill s", "first ms", "within 2% ms", "done ms"],
    ...runs.map(({ build, seconds, first, near, finished }) => [
      build.weapon.name,
      ...[seconds, first, near, finished].map(figure),
    ]),
  ]);
  printTable([
    ["", "kill s", "behind swaps", "plain s", "plain ms"],
    ...swapped.map(({ name, seconds, gap, plain }) => [
      name,
      figure(seconds),
      `${gap.toFixed(1)}%`,
      ...[plain.seconds, plain.milliseconds].map(figure),
    ]),
  ]);

  const plainTimes = swapped.map(({ plain }) => plain.milliseconds);
  const speed = (name: string, share: number, read: (run: Run) => number, atMost: number) => ({
    name,
    value: percentile(runs.map(read), share),
    unit: "ms",
    atMost,
    baseline: `${figure(percentile(plainTimes, share))} ms plain swap search`,
  });
  const plainGap = Math.max(
    ...swapped.map(({ plain, seconds }) => 100 * (plain.seconds / seconds - 1)),
  );
  const slowest = runs.reduce((one, other) => (other.finished > one.finished ? other : one));
  return [
    {
      name: "behind the best swap search, worst",
      value: Math.max(0, ...swapped.map(({ gap }) => gap)),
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

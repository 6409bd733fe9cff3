/** The best whole weapon that a quick search finds, and the best with each element. */
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { markedAgainst } from "#engine/model/builds/pins.ts";
import { damageGoalOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { DamageType } from "#engine/model/effects/damage-types.ts";
import { remembered } from "#engine/shared/remembered.ts";
import { beats, NO_BUILD } from "../search/problem.ts";
import type { Question } from "../search/question.ts";
import { type Found, runTask } from "../search/tasks.ts";
import { bestByElement } from "./by-element.ts";
import { explore } from "./explore.ts";
import { climb, judge, Race, referee } from "./finalists.ts";
import { bestByCrowd, type CrowdAnswer } from "./other-crowds.ts";
import { problemsOf } from "./problem/problems.ts";
import { suitedToPolarities } from "./rearrange.ts";
import { bestFirst, type Candidate, Scout } from "./scout.ts";
import { withSpares, withStaples } from "./staples.ts";
import { nearStarts, readyStarts } from "./starts.ts";

export interface Advice {
  /** Undefined where nothing meets the constraints. Scores are the builder's own. */
  best: Found<WeaponBuild> | undefined;
  /** Alternatives: each is the best build with an element that no earlier one has. */
  byElement: (Found<WeaponBuild> & { element: DamageType })[];
  /** The other densities at which another build is clearly better than `best`. */
  byCrowd: CrowdAnswer[];
}

/** `done` is the rough share of the work. */
export type OnBuild = (build: WeaponBuild, done: number) => void;

/** Any build will do to show that the constraints can be met. */
const ANY_BUILD = { floor: NO_BUILD, slack: 1e9, budget: Number.POSITIVE_INFINITY };

/** Pins the range and combo mods before the search starts. */
export const withStaplesIn = (question: Question): Question => ({
  ...question,
  build: withStaples(question.build, question.owned),
});

/** Fills spare slots, marks the mods as Auto-fill's, and moves them onto the player's polarities. */
export function finished({ build: asked, owned }: Question, found: WeaponBuild): WeaponBuild {
  const { slots } = withSpares(found, owned);
  return suitedToPolarities({ ...found, slots: markedAgainst(asked.slots, slots) });
}

/** Any build that meets the constraints. Swaps can miss those, so this runs the exact search, on its quickest goal. */
export function anyBuildFor({ build, owned }: Question): WeaponBuild | undefined {
  const eased = withScenario(build, { goal: damageGoalOf(build) });
  const problems = problemsOf(withStaplesIn({ build: eased, owned }));
  for (const part of problems.parts.keys()) {
    const { found } = runTask(problems, { method: "search", part, ...ANY_BUILD });
    if (found) return { ...found.build, scenario: build.scenario };
  }
  return undefined;
}

/** The scout's first builds. Where its swaps meet no constraints, `possible` is any build that does. */
function firstBuilds(
  scout: Scout,
  question: Question,
): { first: Candidate[]; possible?: WeaponBuild } {
  const near = [...scout.start(), ...nearStarts(scout, question)].sort(bestFirst);
  const first = near.length > 0 ? near : scout.otherElements();
  const possible = first.length > 0 ? undefined : anyBuildFor(question);
  return { first: possible ? scout.near(possible) : first, possible };
}

function search(question: Question, onBuild?: OnBuild): Omit<Advice, "byCrowd"> {
  const asked = withStaplesIn(question);
  const isTimed = question.build.scenario.goal === "kill";
  const [scout, race, ready] = [new Scout(asked), new Race(), readyStarts(asked)];
  const measure = remembered(scoreOf);
  function answerOf(own: WeaponBuild): Found<WeaponBuild> {
    const build = finished(question, own);
    return { build, score: measure(build) };
  }
  const show = (leader: Candidate, done: number) =>
    onBuild?.(finished(question, leader.build()), 0.8 * done);

  const early = isTimed && onBuild && (ready[0] ?? scout.onPaper());
  if (early) onBuild(finished(question, early), 0.01);
  const { first, possible } = firstBuilds(scout, asked);
  if (first.length === 0) return { best: possible && answerOf(possible), byElement: [] };
  show(first[0], 0.05);

  const { leader, found } = explore(scout, first, {
    pick: isTimed ? referee(scout, race) : undefined,
    onLeader: (own) => show(own, 0.3),
  });
  const winner = isTimed ? judge(scout, race, leader, found, show) : leader;
  let best = answerOf(winner.build());
  const othersThan = ({ build }: Found<WeaponBuild>) =>
    bestByElement(build, [winner, ...found], measure);
  // One figure on screen can be lucky, so an alternative that looks better must also win a race.
  const [rival] = othersThan(best);
  if (rival && beats(rival.score, best.score)) {
    if (!isTimed) best = answerOf(rival.candidate.build());
    else if (race.winner([rival.candidate], winner) !== winner)
      best = answerOf(climb(scout, race, rival.candidate, [winner]).build());
  }
  for (const start of ready.map(answerOf)) if (beats(start.score, best.score)) best = start;
  return {
    best,
    byElement: othersThan(best)
      .filter(({ score }) => !beats(score, best.score))
      .map(({ candidate, ...own }) => ({ ...own, build: finished(question, candidate.build()) })),
  };
}

/** With `comparesCrowds`, a kill time is also searched for at the other densities, once the answer has been shown. */
export function advise(question: Question, onBuild?: OnBuild, comparesCrowds = false): Advice {
  const { best, byElement } = search(question, onBuild);
  if (!best || !comparesCrowds || question.build.scenario.goal !== "kill")
    return { best, byElement, byCrowd: [] };
  onBuild?.(best.build, 0.85);
  const byCrowd = bestByCrowd(withStaplesIn(question), best.build);
  return {
    best,
    byElement,
    byCrowd: byCrowd.map((own) => ({ ...own, build: finished(question, own.build) })),
  };
}

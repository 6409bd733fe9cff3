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

/** With `comparesCrowds`, a kill time is also searched for at the other densities, once the answer has been shown. */
export function advise(question: Question, onBuild?: OnBuild, comparesCrowds = false): Advice {
  const asked = withStaplesIn(question);
  const scout = new Scout(asked);
  const show = (leader: Candidate, done: number) =>
    onBuild?.(finished(question, leader.build()), 0.8 * done);

  const isTimed = question.build.scenario.goal === "kill";
  const ready = readyStarts(asked);
  const early = isTimed && onBuild && (ready[0] ?? scout.onPaper());
  if (early) onBuild(finished(question, early), 0.01);

  let first = [...scout.start(), ...nearStarts(scout, asked)].sort(bestFirst);
  if (first.length === 0) first = scout.otherElements();
  if (first.length === 0) {
    const possible = anyBuildFor(question);
    if (!possible) return { best: undefined, byElement: [], byCrowd: [] };
    first = scout.near(possible);
    if (first.length === 0) {
      const build = finished(question, possible);
      return { best: { build, score: scoreOf(build) }, byElement: [], byCrowd: [] };
    }
  }
  show(first[0], 0.05);

  const race = new Race();
  const { leader, found } = explore(scout, first, {
    pick: isTimed ? referee(scout, race) : undefined,
    onLeader: (own) => show(own, 0.3),
  });
  const measure = remembered(scoreOf);
  const answerOf = (own: WeaponBuild): Found<WeaponBuild> => {
    const build = finished(question, own);
    return { build, score: measure(build) };
  };
  let winner = isTimed ? judge(scout, race, leader, found, show) : leader;
  let best = answerOf(winner.build());
  let byElement = bestByElement(best.build, found, measure);
  // One figure on screen can be lucky, so an alternative that looks better must also win a race.
  const [rival] = byElement;
  if (rival && beats(rival.score, best.score)) {
    const others = [winner, ...found];
    if (!isTimed) winner = rival.candidate;
    else if (race.winner([rival.candidate], winner) !== winner)
      winner = climb(scout, race, rival.candidate, [winner]);
    best = answerOf(winner.build());
    byElement = bestByElement(best.build, others, measure);
  }
  for (const start of ready.map(answerOf)) {
    if (!beats(start.score, best.score)) continue;
    best = start;
    byElement = bestByElement(best.build, [winner, ...found], measure);
  }
  const compares = comparesCrowds && isTimed;
  if (compares) onBuild?.(best.build, 0.85);
  return {
    best,
    byElement: byElement
      .filter(({ score }) => !beats(score, best.score))
      .map(({ candidate, score, element }) => ({
        build: finished(question, candidate.build()),
        score,
        element,
      })),
    byCrowd: (compares ? bestByCrowd(asked, best.build) : []).map((own) => ({
      ...own,
      build: finished(question, own.build),
    })),
  };
}

/** The best whole weapon that a quick search finds, and the best with each element. */
import { elementsIn } from "#engine/combat/figures/elements-dealt.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { markedAgainst } from "#engine/model/builds/pins.ts";
import { damageGoalOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { type DamageType, ELEMENTS } from "#engine/model/effects/damage-types.ts";
import type { Crowd } from "#engine/model/enemies/fight.ts";
import { beats, NO_BUILD } from "../search/problem.ts";
import type { Question } from "../search/question.ts";
import { type Found, runTask } from "../search/tasks.ts";
import { judge, quickestOf } from "./finalists.ts";
import { problemsOf } from "./problem/problems.ts";
import { suitedToPolarities } from "./rearrange.ts";
import { bestFirst, type Candidate, Scout } from "./scout.ts";
import { withSpares, withStaples } from "./staples.ts";

export interface Advice {
  /** Undefined where nothing meets the constraints. Scores are the builder's own. */
  best: Found<WeaponBuild> | undefined;
  /** Alternatives: each is the best build with an element that no earlier one has. */
  byElement: (Found<WeaponBuild> & { element: DamageType })[];
  /** The other densities at which another build is clearly better than `best`. */
  byCrowd: CrowdAnswer[];
}

export interface CrowdAnswer {
  crowd: Crowd;
  /** The best build found for that crowd. Its fight is still the question's. */
  build: WeaponBuild;
  /** The time per kill in that crowd: of this build, and of the answer for the question's crowd. */
  seconds: number;
  answerSeconds: number;
}

/** `done` is the rough share of the work. */
export type OnBuild = (build: WeaponBuild, done: number) => void;

const MOST_ROUNDS = 2;
/** Another mode that reaches this share of the leader's score is tried with each arcane too. */
const CLOSE_SHARE = 0.8;
/** Any build will do to show that the constraints can be met. */
const ANY_BUILD = { floor: NO_BUILD, slack: 1e9, budget: Number.POSITIVE_INFINITY };

/** Pins the range and combo mods before the search starts. */
export const withStaplesIn = ({ build, owned }: Question): Question => ({
  build: withStaples(build, owned),
  owned,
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

/** Tries other variants and other elements in turn, until neither improves the leader. */
function explore(
  scout: Scout,
  first: Candidate[],
  pick: (rivals: Candidate[], leader: Candidate) => Candidate,
  onLeader: (leader: Candidate) => void,
) {
  const found = [...first];
  let [leader] = found.sort(bestFirst);
  function sweep(rivals: Candidate[]): boolean {
    const before = leader;
    found.push(...rivals);
    leader = pick(rivals, leader);
    if (leader !== before) onLeader(leader);
    return leader !== before;
  }
  function vary(): boolean {
    const variants = scout.otherVariants(leader).sort(bestFirst);
    // Another mode may want another arcane, and no single change shows that.
    const { mode } = leader.build();
    const contender = variants.find(
      (own) => own.score > CLOSE_SHARE * leader.score && own.build().mode !== mode,
    );
    const arcanes = [leader, ...(contender ? [contender] : [])].map((own) =>
      scout.otherArcanes(own),
    );
    return sweep([...variants, ...arcanes.flat()]);
  }
  vary();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    sweep(scout.otherElements(leader));
    if (!vary()) break;
  }
  return { leader, found: found.sort(bestFirst) };
}

const higherScore = (rivals: Candidate[], leader: Candidate) =>
  rivals.reduce((best, rival) => (beats(rival.score, best.score) ? rival : best), leader);

function bestByElement(best: WeaponBuild, others: readonly WeaponBuild[]): Advice["byElement"] {
  const builds = others.map((build) => ({ build, elements: elementsIn(build) }));
  const leaders = new Set(
    ELEMENTS.flatMap((type) => builds.find(({ elements }) => elements.includes(type)) ?? []),
  );
  const shown = new Set(elementsIn(best));
  return [...leaders]
    .filter(({ elements }) => elements.some((type) => !shown.has(type)))
    .map((leader) => ({ ...leader, score: scoreOf(leader.build) }))
    .sort(bestFirst)
    .flatMap(({ build, score, elements }) => {
      const element = elements.find((type) => !shown.has(type));
      for (const type of elements) shown.add(type);
      return element ? { build, score, element } : [];
    });
}

export function advise(question: Question, onBuild?: OnBuild): Advice {
  const scout = new Scout(withStaplesIn(question));
  const show = (leader: Candidate, done: number) =>
    onBuild?.(finished(question, leader.build()), done);

  let first = scout.start();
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

  const isTimed = question.build.scenario.goal === "kill";
  const { leader, found } = explore(scout, first, isTimed ? quickestOf : higherScore, (own) =>
    show(own, 0.3),
  );
  const winner = finished(question, (isTimed ? judge(scout, leader, found, show) : leader).build());
  const others = found.map((candidate) => candidate.build());
  let best: Found<WeaponBuild> = { build: winner, score: scoreOf(winner) };
  let byElement = bestByElement(winner, others);
  // The figure on screen decides, so that no alternative is shown as better than the best.
  if (byElement[0] && beats(byElement[0].score, best.score)) {
    best = { build: finished(question, byElement[0].build), score: byElement[0].score };
    byElement = bestByElement(best.build, [winner, ...others]);
  }
  return {
    best,
    byElement: byElement
      .filter(({ score }) => !beats(score, best.score))
      .map((own) => ({ ...own, build: finished(question, own.build) })),
    byCrowd: [],
  };
}

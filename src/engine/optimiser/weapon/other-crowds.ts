/** How real crowds stand is unknown, and it can decide which build is best. So Auto-fill says where it does. */
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { expectedTimePerKill } from "#engine/combat/steady-state/whole-fight.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Crowd } from "#engine/model/enemies/fight.ts";
import type { Question } from "../search/question.ts";
import { explore } from "./explore.ts";
import { entrantsOf, Race } from "./finalists.ts";
import { Scout } from "./scout.ts";

export interface CrowdAnswer {
  crowd: Crowd;
  /** The best build found for that crowd. Its fight is still the question's. */
  build: WeaponBuild;
  /** The time per kill in that crowd: of this build, and of the answer for the question's crowd. */
  seconds: number;
  answerSeconds: number;
}

const DENSITIES: Crowd[] = ["alone", "pack", "horde"];
/** Another build is named only if the answer takes this many times as long. */
const CLEAR_WIN = 1.1;
/** It is simulated only if the model expects this much. */
const LIKELY_WIN = 1.05;
const ENTRANTS = 3;

/** One quick look around the answer at each other density. */
export function bestByCrowd({ build: asked, owned }: Question, answer: WeaponBuild): CrowdAnswer[] {
  const { scenario } = asked;
  return DENSITIES.filter((crowd) => crowd !== scenario.crowd).flatMap((crowd) => {
    const there = withScenario(answer, { crowd });
    const scout = new Scout({ build: withScenario(asked, { crowd }), owned });
    const first = scout.near(there);
    if (first.length === 0) return [];
    const { leader, found } = explore(scout, first, { rounds: 1 });
    if (leader.score * expectedTimePerKill(there) < LIKELY_WIN) return [];
    const build = new Race().winner(entrantsOf(found, leader, ENTRANTS), leader, 1).build();
    const [seconds, answerSeconds] = [timePerKill(build), timePerKill(there)];
    if (answerSeconds < CLEAR_WIN * seconds) return [];
    return { crowd, build: { ...build, scenario }, seconds, answerSeconds };
  });
}

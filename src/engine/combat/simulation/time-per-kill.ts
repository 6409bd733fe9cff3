/**
 * The time that a kill takes when enemies keep coming: the shots fired at one, at the pace that the
 * weapon keeps up through its reloads. So a kill in one shot still costs that shot.
 */

import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { sum } from "#engine/shared/numbers.ts";
import { meanInterval } from "../hit/cadence.ts";
import { duelOf } from "../hit/duel.ts";
import { killMoment } from "../steady-state/kill-moment.ts";
import { MeanFight } from "../steady-state/mean-fight.ts";
import { Simulation } from "./simulation.ts";

interface Dice {
  seed: number;
  /** The hits to roll, over all enemies. The error falls with its square root. */
  hits: number;
}

/** Every figure on screen uses these, so that a build shows the same time everywhere. */
const USUAL_DICE: Dice = { seed: 1, hits: 30_000 };

const FEWEST_KILLS = 3;
/** Setting a kill up costs about as much as this many hits. */
const HITS_TO_SET_UP = 2;
/** If kills vary so much that the relative error would pass this / √hits, more hits are rolled. */
const USUAL_ERROR = 1.5;
const MOST_OVERRUN = 4;
/** The fractional parts of its multiples spread evenly between 0 and 1. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

function secondsAgainst(build: WeaponBuild, enemy: Target, { seed, hits }: Dice): number {
  const duel = duelOf(build, enemy);
  const simulation = new Simulation(duel);
  // A kill can start anywhere in a magazine or combo, but a beam ramps up again on each enemy.
  const positions = duel.profile.isBeam ? 0 : simulation.strengths.length;
  let [kills, shots, squares, rolled] = [0, 0, 0, 0];
  const isNoisy = () => squares / shots ** 2 - 1 / kills > USUAL_ERROR ** 2 / hits;
  for (; kills < FEWEST_KILLS || rolled < hits * (isNoisy() ? MOST_OVERRUN : 1); kills++) {
    const firstShot = Math.floor(((kills * GOLDEN_RATIO) % 1) * positions);
    const outcome = simulation.run(seed, kills, FIGHT_SECONDS, firstShot);
    // The steady-state model ranks the builds that run out of time.
    if (!Number.isFinite(outcome.seconds))
      return Math.max(FIGHT_SECONDS, killMoment(new MeanFight(duel, "repeated")));
    shots += outcome.shots;
    squares += outcome.shots ** 2;
    rolled += Math.max(outcome.pellets, outcome.shots) + HITS_TO_SET_UP;
  }
  return (shots / kills) * meanInterval(duel.profile);
}

/** By the simulation, for each enemy of the build's fight. */
export function secondsByEnemy(build: WeaponBuild, { seed, hits } = USUAL_DICE): number[] {
  const { enemies } = build.scenario;
  return enemies.map((enemy, index) =>
    secondsAgainst(build, enemy, {
      seed: seed * enemies.length + index,
      hits: hits / enemies.length,
    }),
  );
}

export const timePerKill = (build: WeaponBuild, dice = USUAL_DICE) =>
  sum(secondsByEnemy(build, dice)) / build.scenario.enemies.length;

/** The time that a kill takes when enemies keep coming: the length of a fight, over its kills. */

import { withScenario } from "#engine/model/builds/build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { FIGHT_SECONDS, USUAL_SECONDS } from "#engine/model/enemies/fight.ts";
import { sum } from "#engine/shared/numbers.ts";
import { layoutOf } from "../crowd/layout.ts";
import { type Duel, duelOf } from "../hit/duel.ts";
import { expectedTimePerKill } from "../steady-state/whole-fight.ts";
import { Simulation } from "./simulation.ts";

interface Dice {
  seed: number;
  /** The damage instances to roll, over all enemies. The error falls with its square root. */
  hits: number;
}

/** Every figure on screen uses these, so that a build shows the same time everywhere. */
const USUAL_DICE: Dice = { seed: 1, hits: 30_000 };

/** A fight is never cut shorter, so that its stacks have settled and its kills can be averaged. */
const SHORTEST = { seconds: 20, kills: 12 };
/** The first kills earn the stacks, and can be many times slower than the rest. */
const COLD_KILLS = 6;

/** Quicker laps, such as single swings, are not worth noting one by one. */
const SHORTEST_LAP_SECONDS = 1;

interface Progress {
  seconds: number;
  kills: number;
}

const progressOf = (simulation: Simulation): Progress => ({
  seconds: simulation.seconds,
  kills: simulation.battle.arena.killsWithParts,
});

/** Plays to the next death of the enemy aimed at and on to the next shot, so that the last kill costs its time. */
function finishKill(simulation: Simulation): boolean {
  const { battle } = simulation;
  const { aimed } = battle.arena;
  if (aimed.health > 0 && !simulation.playUntil(FIGHT_SECONDS, () => aimed.health === 0))
    return false;
  battle.agenda.now = simulation.nextStepAt;
  return true;
}

/**
 * One fight. If `hits` run out first, it stops at the end of a magazine or cycle, and the rest is
 * taken to go at the pace of its second half, which must be warm. That pace is over whole laps, so no
 * reload is left out.
 */
function playFight(simulation: Simulation, seed: number, run: number, hits: number) {
  const { battle } = simulation;
  const { arena } = battle;
  const laps: Progress[] = [{ seconds: 0, kills: 0 }];
  let counted = 0;
  let warmAt = Number.POSITIVE_INFINITY;
  simulation.start(seed, run);
  const isCut = simulation.playUntil(USUAL_SECONDS, () => {
    if (battle.laps === counted) return false;
    counted = battle.laps;
    if (simulation.seconds < laps[laps.length - 1].seconds + SHORTEST_LAP_SECONDS) return false;
    laps.push(progressOf(simulation));
    if (arena.kills >= COLD_KILLS) warmAt = Math.min(warmAt, simulation.seconds);
    const warmUp = Math.max(warmAt, simulation.routine.warmUpSeconds ?? 0);
    return (
      arena.instances >= hits &&
      arena.kills >= SHORTEST.kills &&
      simulation.seconds >= Math.max(SHORTEST.seconds, 2 * warmUp)
    );
  });
  if (!isCut) {
    const isFinished = finishKill(simulation);
    return isFinished || arena.kills > 0 ? progressOf(simulation) : undefined;
  }
  const end = laps[laps.length - 1];
  const half = laps.findLast(({ seconds }) => seconds <= end.seconds / 2) as Progress;
  const from = half.seconds === 0 && laps.length > 2 ? laps[1] : half;
  const pace = (end.kills - from.kills) / (end.seconds - from.seconds);
  return { seconds: USUAL_SECONDS, kills: end.kills + pace * (USUAL_SECONDS - end.seconds) };
}

function secondsIn(duel: Duel, { seed, hits }: Dice): number {
  const simulation = new Simulation(duel, layoutOf(duel.build.scenario.crowd));
  let [seconds, kills, rolled] = [0, 0, 0];
  // Another fight is played only if the hits that are left pay for half of one.
  for (let run = 0; run === 0 || hits - rolled > rolled / run / 2; run++) {
    const fight = playFight(simulation, seed, run, hits - rolled);
    // The steady-state model ranks the builds that run out of time.
    if (!fight)
      return Math.max(
        FIGHT_SECONDS,
        expectedTimePerKill(withScenario(duel.build, { enemies: [duel.target] })),
      );
    seconds += fight.seconds;
    kills += fight.kills;
    rolled += Math.max(simulation.battle.arena.instances, simulation.battle.shots);
  }
  return seconds / kills;
}

/** By the simulation, for each enemy of the build's fight. */
export function secondsByEnemy(build: WeaponBuild, { seed, hits } = USUAL_DICE): number[] {
  const { enemies } = build.scenario;
  return enemies.map((enemy, index) =>
    secondsIn(duelOf(build, enemy), {
      seed: seed * enemies.length + index,
      hits: hits / enemies.length,
    }),
  );
}

export const timePerKill = (build: WeaponBuild, dice = USUAL_DICE) =>
  sum(secondsByEnemy(build, dice)) / build.scenario.enemies.length;

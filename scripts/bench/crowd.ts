/** What a crowd costs the simulation. The builds are those of wfsim's crowd board, against its Thrax Centurions. */

import { inRanks, type Layout, layoutOf } from "#engine/combat/crowd/layout.ts";
import { type Duel, duelOf } from "#engine/combat/hit/duel.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { newBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { USUAL_SECONDS } from "#engine/model/enemies/fight.ts";
import rivals from "../../data/rival-builds.json" with { type: "json" };
import { loadCatalogue } from "../load-catalogue.ts";
import { weaponNamed } from "../named-build.ts";
import { isCrowdBoard, listedBuilds } from "../rival-builds.ts";
import { cpuMilliseconds, heldKilobytes, rateOf } from "./measure.ts";
import {
  figure,
  flatMemoryTarget,
  percentile,
  percentileOf,
  printTable,
  type Target,
} from "./report.ts";

const SEED = 2026;
const TURNS = 9;
/** How far a cost may exceed proportion and still count as linear. */
const SLACK = 1.2;

const square = (side: number, metresApart: number) => inRanks(Array(side).fill(side), metresApart);

/** Returns the damage instances. */
function play(simulation: Simulation, run: number, seconds = USUAL_SECONDS): number {
  simulation.start(SEED, run);
  simulation.playUntil(seconds);
  return simulation.battle.arena.instances;
}

/** The median CPU time of each job. They take turns, so that a slow spell of the machine falls on all alike. */
function millisecondsOf(...jobs: ((turn: number) => unknown)[]): number[] {
  const turns = Array.from({ length: TURNS }, (_, turn) =>
    jobs.map((job) => {
      const start = cpuMilliseconds();
      job(turn);
      return cpuMilliseconds() - start;
    }),
  );
  return jobs.map((_, job) => percentileOf(turns, job, 0.5));
}

/** A job of several fights, since one can be quicker than the clock's step. */
function fights(duel: Duel, layout: Layout, seconds = USUAL_SECONDS) {
  const simulation = new Simulation(duel, layout);
  return () => {
    for (let run = 0; run < 10; run++) play(simulation, run, seconds);
  };
}

function speedTargets(duels: Duel[]): Target[] {
  const rows = duels.map((duel) => {
    const inPack = new Simulation(duel, layoutOf("pack"));
    const perSecond = rateOf((run) => play(inPack, run));
    let instances = 0;
    const [milliseconds] = millisecondsOf((run) => {
      instances = play(new Simulation(duel, layoutOf("grid")), run);
    });
    return { name: duel.build.weapon.name, perSecond, milliseconds, instances };
  });
  printTable([
    ["", "instances a second, pack", "ms for 361 enemies", "its instances"],
    ...rows.map(({ name, perSecond, milliseconds, instances }) => [
      name,
      ...[perSecond, milliseconds, instances].map(figure),
    ]),
  ]);
  const rates = rows.map(({ perSecond }) => perSecond);
  const times = rows.map(({ milliseconds }) => milliseconds);
  return [
    {
      name: "damage instances in a pack, median",
      value: percentile(rates, 0.5),
      unit: "/s",
      atLeast: 1.5e6,
      baseline: `${figure(percentile(rates, 0))} /s for the slowest build`,
    },
    {
      name: `${USUAL_SECONDS} s against 361 enemies, median`,
      value: percentile(times, 0.5),
      unit: "ms",
      atMost: 1000,
      baseline: `${figure(percentile(times, 1))} ms for the slowest build`,
    },
  ];
}

function lengthTarget(duel: Duel): Target {
  const pack = layoutOf("pack");
  const [short, long] = millisecondsOf(fights(duel, pack, 60), fights(duel, pack, 600));
  return {
    name: "time for a fight ten times as long",
    value: long / short,
    unit: "×",
    atMost: 10 * SLACK,
    baseline: `${figure(short)} ms for ten of 60 s`,
  };
}

/** A launcher's explosion reaches more of the same 361 enemies when they stand closer. */
function enemiesHitTarget(catalogue: Catalogue, { build, target }: Duel): Target {
  const launcher = { ...newBuild(weaponNamed(catalogue, "Kuva Tonkor")), scenario: build.scenario };
  const duel = duelOf(launcher, target);
  const layouts = [square(19, 3), square(19, 0.8)];
  const [few, many] = layouts.map((layout) => {
    const [{ parts }] = new Simulation(duel, layout).battle.forms;
    return Math.max(...parts.map(({ reach }) => reach.length));
  });
  const [sparse, dense] = millisecondsOf(...layouts.map((layout) => fights(duel, layout, 600)));
  return {
    name: `time for an explosion on ${many} enemies against ${few}`,
    value: dense / sparse,
    unit: "×",
    atMost: (SLACK * many) / few,
    baseline: `${figure(sparse)} ms for ten fights on ${few}`,
  };
}

function enemiesPresentTarget(duel: Duel): Target {
  const [few, many] = millisecondsOf(fights(duel, square(9, 3)), fights(duel, square(29, 3)));
  return {
    name: "time among 841 enemies against 81, the same hit",
    value: many / few,
    unit: "×",
    atMost: SLACK,
    baseline: `${figure(few)} ms for ten fights among 81`,
  };
}

function memoryTarget(duel: Duel): Target {
  const simulation = new Simulation(duel, layoutOf("horde"));
  let run = 0;
  const heldAfter = (runs: number) => {
    while (run < runs) play(simulation, run++, 10);
    return heldKilobytes();
  };
  const [usual, tenfold] = [heldAfter(500), heldAfter(5000)];
  return flatMemoryTarget(usual, tenfold, "500 runs in a horde");
}

export async function benchCrowd(): Promise<Target[]> {
  const catalogue = loadCatalogue();
  const duels = rivals.builds.filter(isCrowdBoard).map((listed) => {
    const [build] = listedBuilds(catalogue, listed);
    return duelOf(build, build.scenario.enemies[0]);
  });
  // Its punch through and chains stop within a few ranks, however deep the crowd.
  const beam = duels.find(({ build }) => build.weapon.name === "Kuva Nukor") as Duel;
  return [
    ...speedTargets(duels),
    lengthTarget(beam),
    enemiesHitTarget(catalogue, beam),
    enemiesPresentTarget(beam),
    memoryTarget(beam),
  ];
}

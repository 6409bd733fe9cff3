import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { Spread } from "#engine/combat/simulation/spread.ts";
import { expectedFirstKill, runMany, studyFight } from "#engine/combat/simulation/study.ts";
import { timelineOf } from "#engine/combat/simulation/timeline.ts";
import { timelineCsv } from "#engine/combat/simulation/timeline-csv.ts";
import { FIGHT_SECONDS, soleEnemy } from "#engine/model/enemies/fight.ts";
import { sum } from "#engine/shared/numbers.ts";
import { anyBuild } from "../../helpers/arbitraries.ts";
import { build } from "../../helpers/builds.ts";
import { dummy } from "../../helpers/enemies.ts";

/** 100 Impact twice a second, five to a magazine, and no luck. */
const metronome = build("Braton", [], {
  overrides: {
    ...{ impact: 100, puncture: 0, slash: 0, critChance: 0, statusChance: 0 },
    ...{ fireRate: 2, magazine: 5, reloadSeconds: 3 },
  },
});
const RUNS = { least: 301, most: 301, pellets: 0 };
const anyEngaged = anyBuild().filter((own) => soleEnemy(own.scenario) && isDamageKnown(own));
const anyFight = anyEngaged.map((own) => duelOf(own, soleEnemy(own.scenario)));

describe("the simulation", () => {
  test("fires a magazine, reloads, and stops at the kill", () => {
    const target = dummy(CURRENT, { health: 650 });
    const fight = duelOf(metronome, target);
    const { columns, seconds, shots } = timelineOf(fight, 1);
    expect([...columns.time]).toEqual([0, 0, 0.5, 1, 1.5, 2, 5.5, 6]);
    expect([...columns.ammo]).toEqual([5, 4, 3, 2, 1, 0, 4, 3]);
    expect([...columns.reload]).toEqual([0, 0, 0, 0, 0, 1, 0, 0]);
    expect([...columns.health]).toEqual([650, 550, 450, 350, 250, 150, 50, 0]);
    expect([seconds, shots, columns.dead.at(-1)]).toEqual([6, 7, 1]);
    expect(expectedFirstKill(metronome, target)).toBeCloseTo(6);
  });

  test("Condition Overload reads the statuses that are on the target", () => {
    const firstAndLast = (statusChance) => {
      const overrides = { impact: 100, puncture: 0, slash: 0, critChance: 0, statusChance };
      const own = build("Skana", ["Condition Overload"], { overrides });
      const { damage } = timelineOf(duelOf(own, dummy(CURRENT, { health: 1000 })), 1).columns;
      return [damage[1], damage.at(-1)].map(Math.round);
    };
    expect(firstAndLast(0)).toEqual([100, 100]);
    expect(firstAndLast(1)).toEqual([100, 180]);
  });

  test.each([
    ["multishot", {}, ["Split Chamber"], 100 * 1.9],
    ["criticals", { critChance: 1.25, critMultiplier: 4 }, [], 100 * (1 + 1.25 * 3)],
    // Each proc bleeds six times, for 35% of the hit and one point.
    ["Slash procs", { impact: 0, slash: 100, statusChance: 0.5 }, [], 100 + 0.5 * 6 * 0.35 * 101],
  ])("with %s, a long fight takes the shots that the mean shot predicts", (_, own, mods, mean) => {
    const weapon = build("Braton", mods, { overrides: { ...metronome.overrides, ...own } });
    const { shots } = runMany(duelOf(weapon, dummy(CURRENT, { health: 400 * mean })), 1, RUNS);
    expect(shots.mean / 400).toBeCloseTo(1, 1.5);
  });

  test("one seed gives one fight, whatever ran before it", () => {
    fc.assert(
      fc.property(anyFight, (fight) => {
        const used = new Simulation(fight);
        used.firstKill(1, 0, 20);
        expect(used.firstKill(2, 0, 20)).toEqual(new Simulation(fight).firstKill(2, 0, 20));
      }),
    );
  });

  test("the sources of damage add up to what the target lost", () => {
    const layers = ({ overguard, shield, health }) => overguard + shield + health;
    fc.assert(
      fc.property(anyFight, (fight) => {
        // Classic's Viral and Magnetic cut a layer without dealing damage.
        fc.pre(fight.rules === CURRENT);
        const simulation = new Simulation(fight);
        simulation.firstKill(1, 0, 20);
        const { aimed, blows } = simulation.battle.arena;
        const left = layers(aimed) + sum(blows.map(({ toAimed }) => toAimed));
        expect(left / layers(fight.defences)).toBeCloseTo(1, 6);
      }),
    );
  });

  test("a target that cannot be killed ends at the time limit", () => {
    const study = studyFight(metronome, dummy(CURRENT, { health: 1e9 }), 1);
    expect(study).toMatchObject({ killedShare: 0, histogram: [] });
    expect(study.timeline.columns.time.at(-1)).toBeGreaterThan(FIGHT_SECONDS - 4);
    expect(study.timeline.columns.time.at(-1)).toBeLessThanOrEqual(FIGHT_SECONDS);
  });
});

test("a spread's quantiles are within 1%, and its bars hold every finite result", () => {
  const spread = new Spread();
  for (let value = 1; value <= 1000; value++) spread.add(value > 950 ? Infinity : value);
  expect(Math.abs(spread.quantile(0.5) - 500)).toBeLessThan(5);
  expect(spread.quantile(0.99)).toBe(Infinity);
  expect(sum(spread.histogram(24).map(({ share }) => share))).toBeCloseTo(0.95);
});

test("the CSV has a row for each event, and its headings stay text", () => {
  const timeline = timelineOf(duelOf(metronome, dummy(CURRENT, { health: 150 })), 1);
  const csv = timelineCsv(timeline, (column) => (column === "time" ? '=1,"2"' : column));
  expect(csv.split("\r\n")).toEqual([
    '\uFEFF"\'=1,""2""","damage","ammo","reload","dot","overguard","shield","health","armor","dead"',
    "0,0,5,0,0,0,0,150,0,0",
    "0,100,4,0,0,0,0,50,0,0",
    "0.5,100,3,0,0,0,0,0,0,1",
    "",
  ]);
});

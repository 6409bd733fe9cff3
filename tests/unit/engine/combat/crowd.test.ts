import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hitChance } from "#engine/combat/crowd/hit-chance.ts";
import { inRanks, layoutOf } from "#engine/combat/crowd/layout.ts";
import { reachOf } from "#engine/combat/crowd/reach.ts";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { prepare } from "#engine/combat/hit/prepare.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { reportFight } from "#engine/combat/simulation/report.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { withFight } from "#engine/model/builds/weapon-build.ts";
import { sum } from "#engine/shared/numbers.ts";
import { anyBuild } from "../../helpers/arbitraries.ts";
import { build, fight } from "../../helpers/builds.ts";
import { dummy } from "../../helpers/enemies.ts";
import { NO_LUCK, watched } from "../../helpers/fights.ts";

const file = (count, metres) => inRanks(Array(count).fill(1), metres);
const reach = (own, layout, attack = 0) => reachOf(layout, prepare(own, "dealt").profile)[attack];
const worth = (...given) => sum(reach(...given).map(({ share }) => share));

describe("what one shot reaches", () => {
  test.each([
    [[], 1],
    [[["Metal Auger", 0]], 1],
    [["Shred"], 3],
    [["Metal Auger"], 5],
  ])("with %j a rifle hits %d of six in a line", (mods, count) => {
    expect(worth(build("Karak", mods), file(6, 2))).toBe(count);
  });

  test("punch through reaches nobody beside the line, and a rocket takes none", () => {
    expect(worth(build("Karak", ["Metal Auger"]), inRanks([5], 1))).toBe(1);
    expect(worth(build("Ogris", ["Metal Auger"]), file(6, 2))).toBe(1);
  });

  test.each([
    ["Kuva Nukor", 2],
    ["Tenet Cycron", 2.2],
    ["Amprex", 1.875],
    ["Atomos", 2.73],
  ])("a chain of the %s is worth %d hits in a full rank", (name, hits) => {
    expect(worth(build(name), inRanks([9], 3))).toBeCloseTo(hits, 2);
  });

  test("a chain stops where the next enemy is too far", () => {
    expect(worth(build("Amprex"), inRanks([9], 11))).toBe(1);
  });

  test("each enemy in the Torid's sphere starts a chain, which multishot does not reach", () => {
    const strikes = reach(build("Torid", [], { mode: "Incarnon_Form" }), inRanks([13], 2));
    const worthOf = (some) => sum(some.map(({ share }) => share));
    expect(worthOf(strikes)).toBeCloseTo(3 * 3.29, 1);
    expect(worthOf(strikes.filter(({ takesMultishot }) => takesMultishot))).toBeCloseTo(3.29, 2);
  });

  test("an explosion falls off to a body's nearest point, and radius mods stretch it", () => {
    const shareAt = (metres, mods = []) =>
      reach(build("Tonkor", mods), file(2, metres + 0.25), 1)[1]?.share;
    expect(shareAt(3.5)).toBeCloseTo(0.65);
    expect(shareAt(7.5)).toBeUndefined();
    expect(shareAt(7 * 1.43, ["Primed Firestorm"])).toBeCloseTo(0.3, 1);
  });

  test("the Burston's Incarnon round explodes where its punch through ends", () => {
    const own = build("Burston Prime", ["Shred"], { mode: "Incarnon_Form" });
    expect(reach(own, file(4, 5), 1).map(({ spot }) => spot)).toEqual([2]);
    expect(reach(own, file(1, 5), 1)).toEqual([]);
  });

  test("a swing loses its follow-through on each next enemy within its range", () => {
    expect(worth(build("Skana"), inRanks([3], 1))).toBeCloseTo(1.96);
    expect(worth(build("Skana"), inRanks([3], 4))).toBe(1);
    expect(worth(build("Skana", ["Primed Reach"]), inRanks([3], 4))).toBeCloseTo(1.96);
  });
});

test.each([
  [1.4, 10, 1],
  [3, 10, 0.48],
  [10, 10, 0.14],
  [10, 0, 1],
])("a cone of %d degrees at %d m hits with a chance of %d", (spreadDegrees, distance, chance) => {
  expect(hitChance({ spreadDegrees, distance })).toBeCloseTo(chance);
});

describe("a fight in a crowd", () => {
  test("a Hek's pellets miss at a distance", () => {
    const dealtAt = (distance) => {
      const { play, shots } = watched(
        build("Hek", [], { overrides: NO_LUCK, scenario: { distance } }),
      );
      play(600);
      return sum(shots.map(({ dealt }) => dealt));
    };
    expect(dealtAt(10) / dealtAt(0)).toBeCloseTo(1.432 / 6, 1.5);
  });

  test("what is left of a shot after a kill reaches no other enemy", () => {
    const { play, battle } = watched(build("Hek", ["Hell's Chamber"]), {
      health: 1,
      layout: file(2, 1),
    });
    play(0);
    expect([battle.arena.kills, battle.arena.foeAt(1).health]).toEqual([1, 1]);
  });

  test("an explosion gains from a denser crowd, and a plain rifle does not", () => {
    const times = (name) =>
      ["alone", "pack", "horde"].map((crowd) =>
        timePerKill(withFight(build(name), { ...fight("starChart"), crowd })),
      );
    const [rifle, launcher] = [times("Karak"), times("Kuva Ogris")];
    expect(rifle).toEqual([rifle[0], rifle[0], rifle[0]]);
    expect(launcher[1]).toBeLessThan(launcher[0] / 2);
    expect(launcher[2]).toBeLessThan(launcher[1] / 2);
  });

  test("a report's shares are whole, and name what reaches the neighbours", () => {
    const report = reportFight(withFight(build("Kuva Ogris"), fight("starChart")));
    expect(sum(report.sources.map(({ share }) => share))).toBeCloseTo(1);
    expect(sum(Object.values(report.time))).toBeCloseTo(1);
    expect(report.sources[0]).toMatchObject({ kind: "explosion", onNeighbours: true });
    expect(report.killsPerMinute * report.seconds).toBeCloseTo(60);
  });

  test("all damage is accounted for, and a second run is not swayed by the first", () => {
    const target = dummy(CURRENT, { health: 3000, armor: 300, overguard: 500 });
    fc.assert(
      fc.property(anyBuild().filter(isDamageKnown), (own) => {
        const duel = duelOf(withScenario(own, { rules: "current" }), target);
        const simulation = new Simulation(duel, layoutOf("pack"));
        const { arena } = simulation.battle;
        const play = (seed) => {
          simulation.start(seed);
          simulation.playUntil(15);
          return [arena.killsWithParts, arena.instances];
        };
        const first = play(1);
        const { overguard, shield, health } = duel.defences;
        const lost = sum(arena.blows.map(({ toAimed, toNeighbours }) => toAimed + toNeighbours));
        expect(lost / (overguard + shield + health)).toBeCloseTo(first[0], 4);
        play(2);
        expect(play(1)).toEqual(first);
      }),
    );
  });
});

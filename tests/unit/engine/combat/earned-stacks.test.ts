import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Agenda, Timer } from "#engine/combat/simulation/core/agenda.ts";
import { Bonus } from "#engine/combat/simulation/core/bonus.ts";
import { reportFight } from "#engine/combat/simulation/report.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { withFight } from "#engine/model/builds/weapon-build.ts";
import { build, fight, perk } from "../../helpers/builds.ts";
import { NO_LUCK, watched } from "../../helpers/fights.ts";

/** The level at each of `times`, of a bonus that is earned at each of `events`. */
function levels(trigger, events, times) {
  const agenda = new Agenda();
  const bonus = new Bonus({ trigger, maxStacks: 3 }, agenda, () => {});
  for (const time of events)
    agenda.set(new Timer(0, () => bonus.count(trigger.count ?? 1)), time * 1e6);
  return times.map((time) => {
    agenda.runUntil(time * 1e6);
    return bonus.level;
  });
}

test("the agenda runs its timers by time and then by turn, however they were moved", () => {
  const move = fc.tuple(fc.nat(11), fc.oneof(fc.nat(20), fc.constant(Infinity)));
  fc.assert(
    fc.property(fc.array(move, { maxLength: 60 }), (moves) => {
      const agenda = new Agenda();
      const ran = [];
      const timers = Array.from(
        { length: 12 },
        (_, turn) => new Timer(turn, () => ran.push([turn, agenda.now])),
      );
      for (const [turn, time] of moves) agenda.set(timers[turn], time);
      agenda.runUntil(100);
      const due = [...new Map(moves)].filter(([, time]) => time < Infinity);
      expect(ran).toEqual(due.sort((a, b) => a[1] - b[1] || a[0] - b[0]));
    }),
  );
});

describe("stacks earned at 0, 1, 2 and 3 s, of which three fit and each lasts 10 s", () => {
  test.each([
    ["oneAtATime", [3, 3, 3, 2, 1, 0]],
    ["ownTimers", [3, 2, 1, 0, 0, 0]],
    ["allAtOnce", [3, 3, 3, 0, 0, 0]],
  ])("decay %s", (decay, expected) => {
    expect(levels({ seconds: 10, decay }, [0, 1, 2, 3], [10, 11, 12, 13, 23, 33])).toEqual(
      expected,
    );
  });

  test("end with the third if they cannot be refreshed", () => {
    expect(levels({ seconds: 10, refreshes: false }, [0, 1, 2, 3], [11, 12])).toEqual([3, 0]);
  });
});

test("a bonus for three kills in two seconds needs them that close", () => {
  const trigger = { seconds: 6, count: 3, withinSeconds: 2 };
  expect(levels(trigger, [0, 2, 4, 5, 5.5], [5, 5.5])).toEqual([0, 1]);
});

describe("in a fight", () => {
  const overrides = { ...NO_LUCK, impact: 100, puncture: 0, slash: 0, fireRate: 1 };
  const merciless = (scenario = {}) =>
    build("Karak", ["Primary Merciless"], { overrides, scenario });

  test("each kill adds a stack of Merciless to the next shot, whatever the preset", () => {
    for (const preset of ["none", "typical", "full"]) {
      const { play, shots } = watched(merciless({ preset }), { health: 1 });
      play(13);
      expect([0, 1, 2, 12, 13].map((shot) => shots[shot].dealt)).toEqual([100, 130, 160, 460, 460]);
    }
  });

  test("a level set by hand holds", () => {
    const { earned } = watched(merciless()).bonus("Primary Merciless");
    const levels = { [`${earned.source.key}-${earned.condition}`]: 5 };
    const { play, shots } = watched(merciless({ levels }), { health: 1 });
    play(9);
    expect(new Set(shots.map(({ dealt }) => dealt))).toEqual(new Set([250]));
  });

  test("a lone boss gives no kill stacks", () => {
    const mods = ["Serration", "Galvanized Chamber"];
    const [boss, lesser] = ["boss", "starChart"].map(
      (kind) => reportFight(withFight(build("Soma Prime", mods), fight(kind))).uptimes[0],
    );
    expect(boss).toMatchObject({ meanStacks: 0, share: 0 });
    expect(lesser.meanStacks).toBeGreaterThan(4.5);
  });

  test("Deadhead needs a headshot kill", () => {
    const stacksAt = (headshotChance) => {
      const own = build("Karak", ["Primary Deadhead"], { overrides, scenario: { headshotChance } });
      const { play, bonus } = watched(own, { health: 1 });
      play(5);
      return bonus("Primary Deadhead").level;
    };
    expect([stacksAt(0), stacksAt(1)]).toEqual([0, 3]);
  });

  test("the sniper combo pays from the hit that reaches its step", () => {
    const own = build("Vulkar", [], { overrides: { ...NO_LUCK, magazine: 100 } });
    const { play, shots } = watched(own);
    play(10);
    const first = own.weapon.sniperComboHits;
    const gains = [first - 1, first, 3 * first].map((hit) => shots[hit - 1].dealt / shots[0].dealt);
    expect(gains).toEqual([1, expect.closeTo(1.5), expect.closeTo(2)]);
  });

  test("Devouring Attrition makes a plain hit ×1 or ×21", () => {
    const perks = perk("Laetum", "Devouring Attrition");
    const { play, shots } = watched(build("Laetum", [], { overrides: NO_LUCK, perks }));
    play(20);
    expect(new Set(shots.map(({ dealt }) => dealt))).toEqual(new Set([160, 3360]));
  });

  test("a roll that one mod adds leaves the other rolls as they were", () => {
    const hits = (mods) => {
      const { play, shots } = watched(build("Soma", mods, { overrides: { statusChance: 0 } }));
      play(5);
      return shots.map(({ dealt }) => dealt);
    };
    expect(hits(["Hunter Munitions"])).toEqual(hits([]));
  });

  test("a fight cut short by its budget comes out like the whole one", () => {
    const mods = [
      "Serration",
      "Galvanized Chamber",
      "Point Strike",
      "Vital Sense",
      "Primary Merciless",
    ];
    const own = withFight(build("Soma Prime", mods), fight("starChart"));
    const [cut, whole] = [5000, 400_000].map((hits) => timePerKill(own, { seed: 1, hits }));
    expect(Math.abs(cut / whole - 1)).toBeLessThan(0.04);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { fromNone, settledStacks } from "#engine/combat/steady-state/mean-stacks.ts";
import { wholeShotsFor } from "#engine/combat/steady-state/shots-to-kill.ts";
import { expectedTimePerKill } from "#engine/combat/steady-state/whole-fight.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { withMode } from "#engine/model/builds/weapon-build.ts";
import { CROWDS } from "#engine/model/enemies/fight.ts";
import { anyBuild } from "../../helpers/arbitraries.ts";
import { build, fight } from "../../helpers/builds.ts";

describe("the mean stacks of a bonus", () => {
  const atRandom = (perSecond) => ({ perSecond, together: 1, isRegular: false });
  const stacksOf = (rest, most, arrivals) =>
    settledStacks({ event: "kill", stacks: most, seconds: 4, ...rest }, most, arrivals);

  test("with timers of their own, are the events within one timer", () => {
    expect(stacksOf({ decay: "ownTimers" }, 50, atRandom(2))).toBeCloseTo(8, 1);
  });

  test("that all go at once, are the events since the last long gap", () => {
    const inTime = 1 - Math.exp(-1);
    expect(stacksOf({ decay: "allAtOnce" }, 2, atRandom(0.25))).toBeCloseTo(inTime + inTime ** 2);
  });

  test("that go one at a time, stay full on one kill in each period, and low on fewer", () => {
    const every = (seconds) =>
      stacksOf({ decay: "oneAtATime" }, 12, { ...atRandom(1 / seconds), isRegular: true });
    expect(every(3)).toBeGreaterThan(11.5);
    expect(every(8)).toBeLessThan(0.7);
  });

  test("that cannot be refreshed, wait for the next event after each end", () => {
    expect(stacksOf({ refreshes: false }, 1, atRandom(1))).toBeCloseTo(4 / 5);
  });

  test("are lower in a fight that is spent earning them", () => {
    expect([fromNone(10, 8), fromNone(10, 20)]).toEqual([4, 7.5]);
  });
});

test("a shot that kills only on the head is fired until it lands there, or twice", () => {
  const luck = { headChance: 0.25, head: 2.5, body: 0.5, variance: 0 };
  expect(wholeShotsFor(0.75, luck)).toBeCloseTo(1.75, 1);
});

const CRITS = ["Serration", "Split Chamber", "Point Strike", "Vital Sense"];
const STATUS = ["Serration", "Split Chamber", "Rifle Aptitude", "Speed Trigger"];
const VIRAL = ["Rime Rounds", "Malignant Force", "Hunter Munitions", "Speed Trigger"];
const PISTOL = ["Hornet Strike", "Barrel Diffusion", "Lethal Torrent", "Primed Target Cracker"];

function fighting(name, mods, scenario) {
  const [lancer] = fight().enemies;
  const own = build(name, mods, { scenario: { ...fight(), enemies: [lancer], ...scenario } });
  return withMode(own, own.weapon.modes.find(({ gauge }) => gauge) ?? own.mode);
}

const TIMES = [(own) => timePerKill(own, { seed: 1, hits: 20_000 }), expectedTimePerKill];

describe("the model gains what the simulation gains", () => {
  function expectSameGain(before, after) {
    const [simulated, expected] = TIMES.map((time) => time(before) / time(after));
    expect(simulated).toBeGreaterThan(1.25);
    expect(Math.abs(Math.log(expected / simulated))).toBeLessThan(0.15);
  }

  test.each([
    ["punch through", "Karak", CRITS, ["Metal Auger"], "horde"],
    ["a wider explosion", "Kuva Tonkor", CRITS, ["Primed Firestorm"], "horde"],
    ["stacks from kills", "Tenora Prime", [...CRITS, ...VIRAL], ["Primary Merciless"], "alone"],
    [
      "stacks from statuses",
      "Akstiletto Prime",
      [...PISTOL, "Scorch"],
      ["Cascadia Flare"],
      "alone",
    ],
    [
      "refills",
      "Ocucor",
      [...PISTOL, "Frostbite", "Pistol Pestilence", "Primed Heated Charge"],
      ["Sentient Surge"],
      "pack",
    ],
  ])("from %s", (_, name, mods, added, crowd) =>
    expectSameGain(fighting(name, mods, { crowd }), fighting(name, [...mods, ...added], { crowd })),
  );

  test.each([
    ["Electricity", "Karak", [...STATUS, "High Voltage", "Stormbringer"]],
    ["Gas", "Karak", [...STATUS, "Malignant Force", "Thermite Rounds"]],
    ["Blast", "Tenora Prime", [...STATUS, "Rime Rounds", "Thermite Rounds"]],
    ["a chain", "Amprex", CRITS],
  ])("in a horde, from %s", (_, name, mods) =>
    expectSameGain(...["alone", "horde"].map((crowd) => fighting(name, mods, { crowd }))),
  );

  test("from headshots that fill an Incarnon gauge", () => {
    const aiming = (headshotChance) => fighting("Braton Prime", CRITS, { headshotChance });
    expectSameGain(aiming(0), aiming(0.3));
  });

  test("from a grenade that kills unlock", () => {
    const cycled = fighting("Trumna Prime", [...CRITS, ...VIRAL], { crowd: "horde" });
    const [simulated, expected] = TIMES.map(
      (time) => time(withMode(cycled, cycled.weapon.modes[0])) / time(cycled),
    );
    expect([simulated > 1.25, expected > 1.25]).toEqual([true, true]);
  });

  test("from standing near enough to hit", () => {
    const at = (distance) => fighting("Karak", CRITS, { distance, crowd: "alone" });
    expectSameGain(at(25), at(0));
  });
});

test("kills earn nothing in a fight without kill stacks", () => {
  const time = (mods) => expectedTimePerKill(fighting("Karak", mods, { killStacks: false }));
  expect(time([...CRITS, "Bladed Rounds"]) / time(CRITS)).toBeCloseTo(1);
});

test("any build in any crowd has a time", () => {
  const anyEngaged = anyBuild().filter((own) => own.scenario.enemies.length && isDamageKnown(own));
  fc.assert(
    fc.property(anyEngaged, fc.constantFrom(...CROWDS), (own, crowd) => {
      expect(expectedTimePerKill(withScenario(own, { crowd }))).toBeGreaterThan(0);
    }),
    { numRuns: 40 },
  );
});

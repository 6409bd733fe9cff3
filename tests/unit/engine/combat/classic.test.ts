import { describe, expect, test } from "vitest";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { CLASSIC } from "#engine/combat/rules/classic/rules.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { build, catalogue } from "../../helpers/builds.ts";
import { dummy, listed, sparring } from "../../helpers/enemies.ts";

const spar = (own = {}, durationScale = 1) => sparring(CLASSIC, dummy(CLASSIC, own), durationScale);
const layersAt = (level, baseLevel = 1) =>
  CLASSIC.defences(dummy(CLASSIC, { baseLevel, health: 1, shield: 1, armor: 1 }, { level }));

describe("level scaling", () => {
  const CURVES = [
    ["health", (d) => 1 + 0.015 * d ** 2, (d) => 1 + 10.75 * Math.sqrt(d)],
    ["shield", (d) => 1 + 0.0075 * d ** 2, (d) => 1 + 1.6 * d ** 0.75],
    ["armor", (d) => 1 + 0.005 * d ** 1.75, (d) => 1 + 0.4 * d ** 0.75],
  ];

  test.each(CURVES)("%s has its low curve until 70 levels above the base", (layer, low) => {
    expect(layersAt(31)[layer]).toBeCloseTo(low(30));
    expect(layersAt(75, 5)[layer]).toBeCloseTo(low(70));
  });

  test.each(CURVES)("%s has its high curve from level 85", (layer, _, high) => {
    expect(layersAt(85, 5)[layer]).toBeCloseTo(high(80));
    expect(layersAt(401)[layer]).toBeCloseTo(high(400));
  });

  test.each(CURVES)("%s blends the two in between", (layer, low, high) => {
    expect(layersAt(80, 5)[layer]).toBeCloseTo((low(75) + high(75)) / 2);
  });

  test("Steel Path and Eximus do not exist", () => {
    const target = listed(CLASSIC, "heavy-gunner", { steelPath: true, eximus: true });
    expect(target).toMatchObject({ steelPath: false, eximus: false });
  });
});

describe("materials", () => {
  test("there are thirteen, and 17 generic models", () => {
    expect(catalogue.bestiary.materials).toHaveLength(13);
    expect(catalogue.bestiary.models).toHaveLength(17);
  });

  test("armour divides damage by 1 + armour / 300", () => {
    expect(spar({ armor: 900 }).hit("impact", 100)).toBeCloseTo(25);
  });

  test("a type's modifier against the armour also lets it ignore that share of it", () => {
    const { toHealth } = CLASSIC.defences(listed(CLASSIC, "heavy-gunner"));
    // Ferrite takes +75% from Corrosive, and cloned flesh +75% from Viral.
    expect(toHealth(STAT.corrosive, 1200)).toBeCloseTo(1.75 / (1 + (1200 * 0.25) / 300));
    expect(toHealth(STAT.viral, 1200)).toBeCloseTo(1.75 / 5);
  });

  test("the shield comes first, and what is left of the hit carries over", () => {
    const { foe, hit } = spar({ health: 1000, shield: 100 });
    hit("impact", 250);
    expect([foe.shield, foe.health]).toEqual([0, 850]);
  });
});

describe("statuses", () => {
  test.each([
    ..."impact puncture slash cold electricity heat toxin blast gas magnetic viral"
      .split(" ")
      .map((type) => [type, 6]),
    ["corrosive", 8],
    ["radiation", 12],
    ["void", 3],
  ])("%s lasts %d s", (type, seconds) => {
    const { proc, waitUntil, stacks } = spar();
    proc(type);
    waitUntil(seconds - 0.01);
    expect(stacks(type)).toBe(1);
    waitUntil(seconds);
    expect(stacks(type)).toBe(0);
  });

  test("each Corrosive proc leaves 75% of the armour, and Heat half", () => {
    const { foe, proc } = spar({ armor: 1600 });
    proc("corrosive", 2);
    expect(foe.armor).toBe(900);
    proc("heat", 3);
    expect(foe.armor).toBe(450);
  });

  test("Magnetic leaves 25% of the shield, and Viral half of the health", () => {
    const { foe, proc } = spar({ health: 1000, shield: 1000 });
    proc("magnetic");
    proc("viral", 2);
    expect([foe.shield, foe.health]).toEqual([250, 500]);
  });

  test("a proc ticks at once and then six times, a second apart, scaled by duration", () => {
    const timesAt = (durationScale) => {
      const { proc, waitUntil, ticks } = spar({}, durationScale);
      proc("slash", 1, 100);
      waitUntil(60);
      return ticks.map(([time]) => time);
    };
    expect(timesAt(1)).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(timesAt(2).at(-1)).toBe(12);
  });

  test("Slash ticks for 35%, Gas for 50%, and the single elements for 50% × their mods", () => {
    const own = build("Braton", ["Infected Clip"], { scenario: { rules: "classic" } });
    const { tickShares } = duelOf(own, dummy(CLASSIC)).profile;
    const types = ["slash", "gas", "heat", "electricity", "toxin"];
    expect(types.map((type) => tickShares[STAT[type]])).toEqual([0.35, 0.5, 0.5, 0.5, 0.95]);
  });

  test.each([
    [0, true, true],
    [1, true, false],
    [2, false, false],
  ])("immunity %d: catches statuses %s, takes ticks %s", (ignoreProc, catches, takesTicks) => {
    const defences = CLASSIC.defences(dummy(CLASSIC, { ignoreProc }));
    expect([defences.canCatch(STAT.slash), defences.takesTicks]).toEqual([catches, takesTicks]);
  });
});

describe("the Eidolon cap", () => {
  const limit = (damage, arms) =>
    CLASSIC.defences(dummy(CLASSIC, { ignoreProc: 3 }), arms).limitHit(damage, 0);

  test("is 300, past which damage counts one tenth", () => {
    const arms = { fireRate: 1, isSniper: false };
    expect(limit(300, arms)).toBe(300);
    expect(limit(3000, arms) - limit(2000, arms)).toBeCloseTo(100);
  });

  test("is divided by the fire rate, except for a sniper rifle", () => {
    expect(limit(100, { fireRate: 10, isSniper: false })).toBe(30 + 10);
    expect(limit(100, { fireRate: 10, isSniper: true })).toBe(100);
  });
});

test("a head takes double damage", () => {
  expect(CLASSIC.usualHead.multiplier).toBe(2);
});

test("the combo multiplier is 2 × level − 1, with a level for each 20 hits", () => {
  expect([0, 40, 220].map((hits) => CLASSIC.comboMultiplier(CLASSIC.comboLevel(hits)))).toEqual([
    1, 3, 21,
  ]);
  const gainAt = (rules) => {
    const heavy = (combo) =>
      damageFigure(
        build("Skana", [], { scenario: { rules, goal: "heavyHit", levels: { combo } } }),
      );
    return heavy(3) / heavy(1);
  };
  expect(gainAt(CLASSIC.id)).toBeCloseTo(5);
  expect(gainAt(CURRENT.id)).toBeCloseTo(3);
});

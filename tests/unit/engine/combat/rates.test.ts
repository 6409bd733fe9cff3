import { describe, expect, test } from "vitest";
import { goalFigures } from "#engine/combat/figures/weapon-figures.ts";
import { meanInterval, rampAt } from "#engine/combat/hit/cadence.ts";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { prepare } from "#engine/combat/hit/prepare.ts";
import { ammoPerShot, spoolFactor, transformSeconds } from "#engine/combat/hit/rates.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { newBuild } from "#engine/model/builds/weapon-build.ts";
import { makeAttack, makeMode, makeWeapon } from "#engine/model/catalogue/defaults.ts";
import { damageVector } from "#engine/model/effects/damage-types.ts";
import { effect } from "#engine/model/effects/effects.ts";
import { dealt } from "../../helpers/builds.ts";

/** 100 damage a shot, 10 shots a second, 20 rounds and a 2 s reload, but for what is given. */
function gun(fields = {}, bonuses = {}, attack = {}) {
  const attacks = [makeAttack({ name: "Shot", damage: damageVector({ slash: 100 }), ...attack })];
  const usual = { trigger: "auto", fireRate: 10, magazine: 20, reloadSeconds: 2, attacks };
  return newBuild(
    makeWeapon({
      name: "Gun",
      category: "rifle",
      effects: Object.entries(bonuses).map(([stat, value]) => effect(stat, value)),
      modes: [
        makeMode({ name: "Own", ...usual, ...fields }),
        makeMode({ name: "Normal", ...usual, reloadSeconds: 3 }),
      ],
    }),
  );
}

const sustained = (own) => damageFigure(own, "sustained");
const gauge = (chargedBy) => ({ chargedBy, count: 5, weakPointWorth: 1, chargedIn: "Normal" });
const INCARNON = { incarnon: true, gauge: gauge("weakPointHits") };
const SPOOL = { spool: { start: 0.25, step: 0.25, end: 1 } };
const REPEATS = { count: 10, seconds: 1, delay: 0, onHead: 0, lingers: true, replaces: false };

describe("sustained damage", () => {
  test.each([
    ["a plain gun", gun(), 2000 / 4],
    ["a spool slows the first shots", gun(SPOOL), 2000 / (0.4 + 0.2 + 0.4 / 3 + 1.7 + 2)],
    ["a magazine shorter than the spool", gun({ ...SPOOL, magazine: 2 }), 200 / (0.4 + 0.2 + 2)],
    [
      "a spool that slows down",
      gun({ spool: { start: 1, step: -0.25, end: 0.5 } }),
      2000 / (0.1 + 0.4 / 3 + 18 * 0.2 + 2),
    ],
    [
      "pellets that spool",
      gun({ pelletsSpool: true }, {}, { pellets: 4 }),
      (100 * (1 + 2 + 3 + 17 * 4)) / 4,
    ],
    [
      "more shells take longer",
      gun({ shellReload: { fixed: 1, perShell: 0.05 } }, { magazine: 1, reloadSpeed: 0.5 }),
      4000 / (4 + 3 / 1.5),
    ],
    [
      "a battery waits, then recharges",
      gun({ battery: { roundsPerSecond: 40, delay: 0.2, delayWhenEmpty: 2 } }, { reloadSpeed: 1 }),
      2000 / (2 + 1 + 0.5),
    ],
    ["infinite ammo needs no reload or spool", gun(SPOOL, { infiniteAmmo: 1 }), 1000],
    ["an Incarnon form goes in and out", gun(INCARNON), 2000 / (2 + 3 + 1)],
    [
      "no ammo bonus reaches an Incarnon form",
      gun(INCARNON, { infiniteAmmo: 1, magazine: 1, magazineMultiplier: 1, ammoEfficiency: 0.5 }),
      2000 / 6,
    ],
    [
      "an Incarnon bow runs out too",
      gun({ ...INCARNON, trigger: "bow", chargeSeconds: 1 }),
      2000 / (20 * 3 + 4),
    ],
    [
      "a burst of the whole modded magazine",
      gun({ wholeMagazine: "burst", burst: 20, burstDelay: 0.05 }, { magazine: 0.5 }),
      3000 / (0.1 + 30 * 0.05 + 2),
    ],
    [
      "one shot of the whole modded magazine",
      gun({ wholeMagazine: "damage" }, { magazine: 0.5, ammoEfficiency: 0.5 }),
      3000 / 2.1,
    ],
    ["clouds stack", gun({}, {}, { repeats: REPEATS }), 20_000 / 4],
    [
      "a field that each throw replaces ticks no faster",
      gun({ magazine: 1, reloadSeconds: 3.9 }, {}, { repeats: { ...REPEATS, replaces: true } }),
      100,
    ],
  ])("%s", (_, own, expected) => {
    expect(sustained(own)).toBeCloseTo(expected, 6);
    const { breakdown } = goalFigures(own).find(({ id }) => id === "sustained");
    const product = (factors) => factors.reduce((all, { value }) => all * value, 1);
    expect(product(breakdown.attacks[0].factors) * product(breakdown.factors)).toBeCloseTo(
      expected,
    );
  });

  test.each([
    ["spool", gun(SPOOL)],
    ["cycleRate", gun(INCARNON)],
    ["repeats", gun({}, {}, { repeats: REPEATS })],
    ["rounds", gun({ wholeMagazine: "damage" })],
  ])("the breakdown names %s only where it counts", (id, own) => {
    const named = (build) => {
      const { attacks, factors } = goalFigures(build)[0].breakdown;
      return [...attacks[0].factors, ...factors].map((factor) => factor.id);
    };
    expect(named(own)).toContain(id);
    expect(named(gun())).not.toContain(id);
  });

  test("an alt-fire that needs kills has none", () => {
    const ids = goalFigures(gun({ gauge: gauge("kills") })).map(({ id }) => id);
    expect(ids).toEqual(["singleShot", "burst", "firstShot"]);
  });
});

test("multipliers act on the modded fire rate and magazine, unless the rate is locked", () => {
  const bonuses = { fireRate: 1, fireRateMultiplier: 0.5, magazine: 0.5, magazineMultiplier: 1 };
  expect(dealt(gun({}, bonuses))).toMatchObject({ fireRate: 30, magazine: 60 });
  expect(dealt(gun({}, { ...bonuses, fireRateLock: 1 })).fireRate).toBe(10);
});

test("reload speed shortens both ways through an Incarnon form, and other gauges cost no time", () => {
  const secondsOf = (own) => {
    const { setup, totals } = prepare(own, "dealt");
    return transformSeconds(setup, totals);
  };
  expect(secondsOf(gun(INCARNON, { reloadSpeed: 1 }))).toEqual({ into: 1.5, out: 0.5 });
  expect(secondsOf(gun({ gauge: gauge("kills") }))).toEqual({ into: 0, out: 0 });
});

test("a shot's ammo follows efficiency, infinite ammo and the whole magazine", () => {
  const costOf = (own) => {
    const { setup, totals } = prepare(own, "dealt");
    return ammoPerShot(setup, totals);
  };
  expect(costOf(gun({ ammoPerShot: 4 }, { ammoEfficiency: 0.5 }))).toBe(2);
  expect(costOf(gun({}, { infiniteAmmo: 1 }))).toBe(0);
  expect(costOf(gun({ wholeMagazine: "damage" }))).toBe(20);
});

test("a spool stops at its end, and is in the mean wait", () => {
  const { setup, profile } = prepare(gun({ ...SPOOL, magazine: 2 }), "dealt");
  expect([0, 1, 3, 9].map((shot) => spoolFactor(setup, shot))).toEqual([0.25, 0.5, 1, 1]);
  expect(meanInterval(profile)).toBeCloseTo(1.3);
});

test("a beam ramps from its own start", () => {
  const { setup } = prepare(gun({ trigger: "held", beamRampStart: 0.5 }), "dealt");
  expect([0, 0.3, 0.6, 5].map((seconds) => rampAt(setup, seconds))).toEqual([0.5, 0.75, 1, 1]);
});

test("a rocket arms after its distance, and at distance 0", () => {
  const rocket = gun({}, {}, { radial: true, armsAfterMetres: 7 });
  const shotAt = (distance) => damageFigure(withScenario(rocket, { distance }), "singleShot");
  expect([0, 5, 7].map(shotAt)).toEqual([100, 0, 100]);
});

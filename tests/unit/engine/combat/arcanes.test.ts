import { describe, expect, test } from "vitest";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { prepareAgainst } from "#engine/combat/hit/duel.ts";
import { prepare } from "#engine/combat/hit/prepare.ts";
import { reloadSeconds, shotsPerMagazine } from "#engine/combat/hit/rates.ts";
import { meanCritRamp } from "#engine/combat/hit/scaling-bonuses.ts";
import { RULE_SETS } from "#engine/combat/rules/rule-sets.ts";
import { activateBuff } from "#engine/model/builds/buffs.ts";
import { ELEMENTS } from "#engine/model/effects/damage-types.ts";
import { effect } from "#engine/model/effects/effects.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { buff, build, catalogue, mod } from "../../helpers/builds.ts";
import { listed } from "../../helpers/enemies.ts";

const FULL = { scenario: { preset: "full", headshotChance: 0 } };
const TYPICAL = { scenario: { preset: "typical", headshotChance: 0 } };
const attacksOf = (own) => prepare(own, "dealt").profile.attacks;
const gain = (name, mods, added, options = TYPICAL, goal = "singleShot") =>
  damageFigure(build(name, [...mods, added], options), goal) /
  damageFigure(build(name, mods, options), goal);
const withPassive = (own, ...effects) => ({ ...own, weapon: { ...own.weapon, effects } });

describe("Secondary Enervate", () => {
  // The wiki's table of long-run means at rank 5.
  test.each([
    [0.1, 1.0745],
    [0.8, 1.4245],
    [1.5, 1.825],
    [1.8, 2.065],
    [2.5, 2.75],
  ])("raises a critical chance of %d to a mean of %d", (chance, mean) =>
    expect(chance + meanCritRamp(chance, 6)).toBeCloseTo(mean, 2),
  );

  test("needs hits, and gives less at a lower rank", () => {
    const chance = (rank, preset) =>
      attacksOf(build("Lato", [["Secondary Enervate", rank]], { scenario: { preset } }))[0].body
        .critChance;
    expect(chance(5, "none")).toBeCloseTo(0.1);
    expect(chance(5, "typical")).toBeCloseTo(1.0745, 2);
    expect(chance(0, "typical")).toBeLessThan(0.8);
  });
});

test.each([
  [0.5, 1.5],
  [1, 2],
  [1.75, 1.25],
  [2.2, 1],
])("Melee Duplicate at %d critical chance multiplies a hit by %d", (critChance, factor) => {
  const options = { ...TYPICAL, overrides: { critChance } };
  expect(gain("Skana", [], "Melee Duplicate", options, "perHit")).toBeCloseTo(factor);
});

test("Melee Doughty follows the chance of a Puncture status", () => {
  const mods = ["Auger Strike", "Drifting Contact", "Weeping Wounds"];
  const multiplier = (own) => attacksOf(build("Destreza Prime", own, TYPICAL))[0].critMultiplier;
  const added = (own) => multiplier([...own, "Melee Doughty"]) - multiplier(own);
  expect(added(mods)).toBeCloseTo(9.7);
  expect(added([...mods, "Molten Impact"])).toBeLessThan(7);
});

describe("Primary Compression", () => {
  test("multiplies a launcher by the metres that it loses", () => {
    expect(gain("Kuva Ogris", ["Serration"], "Primary Compression")).toBeCloseTo(1 + 0.8 * 7.9);
    expect(gain("Kuva Ogris", ["Primed Firestorm"], "Primary Compression")).toBeCloseTo(
      1 + 0.8 * 7.9 * 1.44,
    );
  });

  test("joins the damage mods on the Burston's Incarnon form", () => {
    const options = { ...TYPICAL, mode: "Incarnon_Form" };
    expect(gain("Burston Prime", ["Serration"], ["Primary Compression", 1], options)).toBeCloseTo(
      (2.65 + 0.6 * 1.6) / 2.65,
    );
  });

  test("saves ammo", () => {
    const { setup, totals } = prepare(
      build("Kuva Ogris", ["Primary Compression"], TYPICAL),
      "dealt",
    );
    expect(shotsPerMagazine(setup, totals)).toBeCloseTo(setup.magazine / (1 - 0.055 * 0.8 * 7.9));
  });

  test("gives a gun with no explosion nothing", () =>
    expect(gain("Braton", [], "Primary Compression")).toBe(1));
});

test.each([
  ["Soma Prime", [], undefined, 5.743],
  ["Soma Prime", [], "Incarnon_Form", 5.743],
  ["Soma Prime", ["Magazine Warp"], undefined, 1 + 0.15 * Math.sqrt(5 * 260)],
  ["Paris Prime", [], undefined, 1],
  ["Shedu", [], undefined, 1],
])("Primary Plated Round on the %s with %j in %s", (name, mods, mode, factor) =>
  expect(gain(name, mods, "Primary Plated Round", { ...FULL, mode })).toBeCloseTo(factor, 2),
);

test("Secondary Surge needs a cast, and stops at its rank's limit", () => {
  expect(gain("Lex", [], "Secondary Surge")).toBe(1);
  expect(gain("Lex", [], "Secondary Surge", FULL)).toBeCloseTo(8);
  expect(gain("Lex", [], ["Secondary Surge", 0], FULL)).toBeCloseTo(3);
});

test("Pax Charge makes a kitgun a battery, which reloads trigger nothing on", () => {
  const own = build("Tombfinger", ["Pax Charge", "Pressurized Magazine"], TYPICAL);
  const { setup, totals } = prepare(own, "dealt");
  expect(reloadSeconds(setup, totals)).toBeCloseTo(
    own.mode.reloadSeconds / 1.5 + own.mode.magazine / 50,
  );
  expect(totals[STAT.fireRate]).toBe(0);
});

test("Acuity is 349.8%", () => {
  const { totals } = prepare(build("Lex", ["Pistol Acuity"]), "dealt");
  expect(totals[STAT.weakPointDamage]).toBeCloseTo(3.498, 6);
});

test("Double Tap reaches only the explosion of an Incarnon form", () => {
  const multipliers = (mode) =>
    attacksOf(build("Latron Prime", ["Double Tap"], { ...FULL, mode })).map((own) =>
      Number(own.multipliers.toFixed(6)),
    );
  expect(multipliers(undefined)).toEqual([5]);
  expect(multipliers("Incarnon_Form")).toEqual([1, 5]);
});

test("Skull Shots has a chance of infinite ammo, which it cannot refresh", () =>
  expect(mod("Skull Shots").effects).toMatchObject([
    {
      stat: "infiniteAmmo",
      trigger: { only: "headshot", chance: 0.4, seconds: 2, refreshes: false },
    },
  ]));

describe("Sentient Incision", () => {
  const elementsAgainst = (id, mode = undefined) => {
    const own = build("Venato Prime", ["Sentient Incision", "North Wind"], { mode });
    const { shares } = prepareAgainst(own, listed(RULE_SETS.current, id)).profile.attacks[0].types;
    return ELEMENTS.filter((type) => shares[STAT[type]] > 0);
  };

  test.each([
    ["heavy-gunner", ["cold", "corrosive"]],
    ["corrupted-heavy-gunner", ["cold", "viral"]],
    ["charger", ["heat", "cold"]],
    ["thrax-centurion", ["cold", "corrosive"]],
  ])("adds to a Cold mod against the %s, without combining", (id, elements) =>
    expect(elementsAgainst(id)).toEqual(elements),
  );

  test("leaves slams alone", () =>
    expect(elementsAgainst("charger", "Slam_Attack")).toEqual(["cold"]));
});

describe("extra hits", () => {
  const withBuff = (name, mods, active, scenario, goal = "singleShot") =>
    damageFigure(build(name, mods, { scenario, buffs: [active] }), goal) /
    damageFigure(build(name, mods, { scenario }), goal);

  test("Toxic Lash counts a faction bonus again, and is doubled for melee", () => {
    const scenario = { faction: "grineer", headshotChance: 1 };
    const lash = buff("Toxic Lash", { power: 130 });
    expect(withBuff("Braton", ["Bane of Grineer"], lash, scenario)).toBeCloseTo(1 + 0.39 * 1.3);
    const forMelee = activateBuff(catalogue.buffs.find(({ id }) => id === "nH"));
    expect(withBuff("Skana", [], forMelee, {}, "perHit")).toBeCloseTo(1.6);
  });

  test("Xata's Whisper meets the head again", () => {
    const whisper = buff("Xata's Whisper");
    expect(withBuff("Braton", [], whisper, { headshotChance: 0 })).toBeCloseTo(1.26);
    expect(withBuff("Braton", [], whisper, { headshotChance: 1 })).toBeCloseTo(1.78);
  });
});

describe("the stats of passives", () => {
  test("multishot skips the Phantasma's centre beam and the Opticor's explosion", () => {
    expect(attacksOf(build("Phantasma Prime", ["Hell's Chamber"]))[0].pellets).toBeCloseTo(12);
    const pellets = attacksOf(build("Opticor", ["Split Chamber"])).map((own) => own.pellets);
    expect(pellets).toEqual([1.9, 1]);
  });

  test("a headshot multiplier multiplies Deadhead's bonus", () => {
    const own = build("Braton", ["Primary Deadhead"], { scenario: { headshotChance: 1 } });
    const [attack] = attacksOf(withPassive(own, effect("headshotMultiplier", 0.5)));
    expect(attack.head.multiplier).toBeCloseTo(3 * 1.3 * 1.5);
  });

  test("a fixed status chance ignores mods", () => {
    const own = withPassive(build("Braton", ["Rifle Aptitude"]), effect("statusChanceSetTo", 5));
    expect(attacksOf(own)[0].statusChance).toBe(5);
  });

  test("stronger physical mods leave the elements alone", () => {
    const own = build("Skana", ["Jagged Edge", "Molten Impact"]);
    const { totals } = prepare(withPassive(own, effect("physicalModBonus", 5)), "dealt");
    expect(totals[STAT.slash]).toBeCloseTo(5.4);
    expect(totals[STAT.heat]).toBeCloseTo(0.9);
  });

  test("critical chance for each status type counts those that the build causes", () => {
    const own = build("Skana", [], { ...TYPICAL, overrides: { critChance: 0, critMultiplier: 2 } });
    const raised = withPassive(own, effect("critChancePerStatus", 0.1));
    expect(damageFigure(raised, "perHit") / damageFigure(own, "perHit")).toBeCloseTo(1.3, 2);
  });

  test.each([
    [0, 1],
    [5, 0],
    [8, 1],
  ])("at %d m, a share of %d of the Acceltra's rockets explode", (distance, share) =>
    expect(attacksOf(build("Acceltra Prime", [], { scenario: { distance } }))[1].shotShare).toBe(
      share,
    ),
  );
});

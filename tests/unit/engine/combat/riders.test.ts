import { describe, expect, test } from "vitest";
import { inRanks } from "#engine/combat/crowd/layout.ts";
import { reachOf } from "#engine/combat/crowd/reach.ts";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { RULE_SETS } from "#engine/combat/rules/rule-sets.ts";
import { Simulation } from "#engine/combat/simulation/simulation.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { sum } from "#engine/shared/numbers.ts";
import { buff, build } from "../../helpers/builds.ts";
import { dummy } from "../../helpers/enemies.ts";

const { current } = RULE_SETS;
const ENDLESS = dummy(current, { health: 1e12 });
const NO_DICE = { critChance: 0, statusChance: 0 };
/** A hundred of one type, and nothing else. */
const only = (type, rest = {}) => ({
  impact: 0,
  puncture: 0,
  slash: 0,
  [type]: 100,
  ...NO_DICE,
  ...rest,
});

/** Plays a fight against enemies in a line, `metres` apart. */
function play(own, seconds, { target = ENDLESS, enemies = 1, metres = 2.25 } = {}) {
  const simulation = new Simulation(duelOf(own, target), inRanks(Array(enemies).fill(1), metres));
  const hits = [];
  const { battle } = simulation;
  battle.addRider({ afterHit: ({ tier, by, caused }) => hits.push({ tier, by, caused }) });
  simulation.start(1);
  simulation.playUntil(seconds);
  const dealt = (kind, to = "toAimed") =>
    sum(battle.arena.blows.filter(({ source }) => source.kind === kind).map((blow) => blow[to]));
  const stacks = (spot, type) => battle.arena.foeAt(spot).stacksOf(STAT[type]);
  return { hits, dealt, stacks, arena: battle.arena, time: battle.time };
}
const gun = (name, mods, overrides, rest = {}) =>
  build(name, mods, { overrides, scenario: { headshotChance: 0 }, ...rest });
const shareOf = (hits, holds) => hits.filter(holds).length / hits.length;

describe("an extra hit", () => {
  test("of Toxic Lash is a share of the hit, and poisons", () => {
    const buffs = [buff("Toxic Lash", { power: 130 })];
    const own = gun("Lex", [], only("impact", { impact: 200, fireRate: 0.1 }), { buffs });
    const { dealt } = play(own, 1.5);
    expect(dealt("extra")).toBeCloseTo(78, 1);
    expect(dealt("status")).toBeCloseTo(39.5, 1);
  });

  test("of Xata's Whisper adds in a fight what it adds on paper", () => {
    const scenario = { headshotChance: 1, enemies: [ENDLESS] };
    const [plain, whispered] = [[], [buff("Xata's Whisper")]].map((buffs) =>
      build("Lex", ["Hornet Strike", "Heated Charge"], { overrides: NO_DICE, scenario, buffs }),
    );
    const { dealt } = play(whispered, 3);
    const onPaper = damageFigure(whispered, "singleShot") / damageFigure(plain, "singleShot");
    expect(1 + dealt("extra") / dealt("direct")).toBeCloseTo(onPaper, 3);
  });
});

test("Melee Duplicate copies each yellow critical, but no orange one and no copy", () => {
  const { hits } = play(gun("Skana", ["Melee Duplicate"], { ...NO_DICE, critChance: 1.5 }), 200);
  const yellow = hits.filter(({ by, tier }) => by !== "copy" && tier === 1);
  expect(yellow.length).toBeGreaterThan(20);
  expect(hits.filter(({ by }) => by === "copy")).toHaveLength(yellow.length);
});

describe("Secondary Enervate", () => {
  const tiers = (mods, seconds) =>
    play(gun("Lato", ["Secondary Enervate", ...mods], NO_DICE), seconds).hits.map(
      ({ tier }) => tier,
    );

  test("climbs from nothing, and falls back after six big criticals", () => {
    const all = tiers([], 20);
    const sixth = all.flatMap((tier, hit) => (tier >= 2 ? hit : []))[5];
    expect([all[0], all[10], all[sixth + 1]]).toEqual([0, 1, 0]);
  });

  test("has the mean of the paper figure, whatever the multishot", () => {
    for (const mods of [[], ["Barrel Diffusion"]]) {
      const all = tiers(mods, 600);
      expect(sum(all) / all.length).toBeCloseTo(1.03, 1);
    }
  });
});

test("Cascadia Empowered deals 750 for each status, whatever the damage mods", () => {
  const own = gun(
    "Lex",
    ["Cascadia Empowered", "Hornet Strike"],
    only("impact", { statusChance: 2 }),
  );
  const { hits, dealt } = play(own, 3);
  expect(dealt("extra")).toBeCloseTo(hits.length * 2 * 750, 0);
});

test("Primary Debilitate adds an element from the tenth stack on", () => {
  const own = gun("Braton", ["Primary Debilitate"], only("viral", { statusChance: 1 }));
  const { hits } = play(own, 4);
  const split = hits.map(({ caused }) => caused & ~(1 << STAT.viral));
  expect(split.findIndex(Boolean)).toBe(9);
  expect(new Set(split.slice(9))).toEqual(new Set([1 << STAT.cold, 1 << STAT.toxin]));
});

test("Secondary Encumber adds one status of any type, at most once a shot", () => {
  const own = gun("Lato", ["Secondary Encumber"], only("tau", { statusChance: 1, pellets: 10 }));
  const { hits } = play(own, 100);
  const added = hits.map(({ caused }) => caused & ~(1 << STAT.tau)).filter(Boolean);
  expect(new Set(added).size).toBe(13);
  expect(added.length / (hits.length / 10)).toBeCloseTo(1 - 0.76 ** 10, 1);
});

test("Higasa Serration adds a status to the alt-fire alone", () => {
  const target = dummy(current, { health: 600 });
  const causing = (mode) => {
    const own = gun("Higasa", [["Higasa Serration", 0]], { ...NO_DICE }, { mode });
    return duelOf(own, target).profile.sideEffects.randomStatusOnHit;
  };
  expect([causing("Auto"), causing("Charged_Shot")]).toEqual([0, 1]);
});

test("Secondary Irradiate waits for ten stacks, and reaches 7 m", () => {
  const own = gun("Lato", ["Secondary Irradiate"], only("radiation", { statusChance: 1 }));
  const { hits, dealt } = play(own, 2, { enemies: 4, metres: 3 });
  const shots = hits.filter(({ by }) => by === "aimed").length;
  expect(dealt("direct", "toNeighbours")).toBeCloseTo((shots - 9) * 2 * 180, 0);
});

test("Cold spreads by Secondary Cryogenic and Shivering Contagion", () => {
  const coldIn = (own, metres) => {
    const { stacks } = play(own, 0.01, { enemies: 3, metres });
    return [0, 1, 2].map((spot) => stacks(spot, "cold"));
  };
  const sure = { statusChance: 1 };
  expect(coldIn(gun("Lex", ["Secondary Cryogenic"], only("puncture", sure)), 10)).toEqual([
    3, 3, 0,
  ]);
  expect(coldIn(gun("Braton", ["Shivering Contagion"], only("cold", sure)), 5)).toEqual([1, 1, 0]);
});

describe("an explosion on death", () => {
  const sobek = gun("Sobek", ["Acid Shells"], only("impact", { impact: 1e6 }));

  test("falls off to nothing, and leaves out the Steel Path's health", () => {
    const target = dummy(current, { health: 10_000 }, { steelPath: true });
    const { dealt } = play(sobek, 0.01, { target, enemies: 3, metres: 7.75 });
    expect(dealt("extra", "toNeighbours")).toBeCloseTo((450 + 4500) / 2, 0);
  });

  test("sets off the next", () => {
    const target = dummy(current, { health: 100 });
    expect(play(sobek, 0.01, { target, enemies: 5, metres: 10 }).arena.kills).toBe(5);
  });

  test("of the Saxum set needs a lifted enemy, and then waits 6 s", () => {
    const target = dummy(current, { health: 1000 });
    const splash = (levels) => {
      const own = build("Lato", ["Saxum Spittle"], {
        overrides: only("slash", { slash: 1e4 }),
        scenario: { levels },
      });
      return play(own, 7, { target, enemies: 2 }).dealt("extra", "toNeighbours");
    };
    expect(splash({})).toBe(0);
    expect(splash({ targetLifted: 1 })).toBeCloseTo(2 * 50);
  });
});

test("three arrows in ten explode with Thunderbolt, for 250 that Serration does not raise", () => {
  const { hits, dealt } = play(gun("Attica", ["Thunderbolt", "Serration"], NO_DICE), 300, {
    enemies: 2,
    metres: 9,
  });
  expect(dealt("extra") / 250 / hits.length).toBeCloseTo(0.3, 1);
  expect(dealt("extra", "toNeighbours")).toBeCloseTo(dealt("extra"), 0);
});

test("Nightwatch Napalm burns six times, by the damage mods and not the elements", () => {
  const mods = ["Nightwatch Napalm", "Serration", "Cryo Rounds"];
  const own = gun("Kuva Ogris", mods, { ...NO_DICE, fireRate: 0.05 }, { bonusElement: null });
  const { dealt } = play(own, 15, { enemies: 3, metres: 7 });
  expect(dealt("extra")).toBeCloseTo(6 * 150 * 2.65, 0);
  expect(dealt("extra", "toNeighbours")).toBeCloseTo(dealt("extra"), 0);
  expect(dealt("status")).toBeGreaterThan(0);
});

test("Primary Compression shrinks an explosion, but not a cloud", () => {
  const reached = (name, mods) => {
    const { profile } = duelOf(build(name, mods, { scenario: { preset: "typical" } }), ENDLESS);
    return reachOf(inRanks([1, 1], 2.5), profile)[1].length;
  };
  expect(reached("Kuva Ogris", [])).toBe(2);
  expect(reached("Kuva Ogris", ["Primary Compression"])).toBe(1);
  expect(reached("Torid", ["Primary Compression"])).toBe(2);
});

test("a rocket that has not armed does not explode", () => {
  const at = (distance) =>
    play(build("Acceltra", [], { scenario: { distance } }), 1).dealt("explosion");
  expect(at(3)).toBe(0);
  expect(at(0)).toBeGreaterThan(0);
});

test("Shattering Impact takes 6 of the base armour with each hit", () => {
  const target = dummy(current, { health: 1e9, armor: 600 });
  const { hits, arena } = play(gun("Fragor", ["Shattering Impact"], NO_DICE), 10, { target });
  expect(arena.aimed.armor).toBeCloseTo(600 - 6 * hits.length);
});

test("half of Exodia Force's statuses send a wave of twice the swing", () => {
  const own = gun("Balla", ["Exodia Force"], { critChance: 0, statusChance: 1 });
  const { hits, dealt } = play(own, 100);
  expect(shareOf(hits, ({ caused }) => caused)).toBe(1);
  expect(dealt("extra") / dealt("direct")).toBeGreaterThan(0.7);
});

test("Jahu Canticle takes 5% of the others' armour and shields with each kill", () => {
  const target = dummy(current, { health: 10, shield: 1000, armor: 1000 });
  const own = gun("Grimoire", ["Jahu Canticle"], only("toxin", { toxin: 1e4, electricity: 0 }));
  const { arena } = play(own, 3, { target, enemies: 2, metres: 30 });
  const { armor, shield } = arena.foeAt(1);
  expect(arena.kills).toBeGreaterThan(2);
  expect(armor).toBeCloseTo(1000 - 50 * arena.kills);
  expect(shield).toBeCloseTo(1000 - 50 * arena.kills);
});

test("Efficient Beams reloads less when the beam misses, and only then", () => {
  const reloading = (mods, distance) =>
    play(build("Convectrix", mods, { scenario: { distance } }), 100).time.reloading;
  expect(reloading(["Efficient Beams"], 0)).toBe(reloading([], 0));
  expect(reloading(["Efficient Beams"], 25)).toBeLessThan(0.7 * reloading([], 25));
});

test("Energy Channel adds 200 to an attack after a cast, raised by elements alone", () => {
  const mods = ["Energy Channel", "Pressure Point", "Molten Impact"];
  const [before, after] = [0, 1].map((onAbilityCast) =>
    play(
      build("Skana", mods, { overrides: only("slash"), scenario: { levels: { onAbilityCast } } }),
      3,
    ),
  );
  const added = after.dealt("direct") - before.dealt("direct");
  expect(added / after.hits.length).toBeCloseTo(200 * (1 + 29 / 32));
});

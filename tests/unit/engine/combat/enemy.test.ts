import { describe, expect, test } from "vitest";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { RULE_SETS, TARGET_PRESETS } from "#engine/combat/rules/rule-sets.ts";
import { targetFigures } from "#engine/combat/rules/target-figures.ts";
import { withRules } from "#engine/rivens/card/with-rules.ts";
import { build, catalogue } from "../../helpers/builds.ts";
import { dummy, listed, sparring } from "../../helpers/enemies.ts";

const spar = (own = {}, attacker = {}) => sparring(CURRENT, dummy(CURRENT, own), 1, attacker);
const weaponFiguresOf = (id, encounter) => targetFigures("current", listed(CURRENT, id, encounter));

describe("targets", () => {
  test("a level 100 Heavy Gunner follows the wiki's curve and has capped armour", () => {
    const { health, armor, overguard, weaknesses } = weaponFiguresOf("heavy-gunner");
    expect(health).toBeCloseTo(300 * (1 + 10.7332 * 92 ** 0.72));
    expect([armor, overguard]).toEqual([2700, 0]);
    expect(weaknesses.health.map(({ type }) => type)).toEqual(["impact", "corrosive"]);
  });

  test("Steel Path gives 2.5 times the health and shield, and the same armour", () => {
    const [plain, steel] = [false, true].map((steelPath) =>
      weaponFiguresOf("corpus-tech", { steelPath }),
    );
    expect(steel.health / plain.health).toBeCloseTo(2.5);
    expect(steel.shield / plain.shield).toBeCloseTo(2.5);
    expect(weaponFiguresOf("lancer", { level: 20, steelPath: true }).armor).toBe(
      weaponFiguresOf("lancer", { level: 20 }).armor,
    );
  });

  test("an Eximus has overguard, and a strip takes its share of the armour", () => {
    const { overguard, armor } = weaponFiguresOf("heavy-gunner", {
      eximus: true,
      armorStrip: 0.72,
    });
    expect(overguard).toBeCloseTo(12 * (1 + 260 * 99 ** 0.9));
    expect(armor).toBeCloseTo(756);
  });

  test.each(Object.values(RULE_SETS))(
    "under $id rules every preset and enemy has health",
    (rules) => {
      const enemies = rules.enemies(catalogue.bestiary);
      const known = [...enemies, ...catalogue.bestiary.models].map(({ id }) => id);
      expect(known).toEqual(expect.arrayContaining(Object.values(TARGET_PRESETS)));
      for (const { id } of enemies) {
        const [low, high] = [1, 9999].map((level) => rules.defences(listed(rules, id, { level })));
        expect(low.health, id).toBeGreaterThan(0);
        expect(high.health, id).toBeGreaterThan(low.health);
      }
    },
  );

  test("another rule set keeps the enemy if it has it, and otherwise takes the stock one", () => {
    const under = (id) => {
      const scenario = { enemies: [listed(CURRENT, id, { level: 77 })] };
      return withRules(catalogue, build("Braton", [], { scenario }), "classic").scenario.enemies;
    };
    const murmur = catalogue.bestiary.enemies.find(({ faction }) => faction === "Murmur");
    expect(under("lancer")).toMatchObject([{ level: 77, materials: { armor: { id: /Ferrite/ } } }]);
    expect(under(murmur.id)).toMatchObject([{ enemy: { id: "corrupted-heavy-gunner" } }]);
  });
});

describe("layers", () => {
  test.each([
    [300, 700],
    [2700, 100],
  ])("%d armour lets %d of 1,000 through", (armor, dealt) => {
    expect(spar({ armor }).hit("impact", 1000)).toBeCloseTo(dealt);
  });

  test("overguard takes Toxin, ignores armour, and passes on what overflows", () => {
    const { foe, hit } = spar({ overguard: 100, armor: 2700, health: 1000 });
    hit("toxin", 60);
    expect(foe.overguard).toBe(40);
    hit("impact", 5040);
    expect(foe.overguard).toBe(0);
    expect(foe.health).toBeCloseTo(500);
  });

  test.each([
    [100, 200, 1000],
    [500, 0, 1000],
    [1300, 0, 700],
  ])(
    "with Fortifier a hit of %d leaves %d of 1,000 overguard, and %d health",
    (damage, ...left) => {
      const { foe, hit } = spar({ overguard: 1000, health: 1000 }, { overguardFactor: 8 });
      hit("impact", damage);
      expect([foe.overguard, Math.round(foe.health)]).toEqual(left);
    },
  );

  test("Toxin passes a shield", () => {
    const { foe, hit } = spar({ shield: 100, health: 1000 });
    hit("toxin", 60);
    expect([foe.shield, foe.health]).toEqual([100, 940]);
  });

  test("the shield gate passes 5% for 0.1 s, and all of a weak-point hit", () => {
    const { foe, hit, waitUntil } = spar({ shield: 100, health: 1000 });
    hit("impact", 300);
    expect(foe.health).toBeCloseTo(990);
    expect([hit("impact", 100), hit("impact", 100, true)]).toEqual([5, 100]);
    waitUntil(0.1);
    expect(hit("impact", 100)).toBe(100);
  });
});

describe("statuses", () => {
  test("Viral multiplies damage to health by 2 to 4.25, until it ends", () => {
    const { hit, proc, waitUntil } = spar();
    proc("viral");
    expect(hit("impact", 100)).toBe(200);
    proc("viral", 14);
    expect(hit("impact", 100)).toBe(425);
    waitUntil(6);
    expect(hit("impact", 100)).toBe(100);
  });

  test("Corrosive strips 26% to 80%, and each stack has its own timer", () => {
    const { foe, proc, waitUntil } = spar({ armor: 1000 });
    proc("corrosive");
    expect(foe.armor).toBeCloseTo(740);
    waitUntil(4);
    proc("corrosive", 9);
    expect(foe.armor).toBeCloseTo(200);
    waitUntil(8);
    expect(foe.armor).toBeCloseTo(260);
  });

  test("Heat strips 15, 30, 40 and 50%, half a second apart", () => {
    const { foe, proc, waitUntil } = spar({ armor: 1000 });
    proc("heat");
    const armor = [0.5, 1, 1.5, 2, 5].map((seconds) => {
      waitUntil(seconds);
      return Math.round(foe.armor);
    });
    expect(armor).toEqual([850, 700, 600, 500, 500]);
  });

  test.each([
    ["slash", [1, 2, 3, 4, 5, 6], 35],
    ["toxin", [1, 2, 3, 4, 5, 6], 50],
    ["heat", [1, 2, 3, 4, 5, 6], 50],
    ["electricity", [0, 1, 2, 3, 4, 5], 50],
    ["gas", [0, 1, 2, 3, 4, 5], 50],
    ["blast", [1.5], 29.7],
  ])("%s from a hit of 99 ticks at %j s for %d", (type, times, damage) => {
    const { proc, waitUntil, ticks } = spar();
    proc(type, 1, 99);
    waitUntil(60);
    expect(ticks).toEqual(times.map((time) => [time, damage]));
  });

  test.each([
    ["run out", 0, ({ waitUntil }) => waitUntil(2)],
    ["reach the cap", 3000, ({ proc }) => proc("blast", 6, 100)],
    ["outlive the target", 1200, ({ hit }) => hit("impact", 1e7)],
  ])("four Blast stacks from hits of 100 that %s send neighbours %d", (_, splash, end) => {
    const target = spar({}, { metres: 5 });
    target.proc("blast", 4, 100);
    expect(target.toNeighbour("blast")).toBe(0);
    end(target);
    expect(target.toNeighbour("blast")).toBeCloseTo(splash);
  });

  test.each(["electricity", "gas"])("%s stacks share a clock, and each ends by itself", (type) => {
    const { proc, waitUntil, ticks } = spar();
    proc(type, 1, 99);
    waitUntil(4.5);
    proc(type, 1, 200);
    waitUntil(60);
    expect(ticks.map(([time]) => time)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(ticks.slice(4, 7).map(([, damage]) => damage)).toEqual([50, 150, 100.5]);
  });

  test("after a headshot Electricity takes the headshot bonus again, but not on a neighbour", () => {
    const { proc, ticks, toNeighbour } = spar({}, { metres: 3 });
    proc("electricity", 1, 100, 1.8);
    expect([ticks[0][1], toNeighbour("electricity")]).toEqual([90.9, 50.5]);
  });

  test.each([
    [1, 0],
    [5, 0],
    [6, 1],
  ])("%d Gas stacks reach a body 4.5 m away %d times", (stacks, times) => {
    const { proc, waitUntil, toNeighbour } = spar({}, { metres: 4.7 });
    proc("gas", stacks, 100);
    waitUntil(1);
    expect(toNeighbour("gas")).toBeCloseTo(times * (50 * stacks + 0.5));
  });

  test("a Gas cloud outlives its host, and Electricity does not", () => {
    const { proc, hit, waitUntil, toNeighbour } = spar({}, { metres: 2 });
    proc("gas", 1, 99);
    proc("electricity", 1, 99);
    hit("impact", 1e7);
    waitUntil(60);
    expect([toNeighbour("gas"), toNeighbour("electricity")]).toEqual([300, 50]);
  });

  test("a dead enemy's Gas spares those who come after it", () => {
    const { arena, proc, hit, waitUntil, toNeighbour } = spar({ health: 100 }, { metres: 2 });
    proc("gas", 1, 99);
    hit("impact", 1e7);
    waitUntil(1);
    arena.replaceFallen();
    waitUntil(60);
    expect([arena.kills, arena.aimed.health, toNeighbour("gas")]).toEqual([2, 100, 100]);
  });

  test("two Emerald shards let Corrosive strip all armour", () => {
    const { foe, proc } = spar({ armor: 1000 }, { extraCorrosive: 4 });
    proc("corrosive", 20);
    expect(foe.armor).toBe(0);
  });

  test("bleeding ignores armour", () => {
    const { proc, waitUntil, ticks } = spar({ armor: 2700 });
    proc("slash", 1, 99);
    waitUntil(1);
    expect(ticks).toEqual([[1, 35]]);
  });

  test("the tenth Cold stack freezes for 3 s and leaves three; overguard holds four", () => {
    const { foe, proc, waitUntil, stacks } = spar();
    proc("cold", 9);
    expect(foe.critMultiplierBonus).toBeCloseTo(0.5);
    proc("cold");
    expect(foe.critMultiplierBonus).toBe(1);
    waitUntil(3);
    expect(stacks("cold")).toBe(3);

    const guarded = spar({ overguard: 100 });
    guarded.proc("cold", 10);
    expect(guarded.stacks("cold")).toBe(4);
  });

  test("Magnetic multiplies damage to a shield, and bursts when it breaks", () => {
    const { hit, proc, waitUntil, ticks } = spar({ shield: 1000 });
    proc("magnetic", 2);
    expect(hit("impact", 100)).toBe(225);
    hit("impact", 1000);
    waitUntil(60);
    expect(ticks.map(([, damage]) => damage)).toEqual(Array(6).fill(10.5));
  });

  test("that burst is an Electricity status, which arcs and takes status damage once more", () => {
    const own = { metres: 3, statusFactor: 2 };
    const { hit, proc, waitUntil, toNeighbour } = sparring(
      CURRENT,
      dummy(CURRENT, { shield: 1000 }),
      1,
      own,
    );
    proc("magnetic", 2);
    hit("impact", 1000);
    waitUntil(60);
    expect(toNeighbour("electricity")).toBe(6 * 20.5);
  });

  test("Puncture adds at most 25% critical chance, and types are counted once", () => {
    const { foe, proc } = spar();
    proc("puncture", 8);
    proc("heat", 2);
    expect([foe.critChanceBonus, foe.statusTypes]).toEqual([0.25, 2]);
  });
});

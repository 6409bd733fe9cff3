import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hostOf } from "#engine/model/builds/weapon-build.ts";
import { drainIn, slotDrain } from "#engine/model/slots/drain.ts";
import { conflicts, isDoubtful, refusal } from "#engine/model/slots/fit.ts";
import { planForma } from "#engine/model/slots/forma.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { anyBuild } from "../../helpers/arbitraries.ts";
import { build, catalogue, mod, weapon } from "../../helpers/builds.ts";

const refusalOf = (own, name, slot = 7) => refusal(hostOf(own), own.slots, slot, mod(name));

describe("what fits", () => {
  test.each([
    ["Soma Prime", "Hata-Satya", undefined],
    ["Soma", "Hata-Satya", { reason: "needs", tag: "Soma Prime" }],
    ["Kuva Hek", "Scattered Justice", undefined],
    ["Vaykor Hek", "Scattered Justice", { reason: "notWith", tag: "SYNDICATEMODBLOCKED" }],
    ["Soma Prime", "Hornet Strike", { reason: "needs", tag: "Pistol" }],
    ["Soma Prime", "Semi-Rifle Cannonade", { reason: "needs", tag: "SEMI_AUTO" }],
    ["AX-52", "Biotic Rounds", undefined],
    ["Kuva Bramma", "Mending Shot", { reason: "notWith", tag: "AOE" }],
    ["Lex", "Synth Charge", undefined],
    ["Bronco", "Synth Charge", { reason: "needs", tag: "MAGAZINE_6" }],
    ["Exalted Blade", "Blood Rush", undefined],
    ["Soma Prime", "Primary Merciless", { reason: "wrongSlot", belongsIn: "primaryArcane" }],
  ])("%s with %s", (name, modName, expected) =>
    expect(refusalOf(build(name), modName)).toEqual(expected),
  );

  test("one mod of a family, and no mod twice", () => {
    const own = build("Soma Prime", ["Split Chamber"]);
    expect(refusalOf(own, "Galvanized Chamber")).toEqual({
      reason: "family",
      other: mod("Split Chamber"),
    });
    expect(refusalOf(own, "Split Chamber")).toEqual({ reason: "duplicate" });
    expect(refusalOf(own, "Galvanized Chamber", 0)).toBeUndefined();
    expect(refusalOf(own, "Vigilante Armaments")).toBeUndefined();
  });

  test("the exilus slot takes only exilus mods, and arcanes go by weapon", () => {
    expect(refusalOf(build("Soma Prime"), "Serration", 8)).toEqual({
      reason: "wrongSlot",
      belongsIn: "mod",
    });
    expect(refusalOf(build("Soma Prime"), "Vigilante Supplies", 8)).toBeUndefined();
    expect(refusalOf(build("Soma Prime"), "Longbow Sharpshot", 9)).toEqual({
      reason: "needs",
      tag: "Bow",
    });
    expect(refusalOf(build("Hek"), "Arcane Acceleration", 10)).toEqual({
      reason: "needs",
      tag: "Rifle",
    });
    expect(refusalOf(build("Silva & Aegis"), "Final Harbinger", 9)).toBeUndefined();
  });

  test("an Incarnon Genesis stops a weapon being semi-automatic", () => {
    expect(refusalOf(build("Torid"), "Semi-Rifle Cannonade")).toBeUndefined();
    expect(
      refusalOf(build("Torid", [], { perks: [0, null, null] }), "Semi-Rifle Cannonade")?.reason,
    ).toBe("needs");
  });

  test("both mods of an illegal pair are flagged", () => {
    const own = build("Hek", ["Hell's Chamber", "Point Blank", "Galvanized Hell"]);
    expect(
      conflicts(own.weapon, own.slots)
        .slice(0, 3)
        .map((found) => found?.reason),
    ).toEqual(["family", undefined, "family"]);
  });

  test("a mod whose limit is disputed gets a warning, but fits", () => {
    expect([
      isDoubtful(weapon("Exalted Blade"), mod("Maiming Strike")),
      refusalOf(build("Exalted Blade"), "Maiming Strike"),
    ]).toEqual([true, undefined]);
  });

  test("every stance fits some weapon", () => {
    const homeless = catalogue.mods.filter(
      ({ slot, needs }) =>
        slot === "stance" && !catalogue.weapons.some(({ tags }) => tags.includes(needs[0])),
    );
    // The package lacks the melee half of the Vinquibus, the only bayonet.
    expect(homeless.map(({ name }) => name)).toEqual(["Harrowing Spire"]);
  });
});

describe("drain", () => {
  test.each([
    [11, "match", 6],
    [11, "wrong", 14],
    [10, "wrong", 13],
    [9, "wrong", 11],
    [-5, "match", -10],
    [-5, "wrong", -4],
    [-9, "wrong", -7],
  ])("%i in a slot that is a %s costs %i", (drain, match, cost) =>
    expect(slotDrain(drain, match)).toBe(cost),
  );

  test("Omni matches all but Umbra", () => {
    const costs = (name) =>
      ["omni", "umbra"].map((polarity) => drainIn(atMaxRank(mod(name)), polarity));
    expect(costs("Serration")).toEqual([7, 18]);
    expect(costs("Sacrificial Steel")).toEqual([20, 8]);
  });
});

describe("Forma", () => {
  const planOf = (own) => planForma(own.weapon, own.slots, own.polarities ?? undefined);
  const HEAVY = [
    "Primed Point Blank",
    "Galvanized Hell",
    "Primed Ravage",
    "Primed Chilling Grasp",
    "Primed Charged Shell",
    "Galvanized Savvy",
    "Critical Deceleration",
    "Vicious Spread",
  ];

  test("the weapon's own polarities go to the mods that save most", () => {
    expect(
      planOf(build("Soma Prime", ["Point Strike", "Serration", "Split Chamber"])),
    ).toMatchObject({ drain: 9 + 7 + 8, capacity: 60, forma: 0, fits: true });
  });

  test("a stance gives capacity", () => {
    expect(planOf(build("Nikana Prime", ["Blind Justice"]))).toMatchObject({
      drain: 0,
      capacity: 70,
    });
  });

  test("each of the first five Forma gives a rank-40 weapon 4 more capacity", () => {
    const plan = planOf(build("Kuva Hek", HEAVY));
    expect(plan.forma).toBeGreaterThan(0);
    expect(plan.capacity).toBe(60 + 4 * plan.forma);
  });

  test("a player's own polarities stay in their slots, and their Forma count", () => {
    const polarities = { slots: ["vazarin", "omni"], forma: 5 };
    expect(planOf(build("Kuva Hek", HEAVY.slice(0, 2), { polarities }))).toMatchObject({
      drain: 18 + 8,
      capacity: 80,
      forma: 0,
    });
  });

  test("the Forma count is the least over every placing of polarities", () => {
    const placings = (list) =>
      list.length === 0
        ? [[]]
        : [...new Set(list)].flatMap((first) =>
            placings(list.toSpliced(list.indexOf(first), 1)).map((rest) => [first, ...rest]),
          );
    fc.assert(
      fc.property(
        anyBuild(catalogue.weapons.filter(({ category }) => category !== "amp")),
        ({ weapon: { maxRank }, weapon: host, slots }) => {
          const stock = host.slots.map(({ polarity }) => polarity);
          const fewest = Math.min(
            ...placings(stock.slice(0, 8)).map((first) => {
              const drains = [...first, ...stock.slice(8)].map((polarity, slot) =>
                drainIn(slots[slot], polarity),
              );
              const savings = drains
                .map((drain, slot) => drain - drainIn(slots[slot], slots[slot]?.mod.polarity))
                .sort((a, b) => b - a);
              let left = drains.reduce((a, b) => a + b);
              for (const [forma, saving] of [...savings, 0].entries()) {
                if (left <= 60 + (maxRank === 40 ? 4 * Math.min(forma, 5) : 0)) return forma;
                left -= saving;
              }
              return Number.POSITIVE_INFINITY;
            }),
          );
          const plan = planForma(host, slots);
          expect(plan.fits ? plan.forma : Number.POSITIVE_INFINITY).toBe(fewest);
        },
      ),
    );
  });
});

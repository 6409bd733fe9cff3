import fc from "fast-check";
import { expect, test } from "vitest";
import { unitScore } from "#engine/combat/frames/figures.ts";
import { pathOf } from "#engine/links/address.ts";
import { findPastedAddress } from "#engine/links/any-build.ts";
import { decodeUnit, encodeUnit } from "#engine/links/unit-code.ts";
import { activateBuff } from "#engine/model/builds/buffs.ts";
import { canBeFreed } from "#engine/model/builds/pins.ts";
import { subsumableFor, unitBuffApplies } from "#engine/model/builds/unit-build.ts";
import { unitGoalsFor } from "#engine/model/builds/unit-goals.ts";
import { conflicts } from "#engine/model/slots/fit.ts";
import { slotTakes } from "#engine/model/slots/slots.ts";
import { build, catalogue, modNames } from "../../helpers/builds.ts";
import { allMods, unit } from "../../helpers/units.ts";

const open = (text) => decodeUnit(catalogue, findPastedAddress(catalogue, text));
const reopen = (own) => open(`https://example.test/warframe/${pathOf(encodeUnit(own))}`).value;
const maybe = (choices) =>
  choices.length > 0 ? fc.option(fc.constantFrom(...choices)) : fc.constant(null);
const pools = (...keys) =>
  fc.dictionary(fc.constantFrom(...keys), fc.nat(9999), { noNullPrototype: true });

const builds = fc
  .constantFrom(
    "Rhino",
    "Jade",
    "Sirius & Orion",
    "Amesha",
    "Voidrig",
    "Helios",
    "Chesa Kubrow",
    "MOA-4485",
  )
  .chain((id) => {
    const plain = unit(id);
    const { slots } = plain.unit;
    const items = slots.map(({ kind }) =>
      maybe(allMods.filter((mod) => slotTakes(kind, mod) && mod.unitEffects.length > 0)).chain(
        (mod) =>
          fc
            .tuple(fc.nat(mod?.maxRank ?? 0), fc.boolean())
            .map(
              ([rank, isFree]) =>
                mod && { mod, rank, ...(isFree && canBeFreed({ mod }) && { isFree }) },
            ),
      ),
    );
    return fc
      .record({
        slots: fc.tuple(...items),
        buffs: fc.subarray(
          catalogue.buffs.filter((buff) => unitBuffApplies(plain.unit, buff)).map(activateBuff),
        ),
        helminth: maybe(subsumableFor(catalogue.roster, plain.unit)).map(
          (ability) => ability && { slot: 2, ability },
        ),
        rank: fc.nat(30),
        overrides: pools("health", "energy"),
        owner: pools("shield", "armor"),
        goal: fc.constantFrom(...unitGoalsFor(plain.unit)),
        minimums: pools("health", "armor"),
        formaBudget: fc.option(fc.nat(9)),
      })
      .map(({ goal, minimums, formaBudget, ...rest }) => ({
        ...plain,
        ...rest,
        scenario: { ...plain.scenario, goal },
        constraints: { ...plain.constraints, minimums, formaBudget },
      }));
  });

test("any build comes back from its link", () => {
  fc.assert(
    fc.property(builds, (own) => void expect(reopen(own)).toEqual({ build: own, notices: [] })),
    { numRuns: 40 },
  );
});

test("a companion's link carries its weapon's whole build", () => {
  const weapon = build("Verglas", ["Serration"], {
    scenario: { goal: "burst" },
    overrides: { critChance: 0.25 },
  });
  expect(reopen(unit("Carrier", [], { weapon })).build.weapon).toEqual(weapon);
  expect(open("/companion/Carrier/~1~wSoma").value.notices).toEqual([
    { kind: "unreadable", text: "wSoma" },
  ]);
});

test("Riven Mirror's frame code starts with aura and exilus, and lists arcanes as buffs", () => {
  const { slots, buffs } = open("https://riven.im/warframe/Rhino/G0IBGx@3Gl_aA::2_aT::3_A3:G8")
    .value.build;
  expect(modNames(slots)).toEqual([
    "Vitality",
    "Intensify",
    "Growing Power",
    "Power Drift",
    "Arcane Guardian",
  ]);
  expect([slots[0].rank, slots[10].rank]).toEqual([3, 2]);
  expect(buffs.map(({ buff }) => buff.name)).toEqual(["Pax Bolt", "Vex Armor"]);
  expect(modNames(open("/warframe/Itzal/0000Q4").value.build.slots)).toEqual([
    "Enhanced Durability",
  ]);
});

test("a shared key means the kubrow's mod on a kubrow, and an old attack mod is marked", () => {
  const [kubrow, kavat] = ["Chesa_Kubrow", "Vasca_Kavats"].map(
    (id) => open(`/companion/${id}/XSWL`).value.build,
  );
  expect(modNames(kubrow.slots)).toEqual(["Retrieve", "Bite"]);
  expect(modNames(kavat.slots)[0]).not.toBe("Retrieve");
  expect(conflicts(kubrow.unit, kubrow.slots)[1]).toEqual({
    reason: "needs",
    tag: "Beast Claws",
  });
});

test.each([
  ["try riven.im/warframe/rhino prime/0000Gx, it is good", "Rhino_Prime"],
  ["[my build](https://riven.im/warframe/Excalibur\\_Umbra/0000Gx)", "Excalibur_Umbra"],
  ["／ｗａｒｆｒａｍｅ／Ｍａｇ/0000Gx", "Mag"],
  ["/companion/Para_Moa/Gx", "MOA-3111"],
])("reads %s", (text, id) => {
  const own = open(text).value.build;
  expect([own.unit.id, modNames(own.slots)]).toEqual([id, ["Vitality"]]);
});

test("an unknown unit and an overlong link are refused", () => {
  const problems = ["Rhinoo", "MOA-9111", "constructor"].map(
    (id) => decodeUnit(catalogue, { id }).problem,
  );
  expect(problems).toEqual(["unknownItem", "unknownItem", "unknownItem"]);
  expect(decodeUnit(catalogue, { id: "Rhino", code: "0".repeat(8000) }).problem).toBe("tooLong");
});

test("any damage to a code leaves finite figures", () => {
  const pieces = fc.constantFrom(
    ..."G0 Gx z0 @ @z _ ! : ~ ~1 ~h ~o ~k ~m ~w ~x ~f ~r $ 1roar health: 9 -5 aA A3: Q:-zzzz y:zzz constructor".split(
      " ",
    ),
  );
  fc.assert(
    fc.property(
      fc.constantFrom("Rhino", "Itzal", "Carrier"),
      fc.array(pieces, { maxLength: 24 }),
      (id, code) => {
        const own = decodeUnit(catalogue, { id, code: code.join("") }).value.build;
        for (const goal of unitGoalsFor(own.unit))
          expect(unitScore(own, goal)).toBeLessThan(Number.POSITIVE_INFINITY);
      },
    ),
  );
});

import { describe, expect, test } from "vitest";
import { likelyRank, ownedRank } from "#engine/model/arsenal/inventory.ts";
import {
  arranged,
  firstWeapons,
  likelyGear,
  plainListing,
  usageOf,
} from "#engine/model/arsenal/listing.ts";
import { asTheirCopy } from "#engine/model/arsenal/owned-item.ts";
import { shelvesOf } from "#engine/model/arsenal/shelves.ts";
import { isPinned } from "#engine/model/builds/pins.ts";
import { STAGES } from "#engine/model/catalogue/types.ts";
import { listedWeapons } from "#engine/model/items/listed-weapons.ts";
import { isArcane } from "#engine/model/slots/slots.ts";
import { catalogue, fresh, mod } from "../../helpers/builds.ts";

const rankAt = (preset, own) => ownedRank({ preset, ranks: {} }, own);

describe("stages", () => {
  test.each([
    ["Serration", [5, 8, 10, 10]],
    ["Vitality", [6, 9, 10, 10]],
    ["Vacuum", [5, 5, 5, 5]],
    ["Split Chamber", [null, 5, 5, 5]],
    ["Lethal Torrent", [null, 5, 5, 5]],
    ["Malignant Force", [null, 3, 3, 3]],
    ["Corrosive Projection", [null, 5, 5, 5]],
    ["Blind Rage", [null, null, 9, 10]],
    ["Blood Rush", [null, null, 10, 10]],
    ["Galvanized Chamber", [null, null, 9, 10]],
    ["Umbral Intensify", [null, null, 9, 10]],
    ["Primary Merciless", [null, null, 3, 5]],
    ["Arcane Energize", [null, null, null, 5]],
    ["Primed Continuity", [null, null, null, 10]],
    ["Primary Acuity", [null, null, null, 10]],
  ])("%s", (name, ranks) => {
    expect(STAGES.map((stage) => rankAt(stage, mod(name)))).toEqual(ranks);
  });

  test("no stage loses a mod or a rank of the one before, and the last has all", () => {
    for (const own of catalogue.mods) {
      const ranks = STAGES.map((stage) => rankAt(stage, own) ?? -1);
      expect(ranks, own.name).toEqual(ranks.toSorted((a, b) => a - b));
      expect(ranks.at(-1)).toBe(own.maxRank);
    }
  });

  test("arcanes and Galvanized mods wait for the Steel Path, and Primed mods for the last stage", () => {
    const ownedAt = (stage) => catalogue.mods.filter((own) => rankAt(stage, own) !== null);
    const isLate = ({ name, slot }) => isArcane(slot) || name.startsWith("Galvanized ");
    expect(ownedAt("starChart").filter(isLate)).toEqual([]);
    expect(ownedAt("steelPath").filter(({ name }) => /^(Primed|Archon) /.test(name))).toEqual([]);
  });

  test("a mod that the player adds starts at their stage's rank", () => {
    const primed = mod("Primed Point Blank");
    expect(likelyRank({ preset: "starChart", ranks: {} }, primed)).toBe(7);
    expect(likelyRank({ preset: "nothing", ranks: {} }, primed)).toBe(10);
  });
});

describe("a fresh config of the player's copy", () => {
  const heat = { type: "heat", value: 0.31 };
  const copy = (name, facts, preset = undefined, sibling = undefined) =>
    asTheirCopy(fresh(name), { id: name, isOwned: true, ...facts }, preset, sibling);

  test("has its bonus element, pinned, unless they gave the weapon up", () => {
    const own = copy("Kuva Hek", { bonusElement: heat });
    expect([own.bonusElement, isPinned(own, "bonusElement")]).toEqual([heat, true]);
    expect(copy("Kuva Hek", {}, undefined, own).bonusElement).toEqual(heat);
    expect(copy("Kuva Hek", { bonusElement: heat, isOwned: false }).bonusElement).toBeNull();
  });

  test.each([
    ["Torid", false, "everything", true],
    ["Torid", undefined, "steelPath", false],
    ["Torid", undefined, "starChart", true],
    ["Torid", true, "new", false],
    ["Laetum", undefined, "new", false],
  ])("%s with the Genesis %s at %s lacks an adapter: %s", (name, hasIncarnon, preset, lacks) => {
    expect(copy(name, { hasIncarnon }, preset).constraints.noAdapter).toBe(lacks);
  });

  test.each([
    ["new", true, 0],
    ["starChart", true, null],
    ["steelPath", false, null],
    [undefined, false, null],
  ])(
    "at %s, an unmarked Boltor lacks an adapter: %s; Forma: %s",
    (preset, noAdapter, formaBudget) => {
      expect(asTheirCopy(fresh("Boltor"), undefined, preset, undefined).constraints).toMatchObject({
        noAdapter,
        formaBudget,
      });
    },
  );
});

describe("lists", () => {
  const rows = listedWeapons(catalogue)
    .map(({ name, category, className, masteryRank, tiers }) => ({
      name,
      groups: ["all", category],
      className,
      masteryRank,
      isIncarnon: tiers.length > 0,
      isPrime: name.endsWith(" Prime"),
      usage: usageOf(catalogue.mostUsed, name),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
  const isOwned = ({ name }) => ["Hek", "Soma Prime"].includes(name);
  const namesOf = (list) => list.map(({ name }) => name);

  test("the first weapons offered are the most used, and a new player's are in the Market", () => {
    const offered = (preset) =>
      namesOf(firstWeapons(rows, preset, ({ name }) => name !== "Nataruk"));
    expect(offered("steelPath")[0]).toBe("Torid");
    expect(offered("starChart")).toContain("Nataruk");
    expect(offered("new").slice(0, 2)).toEqual(["Boltor", "Magistar"]);
    expect(offered("new")).not.toContain("Braton");
  });

  const listed = (change, secondsOf = undefined) =>
    namesOf(arranged(rows, { ...plainListing("all"), ...change }, isOwned, secondsOf));

  test("every most used name is an item", () => {
    const known = namesOf([...rows, ...catalogue.roster.units]);
    expect(catalogue.mostUsed.filter((name) => !known.includes(name))).toEqual([]);
  });

  test("open on the player's own, then the most used of each slot", () => {
    expect(listed({}).slice(0, 5)).toEqual([
      "Soma Prime",
      "Hek",
      "Torid",
      "Kuva Nukor",
      "Broken War",
    ]);
  });

  test("filters narrow each other", () => {
    expect(listed({ isOwnedOnly: true, mastery: 4 })).toEqual(["Hek"]);
    expect(listed({ group: "rifle", className: "Sniper", isOwnedOnly: true })).toEqual([]);
    const early = listed({ group: "pistol", isIncarnonOnly: true, mastery: 0 });
    expect(early).toContain("Lato");
    expect(early).not.toContain("Laetum");
  });

  test("by kill time, the unranked come last", () => {
    const seconds = { Braton: 2, Zarr: 1 };
    const order = listed({ order: "killTime" }, ({ name }) => seconds[name]);
    expect(order.slice(0, 3)).toEqual(["Zarr", "Braton", "Acceltra"]);
  });

  test("a new player is offered early gear, and what they own", () => {
    const offered = namesOf(likelyGear(rows, "new", null, isOwned));
    expect(offered).toEqual(expect.arrayContaining(["Soma Prime", "Boltor", "Skana"]));
    expect(offered).not.toContain("Kuva Nukor");
    expect(namesOf(likelyGear(rows, "new", 13, isOwned))).toContain("Kuva Nukor");
  });
});

test("each mod is on the shelf where a player looks for it", () => {
  const shelves = shelvesOf(catalogue);
  const expected = {
    "Point Blank": "primary",
    "Hornet Strike": "secondary",
    "Blind Justice": "melee",
    "Corrosive Projection": "frame",
    "Arcane Energize": "arcanes",
    Bite: "companion",
    "Dual Rounds": "other",
  };
  for (const [name, shelf] of Object.entries(expected))
    expect(shelves.get(mod(name)), name).toBe(shelf);
});

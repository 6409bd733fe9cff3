import { expect, test } from "vitest";
import { compileAbilities } from "../../../scripts/catalogue/abilities.ts";
import {
  newerItemNames,
  readItems,
  withNewerTranslations,
} from "../../../scripts/catalogue/newer-items.ts";
import { build, catalogue, figures, weapon } from "../helpers/builds.ts";

const NUNCHASA = "/Lotus/Weapons/Tenno/Bows/DuelistBow/DuelistBow";
const packaged = { uniqueName: NUNCHASA, name: "Nunchasa", type: "Bow", reloadTime: 9 };
const newerPackage = (file) => (file === "Primary" ? [packaged] : []);

test("a package that has the item replaces our row, and the report says to delete it", () => {
  const rows = readItems("Primary", newerPackage);
  expect(rows.map(({ name }) => name)).toEqual(["Nunchasa", "Steflos Prime"]);
  expect(rows[0]).toBe(packaged);
  expect(newerItemNames(newerPackage).replaced).toEqual(["Nunchasa"]);
  expect(newerItemNames(newerPackage).used).not.toContain("Nunchasa");
});

test("the package's translation replaces ours", () => {
  expect(withNewerTranslations({})[NUNCHASA]).toEqual({
    zh: { name: "霜冥差" },
    tc: { name: "霜冥差" },
  });
  const own = { zh: { name: "弓" } };
  expect(withNewerTranslations({ [NUNCHASA]: own })[NUNCHASA]).toBe(own);
});

test.each([
  ["Nunchasa", { puncture: 200, cold: 200, critChance: 0.32 }],
  ["Aksondol", { puncture: 70, cold: 70, magazine: 8 }],
  ["Steflos Prime", { impact: 195, heat: 285, statusChance: 0.28 }],
  ["Corufell Prime", { impact: 108, critMultiplier: 2.5 }],
])("%s has its figures", (name, expected) => expect(figures(build(name))).toMatchObject(expected));

test("the Nunchasa's alternate fire takes 10 body hits or 5 weak point hits", () =>
  expect(weapon("Nunchasa").modes[1].gauge).toEqual({
    chargedBy: "directHits",
    count: 10,
    weakPointWorth: 2,
    chargedIn: "Charged_Shot",
  }));

test.each([
  ["Primed Polar Magazine", "cold"],
  ["Primed Electrified Barrel", "electricity"],
])("%s adds 187%", (name, type) =>
  expect(figures(build("Imperator", [name]))[type]).toBeCloseTo(50 * 1.87),
);

test("Narin and Citrine Prime have their stats and abilities", () => {
  const [narin, citrine, prime] = ["Narin", "Citrine", "Citrine Prime"].map((name) =>
    catalogue.roster.units.find((unit) => unit.name === name),
  );
  expect(narin.pools.energy + narin.rankGain.energy).toBe(300);
  expect(prime.pools.health + prime.rankGain.health).toBe(500);
  expect(prime.abilities).toEqual(citrine.abilities);
  const book = compileAbilities();
  expect(narin.abilities.map((id) => book[id].ability.cost)).toEqual([25, 50, 75, 25]);
  expect(catalogue.roster.subsumable).toContain("Neote");
});

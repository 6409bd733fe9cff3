import { expect, test } from "vitest";
import { compileModSources } from "../../../scripts/catalogue/drops.ts";
import { readMods } from "../../../scripts/catalogue/mods.ts";
import { readTable } from "../../../scripts/catalogue/tables.ts";
import { catalogue, mod } from "../helpers/builds.ts";

const { drops, offers } = compileModSources(readMods(), catalogue);

test.each([
  ["Primed Cryo Rounds", { source: "baro" }],
  ["Galvanized Chamber", { source: "arbitrationHonors" }],
  ["Primed Flow", { source: "baro" }],
  ["Primed Shred", { source: "dailyTribute" }],
  ["Scattered Justice", { source: "steelMeridian", requires: "Protector" }],
  ["Amalgam Serration", { source: "thermiaFractures" }],
  ["Sentient Surge", { source: "nightwave" }],
])("%s has its source and no drop", (name, offer) => {
  expect(offers[mod(name).key]).toEqual([offer]);
  expect(drops[mod(name).key]).toBeUndefined();
});

test("a mod keeps its drops, whether or not it is also sold", () => {
  expect(offers[mod("Serration").key]).toBeUndefined();
  expect(drops[mod("Serration").key]).toHaveLength(3);
  expect(offers[mod("Cascadia Flare").key]).toEqual([{ source: "cavalero", requires: "Watcher" }]);
  expect(drops[mod("Cascadia Flare").key].length).toBeGreaterThan(0);
});

test("no shop is shown as a sure drop", () => {
  const rows = Object.values(drops).flat();
  expect(rows.filter(({ chance }) => chance >= 1)).toEqual([]);
});

test("mod-sources.json lists only mods of the catalogue", () => {
  const names = Object.values(readTable("mod-sources").mods).flat();
  expect(names.filter((name) => !offers[mod(name).key])).toEqual([]);
});

test("few mods have no known source", () => {
  const unknown = catalogue.mods
    .filter(({ effects, combos }) => effects.length + combos.length > 0)
    .filter(({ key }) => !drops[key] && !offers[key])
    .map(({ name }) => name);
  expect(unknown.length, unknown.join(", ")).toBeLessThanOrEqual(3);
});

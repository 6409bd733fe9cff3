import { expect, test } from "vitest";
import { editableBaseStats, listedBaseStat } from "#engine/combat/hit/base-stats.ts";
import { build, figures } from "../../helpers/builds.ts";

test("a burst's fire rate is shown and taken as the Arsenal gives it", () => {
  expect(listedBaseStat(build("Burston Prime").mode, "fireRate")).toBeCloseTo(9.375);
  const rate = (fireRate, mods) =>
    figures(build("Burston Prime", mods, { overrides: { fireRate } })).fireRate;
  expect([rate(10, []), rate(100, []), rate(10, ["Speed Trigger"])]).toEqual([10, 100, 16]);
});

test.each([
  ["Braton", {}, ["pellets", "fireRate", "magazine", "reloadSeconds"]],
  ["Paris Prime", {}, ["pellets", "reloadSeconds"]],
  ["Paris Prime", { overrides: { magazine: 2 } }, ["pellets", "magazine", "reloadSeconds"]],
  ["Lanka", { mode: "Charged_Shot" }, ["pellets", "magazine", "reloadSeconds"]],
  ["Regulators", {}, ["pellets", "fireRate"]],
  ["Skana", {}, ["fireRate"]],
])("the fields of %s %j", (name, options, expected) => {
  const shown = editableBaseStats(build(name, [], options));
  expect(
    ["pellets", "fireRate", "magazine", "reloadSeconds"].filter((stat) => shown.includes(stat)),
  ).toEqual(expected);
});

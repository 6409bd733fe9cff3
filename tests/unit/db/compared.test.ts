import { expect, test } from "vitest";
import { addressesIn, comparedOf } from "#db/preferences/compared.ts";
import { compareBuilds, sharedFightOf } from "#engine/combat/measure/compare.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { build, catalogue, fight, fresh, withUnknownDamage } from "../helpers/builds.ts";

test("the last comparison is kept with its format", () => {
  expect(JSON.parse(comparedOf(["Hek/50"]))).toEqual({ format: 1, addresses: ["Hek/50"] });
  expect(addressesIn(comparedOf(["Hek/50", "Lex"]))).toEqual(["Hek/50", "Lex"]);
});

test.each(["{", "null", '{"format":2,"addresses":["Hek"]}', '{"format":1,"addresses":[7]}'])(
  "the record %s reads as empty",
  (text) => expect(addressesIn(text)).toEqual([]),
);

const compare = (...builds) =>
  compareBuilds(builds, sharedFightOf(catalogue.bestiary, builds), scoreOf);
const cellsOf = (rows, id) => rows.find((row) => row.id === id).cells;

test("a comparison marks the best of each row, where less can be better", () => {
  const rows = compare(build("Braton"), build("Braton", ["Fast Hands"]), build("Skana"));
  const best = (id) => cellsOf(rows, id).map((cell) => cell?.isBest);
  expect([best("reloadSeconds"), best("sustained"), best("burst")]).toEqual([
    [false, true, undefined],
    [false, true, undefined],
    [false, false, undefined],
  ]);
});

test("every column is timed in the fight of the last build that has one, and quicker is better", () => {
  const scenario = fight("starChart");
  const rows = compare(
    fresh("Braton", {}, "boss", "classic"),
    build("Braton", [], { scenario }),
    build("Braton", ["Serration"]),
  );
  const [bare, modded] = [[], ["Serration"]].map((mods) =>
    timePerKill(build("Braton", mods, { scenario })),
  );
  expect(cellsOf(rows, "kill")).toMatchObject([
    { value: expect.closeTo(bare, 9), isBest: false },
    { value: expect.closeTo(bare, 9), isBest: false },
    { value: expect.closeTo(modded, 9), isBest: true, isBetter: true },
  ]);
});

test("a weapon whose damage is unknown keeps its column", () => {
  const rows = compare(withUnknownDamage(build("Haalvu")), build("Braton"));
  expect(cellsOf(rows, "kill").map(Boolean)).toEqual([false, true]);
  expect(cellsOf(rows, "fireRate").map(Boolean)).toEqual([true, true]);
});

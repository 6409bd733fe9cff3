import { afterEach, expect, test, vi } from "vitest";
import { readCompared, writeCompared } from "#db/compared.ts";
import { timePerKill } from "#engine/combat/time-per-kill.ts";
import { compareBuilds, MAX_COMPARED, sharedFightOf } from "#engine/compare.ts";
import { addToCompared } from "#ui/compare/compared.ts";
import { build, catalogue, fight, fresh } from "./helpers.ts";

function storage(text = null) {
  const stored = { text };
  vi.stubGlobal("localStorage", {
    getItem: () => stored.text,
    setItem: (_, next) => Object.assign(stored, { text: next }),
  });
  return stored;
}

afterEach(() => vi.unstubAllGlobals());

test("the comparison is kept with its format, and the builder adds to it", () => {
  const stored = storage();
  writeCompared(["Hek/50"]);
  expect(JSON.parse(stored.text)).toEqual({ format: 1, addresses: ["Hek/50"] });
  expect(addToCompared("Lex")).toBe("Hek/50;Lex");
});

test("no build makes room for another, whatever its kind, and none is added twice", () => {
  storage();
  const all = ["warframe/Rhino", ...Array.from({ length: MAX_COMPARED }, (_, at) => `Hek/5${at}`)];
  for (const address of [...all, all[1]]) addToCompared(address);
  expect(readCompared()).toEqual(all);
});

test.each(["{", "null", '{"format":2,"addresses":["Hek"]}', '{"format":1,"addresses":[7]}'])(
  "the record %s reads as empty",
  (text) => {
    storage(text);
    expect(readCompared()).toEqual([]);
  },
);

test("without storage it lasts for the visit", () => {
  vi.stubGlobal("localStorage", undefined);
  writeCompared(["Hek"]);
  expect(readCompared()).toEqual(["Hek"]);
  storage();
  writeCompared([]);
});

const compare = (...builds) => compareBuilds(builds, sharedFightOf(catalogue.bestiary, builds));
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
    { value: bare, isBest: false },
    { value: bare, isBest: false },
    { value: modded, isBest: true, isBetter: true },
  ]);
});

test("a weapon whose damage is unknown keeps its column", () => {
  const rows = compare(build("Haalvu", [], { mode: "Alt-Fire" }), build("Braton"));
  expect(cellsOf(rows, "kill").map(Boolean)).toEqual([false, true]);
  expect(cellsOf(rows, "fireRate").map(Boolean)).toEqual([true, true]);
});

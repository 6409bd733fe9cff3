import { expect, test } from "vitest";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { InsertionSearch } from "#engine/optimiser/search/insertion-search.ts";
import { optionOf } from "#engine/optimiser/search/problem.ts";
import { mod } from "../../helpers/builds.ts";

const option = (name, element, status) =>
  optionOf([atMaxRank(mod(name))], Float64Array.of(element, status));

test("a mod that would only hurt beside its twin is found in its place", () => {
  const [plain, withStatus] = [option("Focus Energy", 1, 0), option("Voltaic Strike", 1, 1)];
  // One mod of the element is best, and two are worse than none.
  const score = ([element, status]) => [1, 2, 0.5][element] * (1 + status);
  const search = new InsertionSearch({
    slots: { mod: 1 },
    base: new Float64Array(2),
    choices: [plain, withStatus].map((own) => ({ kind: "mod", options: [own] })),
    limits: [],
    directions: ["eitherWay", "moreIsBetter"],
    themeOf: (total) => ["types", "status"][total],
    score,
    sketch: score,
  });
  expect(search.from([plain])).toEqual({ options: [withStatus], score: 4 });
  expect(search.neighbours([plain], 3)).toEqual([{ options: [withStatus], score: 4 }]);
});

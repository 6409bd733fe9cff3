import { expect, test } from "vitest";
import { createMatcher, searchable } from "#ui/game/search/matching.ts";
import { catalogue } from "../../helpers/builds.ts";

const match = createMatcher(catalogue.weapons.map(({ name }) => searchable(name, undefined)));

test.each([
  ["prime soma", "Soma Prime"],
  ["kuva bram", "Kuva Bramma"],
  ["bram kuva", "Kuva Bramma"],
  ["soma p", "Soma Prime"],
  ["somap", "Soma Prime"],
  ["lexp", "Lex Prime"],
  ["kamas p", "Dual Kamas Prime"],
  ["aegis silva", "Silva & Aegis"],
  ["arca p", "Arca Plasmor"],
  ["sup", "Supra"],
])("%j finds %s first", (text, name) => expect(match(text)[0].item.name).toBe(name));

test("each word is marked, in either script", () => {
  expect(match("prime soma")[0].spans.name).toEqual([
    [0, 4],
    [5, 10],
  ]);
  const chinese = createMatcher([
    searchable("Soma", { name: "月神", initials: "ys" }),
    searchable("Soma Prime", { name: "月神 Prime", initials: "ysp" }),
  ]);
  expect(["月神p", "prime 月神", "prime soma"].map((text) => chinese(text)[0].item.name)).toEqual(
    Array(3).fill("月神 Prime"),
  );
});

test("finds by name, alias, initials or a typo, and marks the match", () => {
  const match = createMatcher([
    searchable("Aksomati", undefined),
    searchable("Soma Prime", { name: "月神 Prime", initials: "ysp" }),
    searchable("Soma", undefined),
  ]);
  const first = (text) => match(text)[0]?.item.name;
  expect(["soma", " ＳＯＭＡ  Ｐ", "月神", "ysp", "aksomti", "zzzz"].map(first)).toEqual([
    "Soma",
    "月神 Prime",
    "月神 Prime",
    "月神 Prime",
    "Aksomati",
    undefined,
  ]);
  expect(match("soma p")[0].spans).toMatchObject({ alias: [[0, 6]] });
});

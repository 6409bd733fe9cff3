import { expect, test } from "vitest";
import { isSameAbility } from "#engine/model/abilities/schema.ts";
import { readSkillsFile, writeSkillsFile } from "#engine/model/abilities/skills-file.ts";
import { book } from "../../helpers/units.ts";

const roar = book.Roar.ability;
const text = writeSkillsFile([roar]);
const problemOf = (changed) => readSkillsFile(changed, book).problem;

test("every ability of ours survives export and import", () => {
  const all = Object.values(book).map(({ ability }) => ability);
  expect(readSkillsFile(writeSkillsFile(all), book).value).toEqual(all);
});

test("a file reads the same however an editor saved it", () => {
  const windows = text.replaceAll("\n", "\r\n").replace('"Roar"', '" ｒｏａｒ"');
  expect(readSkillsFile(windows, book).value).toEqual([roar]);
  expect(readSkillsFile(JSON.stringify([roar]), book).value).toEqual([roar]);
});

test.each([
  ['"cost": 75', '"cost": "lots"', "invalid", "abilities[0].cost"],
  ['"cost": 75', '"cost": -1', "invalid", "abilities[0].cost"],
  ['"value": 25', '"value": 1e999', "invalid", "abilities[0].groups[0].figures[0].value"],
  ['"cost": 75,', "", "missing", "abilities[0].cost"],
  [
    '"scale": "duration"',
    '"scael": "duration"',
    "unknownField",
    "abilities[0].groups[0].figures[1].scael",
  ],
  ['"kind": "buff"', '"kind": "bluff"', "invalid", "abilities[0].groups[0].kind"],
  [
    '"value": 50',
    '"value": 50, "min": 9, "max": 1',
    "aboveMax",
    "abilities[0].groups[0].figures[2].min",
  ],
  ['"id": "Roar"', '"id": "constructor"', "unknownAbility", "abilities[0].id"],
])("%s changed to %s is refused, naming the field", (from, to, kind, field) => {
  expect(problemOf(text.replace(from, to))).toMatchObject({ kind, field });
});

test("other files are refused with their cause", () => {
  const files = [
    "",
    text.slice(0, 200),
    "{}",
    "null",
    text.replace('"version": 1', '"version": 2'),
    writeSkillsFile([roar, roar]),
  ];
  expect(files.map((file) => problemOf(file).kind)).toEqual([
    "notJson",
    "notJson",
    "notSkills",
    "notSkills",
    "newerVersion",
    "repeated",
  ]);
});

test("an ability with its keys in another order does not count as edited", () => {
  expect(isSameAbility(Object.fromEntries(Object.entries(roar).reverse()), roar)).toBe(true);
  expect(isSameAbility({ ...roar, cost: 50 }, roar)).toBe(false);
});

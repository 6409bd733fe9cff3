import { expect, test } from "vitest";
import { tables } from "../../../scripts/catalogue/tables.ts";
import { catalogue, weapon } from "../helpers/builds.ts";

test.each([
  ["Ocucor", true],
  ["AX-52", true],
  ["Soma Prime", false],
  // Its aimed shot is exact, but the source gives 12 degrees as its widest.
  ["Kuva Bramma", false],
  ["Skana", false],
])("%s is pinpoint: %s", (name, expected) => {
  expect(weapon(name).tags.includes("PINPOINT")).toBe(expected);
});

test("the weapons tagged PINPOINT are those in pinpoint.json", () => {
  const tagged = catalogue.weapons.filter(({ tags }) => tags.includes("PINPOINT"));
  expect(tagged.map(({ name }) => name).sort()).toEqual([...tables.pinpoint].sort());
});

test("no mod or buff needs PINPOINT, which has no label to show", () => {
  const named = [
    ...catalogue.mods.flatMap((mod) => [...mod.needs, ...mod.notWith, ...mod.doubtfulWith]),
    ...catalogue.buffs.flatMap(({ targets }) => targets),
  ];
  expect(named).not.toContain("PINPOINT");
});

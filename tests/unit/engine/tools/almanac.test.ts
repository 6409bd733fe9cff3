import { expect, test } from "vitest";
import { ACTIVITIES, almanacOf, DIRECTIONS, PLACES } from "#engine/tools/almanac.ts";
import { readPackage } from "../../../../scripts/catalogue/package.ts";

const year = Array.from({ length: 365 }, (_, index) => {
  const date = new Date(Date.UTC(2027, 0, 1 + index));
  return almanacOf({ year: 2027, month: date.getUTCMonth() + 1, day: date.getUTCDate() });
});
const seen = (pick) => new Set(year.flatMap(pick));

test("a day has one to three of each, and nothing twice", () => {
  expect(seen(({ good, bad }) => [good.length, bad.length])).toEqual(new Set([1, 2, 3]));
  for (const { good, bad } of year)
    expect(new Set([...good, ...bad]).size).toBe(good.length + bad.length);
});

test("a year reaches every activity, direction, place and rating, and repeats no page", () => {
  expect(seen(({ good }) => good)).toEqual(new Set(ACTIVITIES));
  expect(seen(({ bad }) => bad)).toEqual(new Set(ACTIVITIES));
  expect(seen(({ direction }) => direction)).toEqual(new Set(DIRECTIONS));
  expect(seen(({ place }) => place)).toEqual(new Set(PLACES));
  expect(seen(({ stars }) => stars)).toEqual(new Set([1, 2, 3, 4, 5]));
  expect(seen((day) => JSON.stringify(day)).size).toBe(365);
});

test("its frames and weapons are in the game's data, which translates them", () => {
  const items = ["Warframes", "Primary", "Secondary", "Melee"].flatMap(readPackage);
  const known = new Set(items.map(({ name }) => name));
  expect(
    [...seen(({ frame, weapon }) => [frame, weapon])].filter((name) => !known.has(name)),
  ).toEqual([]);
});

// Players on different versions must agree, so the order of the draws is a format.
test("a date's page never changes", () =>
  expect(almanacOf({ year: 2027, month: 3, day: 14 })).toMatchInlineSnapshot(`
    {
      "bad": [
        "fashion",
      ],
      "channel": "clan",
      "direction": "NE",
      "frame": "Limbo",
      "good": [
        "eidolons",
      ],
      "place": "void",
      "stars": 2,
      "waves": 13,
      "weapon": "Lenz",
    }
  `));

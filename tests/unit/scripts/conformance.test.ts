import { describe, expect, test } from "vitest";
import { readText } from "#engine/rivens/reading/text/read-text.ts";
import { checkImage } from "../../../scripts/conformance/card-checks.ts";
import { measure } from "../../../scripts/conformance/mechanics-quantities.ts";
import { catalogue } from "../helpers/builds.ts";
import { lexicon, rivens } from "../helpers/scan.ts";

describe("a scanned card's checks", () => {
  const text = "Soma Visitox\n+251.6% Damage\n+126.8% Toxin\nMR 14 37 madurai";
  const [read] = readText(lexicon, text).readings;
  const reading = { ...read, rank: 8, marks: {} };
  const stat = (id, value, more = {}) => ({ stat: id, value, curse: false, ...more });
  const label = {
    ...{ weapon: "Soma", name: "Visitox", polarity: "madurai" },
    ...{ modRank: 8, masteryRank: 14, rerolls: 37 },
    stats: [stat("damage", 251.6), stat("toxin", 126.8)],
  };
  const faults = (labels, readings) =>
    checkImage(rivens, labels, readings)
      .flat()
      .flatMap(({ field, outcome }) => (outcome === "right" ? [] : `${field} ${outcome}`));

  test.each([
    ["weapon", { weapon: "Braton" }],
    ["name", { name: "Toxiata" }],
    ["rank", { modRank: 0 }],
    ["mastery", { masteryRank: 15 }],
    ["rerolls", { rerolls: 87 }],
    ["polarity", { polarity: "naramon" }],
    ["stat", { stats: [stat("damage", 251.5), label.stats[1]] }],
    ["lock", { stats: [stat("damage", 251.6, { locked: true }), label.stats[1]] }],
  ])("count a wrong %s with no mark as silent", (field, change) =>
    expect(faults([{ ...label, ...change }], [reading])).toEqual([`${field} silent`]),
  );

  test("tell a marked field, and a card that is lost or invented", () => {
    const marked = { ...reading, rerolls: 537, marks: { rerolls: "doubtful" } };
    expect(faults([label], [marked])).toEqual(["rerolls marked"]);
    expect(faults([label, { ...label }], [reading])).toEqual(["card silent"]);
    expect(faults([], [reading])).toEqual(["card silent"]);
  });
});

test.each([
  ["blastSplash", { stacks: { Blast: 4 } }, 4 * 300],
  ["blastSplash", { stacks: { Blast: 10 } }, 10 * 300],
  ["hit", { mergedBeams: 3, tier: 1 }, 3 * 2 * 100],
  ["comboMultiplier", { hits: 1000 }, 12],
])("a mechanics case gets %s %j from the product", (quantity, when, expected) => {
  const one = { weapon: { damage: { Impact: 100 } } };
  expect(measure(catalogue.bestiary, one, quantity, when) / expected).toBeCloseTo(1, 3);
});

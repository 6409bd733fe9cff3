/** What OCR does to a card's text, done to random cards. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { familyOf } from "#engine/rivens/card/riven.ts";
import { readText } from "#engine/rivens/reading/text/read-text.ts";
import {
  anyPlainRiven,
  CLIENTS,
  fewer,
  lexicon,
  printedCard,
  printedOf,
  read,
  readAll,
  rivens,
  valuesOf,
} from "../../helpers/scan.ts";

const rowsOf = (riven, client = CLIENTS.en) => printedCard(riven, client).split("\n");
const unsigned = (row) => row.replace(/[+-](?=\d)/, "");
const anyClient = fc.constantFrom(...Object.values(CLIENTS));
const anyCursed = anyPlainRiven
  .filter(({ curse }) => curse)
  .map((riven) => ({ ...riven, rank: 8 }));

const SOMA = "Soma Critatis\n+222.7% Critical Chance\n+178.2% Critical Damage";

/** The card has all its lines, and each is right or marked. */
function expectNothingHidden(reading, riven) {
  const unmarked = valuesOf({ stats: reading.stats.filter(({ mark }) => !mark) });
  expect(printedOf(riven)).toEqual(expect.arrayContaining(unmarked));
  expect(reading.stats.map(({ isCurse }) => isCurse)).toEqual(
    printedOf(riven).map(([, , isCurse]) => isCurse),
  );
}

describe("a curse", () => {
  test("is kept without its minus where two cards' lines interleave", () => {
    const pairs = fc
      .tuple(anyCursed, anyCursed)
      .filter(
        (both) => new Set(both.map(({ family }) => familyOf(rivens, family).rivenClass)).size === 1,
      );
    fc.assert(
      fc.property(pairs, fc.nat(2), fc.constantFrom(" ", "\n"), ([first, other], offset, gap) => {
        const cards = [first, { ...other, family: first.family }];
        const [left, right] = cards
          .map((riven) => rowsOf(riven))
          .map((rows) => rows.with(-2, unsigned(rows.at(-2))));
        const rows = Array.from({ length: 8 }, (_, row) =>
          [left[row], right[row - offset]].filter(Boolean).join(gap),
        );
        const readings = readAll(rows.join("\n"));
        expect(readings).toHaveLength(2);
        for (const [side, reading] of readings.entries()) expectNothingHidden(reading, cards[side]);
      }),
      fewer(),
    );
  });

  test("goes to the card whose values it fits, when both names leave it out", () => {
    const [left, right] = readAll(
      "Soma Critatis\nSoma Visican\n+222.7% Critical Chance\n+196% Damage\n+178.2% Critical Damage\n+106.9% Multishot\n35.6% Zoom\nMR 9\nMR 9",
    );
    expect(valuesOf(left).at(-1)).toEqual(["zoom", -35.6, true]);
    expect(right.stats).toHaveLength(2);
  });

  test.each([SOMA, SOMA.replace(" Critatis", "")])(
    "is kept without its sign and its point, under %j",
    (card) => {
      for (const row of ["35 6% Zoom", "356% Zoom", "y 35 6% Zoom"])
        expect(read(`${card}\n${row}\nMR 9`).stats[2]).toMatchObject({
          stat: "zoom",
          value: -35.6,
          isCurse: true,
          mark: "repaired",
        });
    },
  );

  test("is not made of a third buff that lost its sign", () => {
    const { stats } = read("Soma\n+135% Critical Chance\n+108% Critical Damage\n53 9% Zoom\nMR 9");
    expect(stats[2]).toMatchObject({ value: 53.9, isCurse: false });
  });
});

test("a line with a garbled label is kept, and marked", () => {
  fc.assert(
    fc.property(anyCursed, fc.nat(3), (riven, place) => {
      const rows = rowsOf(riven);
      const row = 1 + (place % (rows.length - 2));
      const garbled = rows[row].replace(/(?<= .*)[a-z]{2}([a-z]?)/gi, "qw$1");
      const reading = read(rows.with(row, garbled).join("\n"));
      expectNothingHidden(reading, riven);
      expect(reading.disposition).toBeCloseTo(1.2, 0);
    }),
    fewer(),
  );
});

test("the lock panel is no second card, wherever it is read", () => {
  fc.assert(
    fc.property(anyPlainRiven, anyClient, fc.constantFrom(0, 2, -1, 9), (riven, client, place) => {
      const rows = rowsOf(riven, client);
      const text = rows.toSpliced(place, 0, rows[1], rows.at(-2)).join("\n");
      const { readings, unread } = readText(lexicon, text);
      expect(unread).toEqual([]);
      expect(readings.map((reading) => valuesOf(reading).sort())).toEqual([
        printedOf(riven).sort(),
      ]);
    }),
    fewer(),
  );
});

test("cards with neither a name nor a footer are parted at their weapons", () => {
  const cards = ["Soma", "Lex"].map((weapon) => SOMA.replace("Soma Critatis", weapon));
  expect(readAll(cards.join("\n")).map(({ family }) => family)).toEqual(["Soma", "Lex"]);
});

describe("a footer", () => {
  const footerOf = (text) => read(`${SOMA}\n-35.6% Zoom\n${text}`);

  test.each(["MR 🔒15 ↻70", "MR θ 15 O70", "MR [lock] 15\n070"])("%j needs no mark", (text) => {
    expect(footerOf(text)).toMatchObject({
      masteryRank: 15,
      rerolls: 70,
      marks: { masteryRank: undefined, rerolls: undefined },
    });
  });

  test.each([
    "MR 8 15 70",
    "MR6 15 O70",
    "MR 815 70",
    "MR 15 6 70",
    "MR\n8\n15\n70",
    "MR 9\n15 070",
  ])("%j has an icon read as a digit, and is marked", (text) => {
    expect(footerOf(text)).toMatchObject({
      masteryRank: 15,
      rerolls: 70,
      marks: { masteryRank: "repaired", rerolls: "doubtful" },
    });
  });

  test.each(["MR 8 15", "MR 15 OTO", "070\nMR 15", "MR 15 570", `MR 15\n18\n${SOMA}`])(
    "%j leaves the rerolls in doubt",
    (text) => {
      expect(footerOf(text).marks.rerolls).toBe("doubtful");
    },
  );

  test("gives the next card no drain", () => {
    const [, second] = readAll(`${SOMA}\n-35.6% Zoom\nMR 12\n${SOMA}\n-35.6% Zoom\nMR 12`);
    expect(second).toMatchObject({ rank: 8, marks: { rerolls: undefined } });
    expect(second.marks.rank).toBeUndefined();
  });
});

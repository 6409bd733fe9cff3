import { describe, expect, test } from "vitest";
import { partedAt } from "#engine/rivens/reading/picture/panels.ts";
import { findPhrases } from "#engine/rivens/reading/picture/phrases.ts";
import { blank } from "#engine/rivens/reading/picture/pixels.ts";
import { readFace } from "#engine/rivens/reading/scan/read-face.ts";
import { readPicture } from "#engine/rivens/reading/scan/read-picture.ts";
import { readWithBest } from "#engine/rivens/reading/scan/read-with-best.ts";
import { cardsAmong } from "#engine/rivens/reading/scan/sighting.ts";
import { readText } from "#engine/rivens/reading/text/read-text.ts";
import { failed, ok } from "#engine/shared/result.ts";
import { lexicon } from "../../helpers/scan.ts";

const CARD = "Soma Visitox\n+251.6% Damage\n+126.8% Toxin\nx0.74 Damage to Corpus";

/** Sees the same text on every face, twice. */
function readerOf(text, language) {
  const boxes = text
    .split("\n")
    .map((row, index) => ({ text: row, x: 277, y: index * 44, width: 480, height: 40 }));
  return {
    language,
    async *passesOver() {
      yield* [boxes, boxes];
    },
    readSheet: async ({ rows }) => rows.map(() => ({ text: "" })),
    search: async () => [],
  };
}

describe("the footer", () => {
  const counterOf = (digits) => ({ x: 470, y: 176, digits });
  const shown = (value, mark) => (mark ? `${value ?? ""}?` : `${value}`);

  test.each([
    ["MR 14", "none", "14 0"],
    ["MR 16 80", counterOf(2), "16 80"],
    ["MR 8 16", counterOf(2), "8 16"],
    ["RM 16 80", counterOf(2), "16 80"],
    ["MR 8 16 80", counterOf(2), "16? 80"],
    ["MR 816 80", counterOf(2), "16? 80"],
    ["MR 16 8 80", counterOf(2), "16? 80"],
    ["MR 8 16 BO", counterOf(2), "16? ?"],
    ["MR 16 580", counterOf(2), "16 580?"],
    ["MR 8 16", "none", "16? 0?"],
    ["", "none", "? ?"],
    ["MR 14", undefined, "14 0?"],
    ["MR 15 040", undefined, "15 40"],
    ["MR 15 340", undefined, "15 340?"],
  ])("%s beside the counter %j is %s", async (footer, counter, expected) => {
    const face = { counter, footer: 154, padlocks: [] };
    const { reading } = await readFace(lexicon, readerOf(`${CARD}\n${footer}`), face, 8);
    const { masteryRank, rerolls, marks } = reading;
    expect(`${shown(masteryRank, marks.masteryRank)} ${shown(rerolls, marks.rerolls)}`).toBe(
      expected,
    );
  });

  test("with no bar, an icon that was read as a digit marks both numbers", async () => {
    const reader = readerOf(`${CARD}\nMR 8 16 80`);
    const { reading } = await readFace(lexicon, reader, { padlocks: [] }, 8);
    expect(reading.marks).toMatchObject({ masteryRank: "doubtful", rerolls: "doubtful" });
  });
});

describe("languages", () => {
  const read = (text, language) => readFace(lexicon, readerOf(text, language), { padlocks: [] }, 8);
  const JAPANESE = "Soma Visitox\n+251.6% ダメージ\n+126.8% 毒";

  test.each([
    ["ru", "Coma Visitox\n+251.6% ypoHa\n+126.8% ypoHa TOKCUHOM"],
    ["uk", "Coma Visitox\n+251.6 % po wkoau\n+126.8 % TOKCWYHOI WKOAU"],
    ["ja", "Soma Visitox\n+251.6% SH X\n+126.8% =E"],
    ["ko", "2 H| Visitox\n+251.6% T|SH\n+126.8% =4"],
    ["th", "Soma Visitox\nAYWLEENIE +251.6%\nWHYY +126.8%"],
  ])("what Latin letters make of %s gives its language and no card", async (language, text) => {
    const { reading, ...rest } = await read(text);
    expect(reading).toBeUndefined();
    expect(rest).toMatchObject({ language, isForeign: true });
  });

  test("only Japanese's own reader is believed on a Japanese card", async () => {
    expect((await read(JAPANESE)).isForeign).toBe(true);
    expect((await read(JAPANESE, "ja")).reading.stats).toMatchObject([
      { stat: "damage", value: 251.6 },
      { stat: "toxin", value: 126.8 },
    ]);
  });

  const [reading] = readText(lexicon, CARD).readings;
  const whole = ok({ cards: [{ reading }], missed: 0, isForeign: false });
  const foreign = ok({ cards: [], missed: 1, isForeign: true, language: "ko" });

  test.each([
    ["a card that was read", { precise: whole }, ["precise"]],
    ["a card that looks Korean", { precise: foreign, ko: whole }, ["precise", "ko"]],
    ["a wrong guess", { precise: foreign, ko: foreign, ja: whole }, ["precise", "ko", "ja"]],
    ["no card", { precise: failed("noCard"), ja: whole }, ["precise", "ja"]],
  ])("the readers that are tried on %s", async (_, outcomes, expected) => {
    const tried = [];
    const best = await readWithBest(["precise", "de", "ja", "ko"], async (id) => {
      tried.push(id);
      return outcomes[id];
    });
    expect(tried).toEqual(expected);
    expect(best).toBe(whole);
  });
});

describe("what is a card of its own", () => {
  const at = (x, y, text, hasBar) => ({
    area: { x, y, width: 300, height: 200, angle: 0 },
    reading: readText(lexicon, text).readings[0],
    pitch: 24,
    hasBar,
  });
  const card = at(900, 600, `${CARD}\nMR 14 30`, true);

  test.each([
    ["the lock panel", "+251.6% Damage\n+126.8% Toxin"],
    ["the lock panel, level with the footer", "+251.6% Damage\n+126.8% Toxin\nMR 14"],
    ["an overlay with values of its own", CARD.replace("251.6", "262.1")],
  ])("%s is not", (_, text) => {
    expect(cardsAmong([at(200, 900, text), card])).toEqual([card]);
  });

  test("a second copy is, and cards run row by row", () => {
    const [left, below] = [at(500, 620, `${CARD}\nMR 14 30`, true), at(100, 900, `${CARD}\nMR 9`)];
    expect(cardsAmong([below, card, left])).toEqual([left, card, below]);
  });

  test("a card that is partly behind another has its rerolls marked", () => {
    const cards = cardsAmong([at(660, 600, `${CARD}\nMR 14 3`, true), card]);
    expect(cards.map(({ reading }) => reading.marks.rerolls)).toEqual(["doubtful", undefined]);
  });

  test("other stats with no title or footer are a card that was missed", () => {
    const cut = at(100, 600, "+103.5% Multishot\n+131.4% Critical Damage");
    expect(cardsAmong([cut, card]).map(({ reading }) => reading?.name)).toEqual([
      undefined,
      "Visitox",
    ]);
  });
});

test("a panel is parted after its footer only if there is room for another card", () => {
  const panel = { x: 0, y: 200, width: 250, height: 400, angle: 0, pitch: 20 };
  expect(partedAt(panel, 8.4)).toMatchObject([
    { y: 100, height: 200 },
    { y: 300, height: 200 },
  ]);
  expect(partedAt(panel, 16)).toEqual([panel]);
});

/** Each panel is three rows of twelve blocks, which pass for letters. */
function gridOf(columns, rows, ink, ground) {
  const picture = blank(columns * 400, rows * 300);
  for (let y = 0; y < picture.height; y++)
    for (let x = 0; x < picture.width; x++) {
      const isRow = y % 300 >= 96 && y % 300 < 168 && (y % 300) % 24 < 14;
      const isInk = isRow && x % 400 >= 120 && x % 400 < 264 && (x % 400) % 12 < 7;
      picture.data.set(isInk ? ink : ground, (y * picture.width + x) * 4);
    }
  return picture;
}

const [DARK, WHITE, LAVENDER] = [
  [20, 20, 27],
  [255, 255, 255],
  [172, 131, 213],
];

test.each([
  ["five white panels in a row", 5, 1, WHITE],
  ["six lavender panels in a grid", 3, 2, LAVENDER],
])("%s are all read", async (_, columns, rows, ink) => {
  const { value } = await readPicture(lexicon, readerOf(CARD), gridOf(columns, rows, ink, DARK));
  expect(value.cards).toHaveLength(columns * rows);
  expect(value.missed).toBe(0);
});

test.each([
  ["red on purple", [220, 80, 70], [40, 32, 60]],
  ["green on white", [25, 160, 135], WHITE],
])("phrases are found in %s", (_, ink, ground) => {
  expect(findPhrases(gridOf(2, 2, ink, ground))).toHaveLength(12);
});

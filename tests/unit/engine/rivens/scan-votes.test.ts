import { expect, test } from "vitest";
import { columnsOf } from "#engine/rivens/reading/readers/boxes.ts";
import { agreedReading } from "#engine/rivens/reading/scan/votes.ts";
import { rawReadingsOf } from "#engine/rivens/reading/text/read-text.ts";
import { lexicon, rivens } from "../../helpers/scan.ts";

const CARD = "Soma Visitox\n+251.6% Damage\n+126.8% Toxin\nx0.74 Damage to Corpus\nMR 14 37";

const agreed = (...texts) =>
  agreedReading(
    rivens,
    texts.map((text) => rawReadingsOf(lexicon, text)[0]),
  );
const linesOf = ({ stats }) => stats.map(({ value, mark }) => [value, mark].join(" ").trim());

test("values from one pass are marked, and values from two that agree are not", () => {
  expect(linesOf(agreed(CARD))).toEqual(["251.6 doubtful", "126.8 doubtful", "0.74 doubtful"]);
  expect(linesOf(agreed(CARD, CARD))).toEqual(["251.6", "126.8", "0.74"]);
});

test("a wrong last digit, which no range catches, leaves a mark even when outvoted", () => {
  const reading = agreed(CARD.replace("126.8", "126.3"), CARD, CARD);
  expect(linesOf(reading)).toEqual(["251.6", "126.8 doubtful", "0.74"]);
});

test("a misread value that cannot fit the others leaves no mark", () => {
  const reading = agreed(CARD.replace("126.8", "716.8"), CARD, CARD);
  expect(linesOf(reading)).toEqual(["251.6", "126.8", "0.74"]);
});

test("a curse that only one pass read is kept, and marked", () => {
  const uncursed = CARD.replace("x0.74 Damage to Corpus\n", "");
  expect(linesOf(agreed(uncursed, uncursed, CARD))).toEqual(["251.6", "126.8", "0.74 doubtful"]);
});

test("passes that disagree on the rerolls mark them", () => {
  const { marks } = agreed(CARD, CARD.replace("37", "87"));
  expect(marks).toMatchObject({ rerolls: "doubtful", masteryRank: undefined });
});

test("two cards side by side are split by their centres", () => {
  const column = (text, x, top) =>
    text
      .split("\n")
      .map((row, index) => ({ text: row, x, y: top + index * 24, width: 200, height: 22 }));
  const other = "Soma Satitis\n+103.5% Multishot\n+131.4% Critical Damage\nMR 14";
  const boxes = [...column(CARD, 960, 650), ...column(other, 600, 660)].sort((a, b) => a.y - b.y);
  expect(columnsOf(boxes)).toEqual([other, CARD]);
});

import { join } from "node:path";
import { columnsOf } from "#engine/rivens/reading/boxes.ts";
import { type Lexicon, lexiconOf } from "#engine/rivens/reading/lexicon.ts";
import { readText } from "#engine/rivens/reading/read-text.ts";
import type { Reading } from "#engine/rivens/reading/reading.ts";
import { compileCardWords } from "../catalogue/riven-words.ts";
import { compileRivens } from "../catalogue/rivens.ts";
import { type Case, differences, readSample } from "./cases.ts";
import {
  extraStats,
  fieldDifferences,
  isFlagged,
  type LabelledCard,
  statDifferences,
  statNamed,
} from "./riven-labels.ts";

interface TextCase {
  id: string;
  text: string;
  cards: LabelledCard[];
  boxes?: [text: string, left: number, top: number, width: number, height: number][];
  mustFlag?: string[];
  mayFlag?: string[];
}

function readCase(lexicon: Lexicon, { text, boxes }: TextCase): Reading[] {
  const placed = boxes?.map(([text, left, top, width, height]) => ({
    text,
    x: left + width / 2,
    y: top + height / 2,
    width,
    height,
  }));
  return (placed ? columnsOf(placed) : [text]).flatMap((column) => {
    const read = readText(lexicon, column);
    return read.ok ? read.value : [];
  });
}

function cardProblems(reading: Reading, card: LabelledCard, sample: TextCase): string[] {
  const { mustFlag = [], mayFlag = [] } = sample;
  const stats = (card.stats ?? []).map((label): [string, string[]] => {
    const read = statNamed(reading, label.stat);
    const lock = differences(`${label.stat} as locked`, read?.isLocked, label.locked ?? false);
    return [label.stat, [...statDifferences(read, label), ...(read ? lock : [])]];
  });
  const fields = [...fieldDifferences(reading, card), ...stats];
  const isExcused = (field: string) =>
    [...mayFlag, ...mustFlag].includes(field) && isFlagged(reading, field);
  return [
    ...fields.flatMap(([field, problems]) => (isExcused(field) ? [] : problems)),
    ...fields
      .filter(([field]) => mustFlag.includes(field) && !isFlagged(reading, field))
      .map(([field]) => `${field} is not flagged`),
    ...(card.stats ? extraStats(reading, card.stats) : []).map(
      ({ stat }) => `${stat} is not on the card`,
    ),
  ];
}

export function rivenTextCases(folder: string): Case[] {
  const { cases } = readSample<{ cases: TextCase[] }>(join(folder, "riven-texts.json"));
  const rivens = compileRivens();
  const lexicon = lexiconOf(rivens, compileCardWords(rivens));
  return cases.map((sample) => ({
    id: sample.id,
    subject: "riven",
    run() {
      const readings = readCase(lexicon, sample);
      if (readings.length !== sample.cards.length)
        return differences("the number of cards", readings.length, sample.cards.length);
      return sample.cards.flatMap((card, index) => cardProblems(readings[index], card, sample));
    },
  }));
}

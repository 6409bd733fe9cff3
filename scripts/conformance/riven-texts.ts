import { join } from "node:path";
import type { Mark } from "#engine/rivens/reading/draft/doubts.ts";
import type { Reading } from "#engine/rivens/reading/draft/reading.ts";
import { columnsOf } from "#engine/rivens/reading/readers/boxes.ts";
import { readText } from "#engine/rivens/reading/text/read-text.ts";
import { type Lexicon, lexiconOf } from "#engine/rivens/reading/words/lexicon.ts";
import { compileCardWords } from "../catalogue/riven-words.ts";
import { compileRivens } from "../catalogue/rivens.ts";
import { type Case, differences, readSample } from "./cases.ts";
import { type LabelledCard, statDifferences } from "./riven-labels.ts";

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
  return readText(lexicon, placed ? columnsOf(placed).join("\n") : text).readings;
}

/** Each field by its name in the labels, with what is wrong with it and the reader's mark. */
function fieldsOf({ marks, ...reading }: Reading, card: LabelledCard) {
  const field = (name: keyof LabelledCard, value: unknown, mark?: Mark) => ({
    name,
    mark,
    problems: (card[name] ?? null) === null ? [] : differences(name, value, card[name]),
  });
  const stats = (card.stats ?? []).map((label) => {
    const read = reading.stats.find(({ stat }) => stat === label.stat);
    const lock = differences(`${label.stat} as locked`, read?.isLocked, label.locked ?? false);
    const problems = [...statDifferences(read, label), ...(read ? lock : [])];
    return { name: label.stat, mark: read?.mark, problems };
  });
  return [
    field("weapon", reading.family, marks.family),
    field("name", reading.name, marks.name),
    field("buffs", reading.nameOrder),
    field("price", reading.price),
    field("masteryRank", reading.masteryRank, marks.masteryRank),
    field("rerolls", reading.rerolls, marks.rerolls),
    field("modRank", reading.rank, marks.rank),
    field("polarity", reading.polarity),
    ...stats,
  ];
}

function cardProblems(reading: Reading, card: LabelledCard, sample: TextCase): string[] {
  const { mustFlag = [], mayFlag = [] } = sample;
  const extras = reading.stats.filter(({ stat }) => card.stats?.every((own) => own.stat !== stat));
  return [
    ...fieldsOf(reading, card).flatMap(({ name, mark, problems }) => {
      if (mark && [...mayFlag, ...mustFlag].includes(name)) return [];
      return mustFlag.includes(name) ? [...problems, `${name} is not flagged`] : problems;
    }),
    ...extras.map(({ stat }) => `${stat} is not on the card`),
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

import { expose } from "comlink";
import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import type { Pixels } from "#engine/rivens/reading/picture/pixels.ts";
import type { Reader, ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import { readPicture } from "#engine/rivens/reading/scan/read-picture.ts";
import { readWithBest } from "#engine/rivens/reading/scan/read-with-best.ts";
import { readText } from "#engine/rivens/reading/text/read-text.ts";
import { type CardWords, type Lexicon, lexiconOf } from "#engine/rivens/reading/words/lexicon.ts";
import { ok } from "#engine/shared/result.ts";
import { openReader } from "./open-reader.ts";

export interface Vocabulary {
  rivens: Rivens;
  words: CardWords;
}

let lexicon: Lexicon | undefined;
const readers: Partial<Record<ReaderId, Promise<Reader>>> = {};

function lexiconFor({ rivens, words }: Vocabulary): Lexicon {
  lexicon ??= lexiconOf(rivens, words);
  return lexicon;
}

function imageOf({ width, height, data }: Pixels): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 });
}

const api = {
  readText: (vocabulary: Vocabulary, text: string) => readText(lexiconFor(vocabulary), text),

  async readPicture(
    vocabulary: Vocabulary,
    ids: ReaderId[],
    picture: Pixels,
    onProgress: (cards: number) => void,
  ) {
    const read = await readWithBest(ids, async (id) => {
      readers[id] ??= openReader(id, lexiconFor(vocabulary));
      return readPicture(lexiconFor(vocabulary), await readers[id], picture, onProgress);
    });
    if (!read.ok) return read;
    const cards = read.value.cards.map(async (card) => ({
      ...card,
      crop: await imageOf(card.crop),
    }));
    return ok({ ...read.value, cards: await Promise.all(cards) });
  },
};

export type OcrApi = typeof api;

expose(api);

import { expose } from "comlink";
import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { type CardWords, type Lexicon, lexiconOf } from "#engine/rivens/reading/lexicon.ts";
import type { Pixels } from "#engine/rivens/reading/picture/pixels.ts";
import { readText } from "#engine/rivens/reading/read-text.ts";
import type { Reader, ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import { readPicture } from "#engine/rivens/reading/scan/read-picture.ts";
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

  async readPicture(vocabulary: Vocabulary, id: ReaderId, picture: Pixels) {
    readers[id] ??= openReader(id, lexiconFor(vocabulary));
    const cards = await readPicture(lexiconFor(vocabulary), await readers[id], picture);
    if (!cards.ok) return cards;
    const shown = cards.value.map(async (card) => ({ ...card, crop: await imageOf(card.crop) }));
    return ok(await Promise.all(shown));
  },
};

export type OcrApi = typeof api;

expose(api);

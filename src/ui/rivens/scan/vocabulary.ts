import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { CARD_WORDS_FORMAT, type CardWords } from "#engine/rivens/reading/words/lexicon.ts";
import { decodeJson } from "#net/decode-json.ts";
import { loadFile } from "#ui/game/data/data-file.ts";
import type { Vocabulary } from "#workers/ocr/ocr.ts";

let words: CardWords | undefined;

function decodeWords(bytes: Uint8Array): CardWords {
  const decoded = decodeJson<CardWords>(bytes);
  if (decoded.format !== CARD_WORDS_FORMAT) throw new Error(`Unknown format ${decoded.format}`);
  return decoded;
}

export async function loadVocabulary(rivens: Rivens): Promise<Vocabulary> {
  words ??= await loadFile("riven-words", decodeWords);
  return { rivens, words };
}

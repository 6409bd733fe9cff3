import type { AbilityBook, AbilityWords } from "#engine/ability/ability.ts";
import { ownEntry } from "#engine/records.ts";
import { decodeJson } from "#net/decode-json.ts";
import { loadFile, loadGameFile } from "../game/data-file.ts";
import type { Locale } from "../i18n/locales.ts";
import { perLocale, usePerLocale } from "../i18n/per-locale.ts";

interface AbilityData {
  book: AbilityBook;
  /** A name or a label in the player's language. The player's own labels stay as they are. */
  term(english: string): string;
  description(id: string): string;
}

async function load(locale: Locale): Promise<AbilityData> {
  const [book, words] = await Promise.all([
    loadGameFile("abilities", decodeJson<AbilityBook>),
    // English words are better than none.
    locale === "en"
      ? undefined
      : loadFile(`abilities-${locale}`, decodeJson<AbilityWords>).catch(() => undefined),
  ]);
  return {
    book,
    term: (english) => ownEntry(words?.terms ?? {}, english) ?? english,
    description: (id) => words?.descriptions[id] ?? book[id].description,
  };
}

const abilities = perLocale(load);

export const loadAbilities = abilities.load;
export const useAbilities = () => usePerLocale(abilities);

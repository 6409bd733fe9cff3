import type { AbilityBook, AbilityWords } from "#engine/model/abilities/ability.ts";
import { ownEntry } from "#engine/shared/records.ts";
import { decodeJson } from "#net/decode-json.ts";
import type { Locale } from "#ui/shared/i18n/locales.ts";
import { perLocale, usePerLocale } from "#ui/shared/i18n/per-locale.ts";
import { loadFile, loadGameFile } from "./data-file.ts";

interface AbilityData {
  book: AbilityBook;
  /** A name or a label in the player's language. The player's own labels stay as they are. */
  term(english: string): string;
  description(id: string): string;
}

async function load(locale: Locale): Promise<AbilityData> {
  const [book, words] = await Promise.all([
    loadGameFile("abilities", decodeJson<AbilityBook>),
    // If the translation fails to load, English is shown.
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

export const loadAbilities = perLocale(load);
export const useAbilities = () => usePerLocale(loadAbilities);

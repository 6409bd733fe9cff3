/** Loaded only for a player who has chosen a language for item names, and with no need of the catalogue. */
import { nameLanguageOf } from "#engine/model/catalogue/languages.ts";
import { ownEntry } from "#engine/shared/records.ts";
import { nameKey } from "#engine/shared/text.ts";
import { translate } from "#engine/world/names.ts";
import { readChosenNames } from "#ui/game/data/chosen-names.ts";
import { loadWorldNames } from "#ui/game/data/world-names.ts";
import { LOCALES, type Locale } from "#ui/shared/i18n/locales.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";

/** The interface's languages have the whole feed translated. The others have weapons, frames and companions, and the rest stays English. */
export async function itemNamesIn(chosen: string, locale: Locale) {
  const language = nameLanguageOf(chosen) ?? locale;
  if (ownEntry(LOCALES, language)) return loadWorldNames(language as Locale);
  const [english, read] = await Promise.all([
    loadWorldNames("en"),
    readOrSkip(() => readChosenNames(language)),
  ]);
  if (!read?.names) return loadWorldNames(locale);
  const terms = Object.fromEntries(
    Object.entries(read.names.items).map(([item, { name }]) => [nameKey(item), name]),
  );
  return { name: (item: string) => translate({ nodes: {}, terms }, english.name(item)) };
}

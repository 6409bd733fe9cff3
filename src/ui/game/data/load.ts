import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { decodeCatalogue, decodeNames } from "#engine/model/catalogue/codec.ts";
import type { Names } from "#engine/model/catalogue/names.ts";
import type { Locale } from "#ui/shared/i18n/locales.ts";
import { perLocale } from "#ui/shared/i18n/per-locale.ts";
import { type Chosen, chosenNames, loadChosenNames } from "./chosen-names.ts";
import { loadFile, loadGameFile } from "./data-file.ts";
import { type GameNames, gameNames } from "./names.ts";

export interface GameData {
  catalogue: Catalogue;
  names: GameNames;
}

interface Files {
  catalogue: Catalogue;
  /** In the interface's language. */
  names: Names | undefined;
}

let catalogue: Promise<Catalogue> | undefined;

export const loadGameFiles = perLocale(async (locale): Promise<Files> => {
  catalogue ??= loadGameFile("catalogue", decodeCatalogue);
  // If the translation fails to load, English is shown.
  const translated =
    locale === "en" ? undefined : loadFile(locale, decodeNames).catch(() => undefined);
  const [loaded, names] = await Promise.all([catalogue, translated, loadChosenNames()]);
  return { catalogue: loaded, names };
});

let last: { files: Files; chosen: Chosen | undefined; game: GameData } | undefined;

/** The same object until a language changes, since components memoise by it. */
export function gameOf(files: Files, chosen: Chosen | undefined): GameData {
  if (last?.files !== files || last.chosen !== chosen) {
    // The China server's code is no language tag.
    const tag = chosen?.language.replace("CY", "CN");
    const names = gameNames(files.names, chosen ? chosen.names : files.names, tag);
    last = { files, chosen, game: { catalogue: files.catalogue, names } };
  }
  return last.game;
}

export const loadGameData = async (locale?: Locale) =>
  gameOf(await loadGameFiles(locale), chosenNames.shown);

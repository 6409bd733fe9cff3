import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { decodeCatalogue, decodeNames } from "#engine/model/catalogue/codec.ts";
import { perLocale } from "#ui/shared/i18n/per-locale.ts";
import { loadFile, loadGameFile } from "./data-file.ts";
import { type GameNames, gameNames } from "./names.ts";

export interface GameData {
  catalogue: Catalogue;
  names: GameNames;
}

let catalogue: Promise<Catalogue> | undefined;

export const loadGameData = perLocale(async (locale): Promise<GameData> => {
  catalogue ??= loadGameFile("catalogue", decodeCatalogue);
  // If the translation fails to load, English is shown.
  const translated =
    locale === "en" ? undefined : loadFile(locale, decodeNames).catch(() => undefined);
  return { catalogue: await catalogue, names: gameNames(await translated) };
});

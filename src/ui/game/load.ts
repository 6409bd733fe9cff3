import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { decodeCatalogue, decodeNames } from "#engine/catalogue/codec.ts";
import type { Locale } from "../i18n/locales.ts";
import { loadFile, loadGameFile } from "./data-file.ts";
import { type GameNames, gameNames } from "./names.ts";

export interface GameData {
  catalogue: Catalogue;
  names: GameNames;
}

let catalogue: Promise<Catalogue> | undefined;
const byLocale = new Map<Locale, Promise<GameData>>();

export const loadedGameData = new Map<Locale, GameData>();

async function load(locale: Locale): Promise<GameData> {
  catalogue ??= loadGameFile("catalogue", decodeCatalogue);
  // English names are better than none.
  const translated =
    locale === "en" ? undefined : loadFile(locale, decodeNames).catch(() => undefined);
  const data = { catalogue: await catalogue, names: gameNames(await translated) };
  loadedGameData.set(locale, data);
  return data;
}

/** The same promise each time, as `use` needs. */
export function loadGameData(locale: Locale): Promise<GameData> {
  const data = byLocale.get(locale) ?? load(locale);
  byLocale.set(locale, data);
  return data;
}

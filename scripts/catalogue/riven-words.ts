/** The words on riven cards in every client's language, in one file: a player may scan anyone's card. */

import { Converter } from "opencc-js/t2cn";
import type { RivenFamily, Rivens } from "#engine/model/catalogue/rivens.ts";
import {
  CARD_WORDS_FORMAT,
  type CardWords,
  GAME_LANGUAGES,
  type GameLanguage,
} from "#engine/rivens/reading/words/lexicon.ts";
import { encodeJson } from "./encode.ts";
import { readTranslations } from "./names.ts";
import { gameName, plainName, type RawItem, readPackage } from "./package.ts";
import { partRows } from "./parts.ts";
import { readTable, tables } from "./tables.ts";
import { readWeapons } from "./weapons.ts";

const toSimplified = Converter({ from: "tw", to: "cn" });

const withoutNote = (name: string) => plainName(name).replace(/\s*[(（].*/, "");

export function compileCardWords(
  { families }: Rivens,
  translations = readTranslations(),
): CardWords {
  const weapons = readWeapons().map(({ raw }) => raw);
  const { typed, terms, icons } = readTable<CardWords>("riven-words");
  const printed = readTable<CardWords>("riven-lines").languages;
  const items = new Map([...weapons, ...partRows].map((raw) => [gameName(raw.name), raw]));

  function namesOf({ name, variants }: RivenFamily, language: GameLanguage): string[] {
    // A card prints Vinquibus (Melee) without its note.
    const english = [name, withoutNote(name), ...variants.map((own) => withoutNote(own.name))];
    if (language === "en") return [...new Set(english)];
    const names = english.flatMap((own) => [
      translations[items.get(own)?.uniqueName ?? ""]?.[language]?.name ?? own,
      (language === "zh" && tables.chinaServer.names[own]) || own,
    ]);
    return [...new Set(names.map(withoutNote))].filter((own) => !english.includes(own));
  }

  const languages = Object.fromEntries(
    GAME_LANGUAGES.map((language) => {
      const names = families.map((family) => [family.name, namesOf(family, language)] as const);
      const weapons = Object.fromEntries(names.filter(([, own]) => own.length > 0));
      return [language, { ...printed[language], weapons }];
    }),
  ) as CardWords["languages"];
  const veiled = readPackage<RawItem[]>("Mods")
    .filter(({ uniqueName }) => uniqueName.includes("/Randomized/Raw"))
    .flatMap(({ name, uniqueName }) => [
      name,
      ...Object.values(translations[uniqueName] ?? {}).flatMap((own) => own?.name ?? []),
    ]);
  const characters = new Set(
    JSON.stringify([typed, terms, veiled, languages]).match(/\p{Script=Han}/gu),
  );
  const pairs = [...characters].map((character) => [character, toSimplified(character)]);
  return {
    format: CARD_WORDS_FORMAT,
    languages,
    typed,
    terms,
    icons,
    veiled: [...new Set(veiled)],
    simplified: Object.fromEntries(pairs.filter(([from, to]) => from !== to)),
  };
}

export const rivenWordFiles = (...sources: Parameters<typeof compileCardWords>) => ({
  "riven-words": encodeJson(compileCardWords(...sources)),
});

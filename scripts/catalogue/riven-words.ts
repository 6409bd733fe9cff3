/** The words on riven cards in every client's language, in one file: a player may scan anyone's card. */

import { Converter } from "opencc-js/t2cn";
import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { CARD_WORDS_FORMAT, type CardWords } from "#engine/rivens/reading/lexicon.ts";
import { encodeJson } from "./encode.ts";
import { readTranslations } from "./names.ts";
import { gameName, plainName } from "./package.ts";
import { partRows } from "./parts.ts";

import { readTable, tables } from "./tables.ts";
import { readWeapons } from "./weapons.ts";

const toSimplified = Converter({ from: "tw", to: "cn" });

export function compileCardWords(
  { families }: Rivens,
  translations = readTranslations(),
): CardWords {
  const weapons = readWeapons().map(({ raw }) => raw);
  const { stats, syllables } = readTable<CardWords>("riven-words");
  const items = new Map([...weapons, ...partRows].map((raw) => [gameName(raw.name), raw]));

  function namesOf(english: string): string[] {
    const { zh, tc } = translations[items.get(english)?.uniqueName ?? ""] ?? {};
    return [english, zh?.name, tc?.name, tables.chinaServer.names[english]].flatMap((name) =>
      name ? plainName(name).replace(/\s*[(（].*/, "") : [],
    );
  }

  const names = Object.fromEntries(
    families.map(({ name, variants }) => [
      name,
      [...new Set([name, ...variants.map((variant) => variant.name)].flatMap(namesOf))],
    ]),
  );
  const characters = new Set(JSON.stringify([stats, names]).match(/\p{Script=Han}/gu));
  const pairs = [...characters].map((character) => [character, toSimplified(character)]);
  return {
    format: CARD_WORDS_FORMAT,
    stats,
    syllables,
    weapons: names,
    simplified: Object.fromEntries(pairs.filter(([from, to]) => from !== to)),
  };
}

export const rivenWordFiles = (...sources: Parameters<typeof compileCardWords>) => ({
  "riven-words": encodeJson(compileCardWords(...sources)),
});

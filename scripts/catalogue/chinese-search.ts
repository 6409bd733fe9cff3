/** What lets a Chinese name be found however it is typed. */

import { Converter } from "opencc-js/t2cn";
import { pinyin } from "pinyin-pro";
import type { Translations } from "./package.ts";

export const simplify = Converter({ from: "tw", to: "cn" });

const HAN = /\p{Script=Han}/u;
const known = new Map<string, string[]>();

function syllablesOf(name: string): string[] {
  const syllables =
    known.get(name) ??
    (name.match(/\p{Script=Han}+|[A-Za-z0-9]+/gu) ?? []).flatMap((word) =>
      HAN.test(word) ? pinyin(word, { toneType: "none", type: "array", v: true }) : word,
    );
  known.set(name, syllables);
  return syllables;
}

/** 月神 Prime has the initials `ysp` and the reading `yueshenprime`, which the box holds while an IME is open. */
export function pinyinOf(name: string): { initials: string; readings: string[] } {
  if (!HAN.test(name)) return { initials: "", readings: [] };
  const syllables = syllablesOf(name).map((syllable) => syllable.toLowerCase());
  return { initials: syllables.map(([first]) => first).join(""), readings: [syllables.join("")] };
}

let table: Record<string, string> | undefined;

/** For each Traditional character in the game's texts, the Simplified one. */
export function simplifiedCharacters(translations: Translations): Record<string, string> {
  if (table) return table;
  const texts = Object.values(translations).map((own) => `${own?.tc?.name}${own?.tc?.description}`);
  const characters = [...new Set(texts.join(""))].filter((own) => /[\u4e00-\u9fff]/.test(own));
  const converted = simplify(characters.join(" ")).split(" ");
  table = Object.fromEntries(
    characters.flatMap((own, place) => (own === converted[place] ? [] : [[own, converted[place]]])),
  );
  return table;
}

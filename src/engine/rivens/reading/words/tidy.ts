/** Writes what the languages and readers print in many ways in one way. */
import { cleanText } from "#engine/shared/text.ts";
import type { Lexicon } from "./lexicon.ts";

/** One form for each sign, punctuation mark and value. */
export const tidy = (text: string) =>
  text
    .split(/[\r\n\u2028\u2029]+/)
    .map(cleanText)
    .filter(Boolean)
    .join("\n")
    .replace(/[\u2010-\u2015\u2212]|[一~](?= ?\d)/g, "-")
    .replace(/十(?= ?\d)/g, "+")
    .replace(/[×✕]|(?<!\p{L})[хХ](?= ?\d)/gu, "x")
    .replace(/[〈《〔]/g, "(")
    .replace(/[•・‧]/g, "·")
    .replace(/(?<=\d)[。、·:'](?=\d)/g, ".")
    // A 1 that is read as a letter, before the point of a multiplier.
    .replace(/(?<![a-z])x ?[l|i1] ?([.,]) ?(?=\d)/gi, "x1$1")
    .replace(/(?<![\d.,])([01][.,]\d\d?)x(?![a-z\d])/gi, "x$1")
    // Turkish puts % first.
    .replace(/(?<!\d ?)([+-]?)% ?([+-]?\d+(?:[.,]\d+)?)/g, "$1$2%")
    // A neighbouring card's words may fall between the halves of a wrapped name.
    .replace(/(?<=[a-z]-\n)[^a-z\d\n]{1,8}\n(?=[a-z])/gi, "");

const loosely = (words: string) =>
  words
    .trim()
    .replace(/[.: ]+/g, "[.: ]*")
    .replace(/i/g, "[iİ]");

/** Rewrites each language's mastery rank as `MR 14`. Chinese is left to `FOOTER`, which allows for its misreadings. */
export function withEnglishFooters({ words }: Lexicon, text: string): string {
  const footers = Object.values(words.languages).map(({ footer }) => footer);
  return footers
    .filter((footer) => !/MR|\p{Script=Han}/u.test(footer))
    .reduce((rewritten, footer) => {
      const [lead, tail] = footer.split("{v}").map(loosely);
      // The French PM is also how traders ask for a message, so a mastery rank must follow.
      const pattern = lead
        ? `(?<!\\p{L})${lead}(?=[^\\p{L}\\d\\n]{0,3}(?:[\\dθ] ?)?(?:[89]|1[0-6])(?!\\d*[p%k]))()`
        : `(\\d{1,3}) ?${tail}(?!\\p{L})`;
      return rewritten.replace(new RegExp(pattern, "giu"), "MR $1 ").replace(/ {2,}/g, " ");
    }, text);
}

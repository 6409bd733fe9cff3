/** Tells a card in a language that the reader cannot read: its values come out, but its labels do not. */

import { findStatLines, isSurelyValue } from "../printed/stat-lines.ts";
import type { Reader } from "../readers/reader.ts";
import { languageOf } from "../words/language.ts";
import type { GameLanguage, Lexicon } from "../words/lexicon.ts";
import { findNames } from "../words/names.ts";
import { tidy } from "../words/tidy.ts";

/** A reader of other scripts gets only scraps of these, such as the kanji of a Japanese label. */
const OWN_SCRIPT: GameLanguage[] = ["ja", "ko", "ru", "th", "uk"];

/** A label that matches this well is no accident. */
const CLEAR = { share: 0.6, score: 3 };

export interface Legibility {
  language?: GameLanguage;
  /** Undefined if the text has too few values to tell. */
  isForeign?: boolean;
}

/** What a reader of Latin letters makes of the footer and of the word for damage: УР. М. and урон, Майстерність and шкоди. */
const CYRILLIC = { ru: /\d ?yp\. ?m|ypoh/i, uk: /ephic|wko[a-z]{2}/i };
const VALUE_LAST = /^\S.{3,} [+\-x]\d[\d.,]* ?%?$/gm;

/** With no label read, the rest of the card still hints at its language. The player has the last word. */
function guessOf(lexicon: Lexicon, text: string): GameLanguage | undefined {
  if (CYRILLIC.uk.test(text)) return "uk";
  if (CYRILLIC.ru.test(text)) return "ru";
  if ([...text.matchAll(VALUE_LAST)].length >= 2) return "th";
  const [name] = findNames(lexicon, text);
  if (!name) return undefined;
  // The Japanese game names weapons in Latin letters, and the Korean one does not.
  const title = lexicon.fold(text.slice(0, name.at));
  return lexicon.weapons.some((weapon) => weapon.language === "en" && title.endsWith(weapon.text))
    ? "ja"
    : "ko";
}

export function legibilityOf(lexicon: Lexicon, reader: Reader, text: string): Legibility {
  const lines = findStatLines(lexicon, tidy(text)).filter(({ number }) => isSurelyValue(number));
  if (lines.length < 2) return {};
  const language = languageOf(
    lexicon,
    lines.flatMap(({ text, below }) => text + (below[0] ?? "")).join("\n"),
  );
  if (language && OWN_SCRIPT.includes(language))
    return { language, isForeign: language !== reader.language };
  const clear = lines.filter(
    ({ labels: [{ share, score }] }) =>
      share === 1 || (share >= CLEAR.share && score > CLEAR.score),
  );
  // One whole label shows a card that is only hard to read, unless it is in characters that Japanese has too.
  const isTold = language !== undefined && language !== "zh" && language !== "tc";
  const isForeign = !isTold && clear.length * 2 < lines.length;
  return { language: isForeign ? guessOf(lexicon, tidy(text)) : language, isForeign };
}

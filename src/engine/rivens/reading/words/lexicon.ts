/** Every label and weapon name that a card can have, in the form that `fold` gives them for comparing. */
import type { RivenFamily, RivenStat, Rivens } from "#engine/model/catalogue/rivens.ts";
import { groupBy } from "#engine/shared/lists.ts";
import { RIVEN_POLARITIES, statOf } from "../../card/riven.ts";
import { type Meaning, type Phrasebook, phrasebookOf, type Term, VALUE } from "../trade/phrases.ts";
import { type Fold, foldWith } from "./fold.ts";

export const CARD_WORDS_FORMAT = 2;

/** As the game's files name them: `zh` is Simplified Chinese and `tc` Traditional. */
// biome-ignore format: one row reads better than fifteen
export const GAME_LANGUAGES = ["en", "de", "es", "fr", "it", "ja", "ko", "pl", "pt", "ru", "th", "tr", "uk", "zh", "tc"] as const;

export type GameLanguage = (typeof GAME_LANGUAGES)[number];

/** `data/riven-lines.json` explains all but `weapons`. */
interface PrintedWords {
  footer: string;
  syllables?: Record<string, string>;
  lines: Record<string, string[]>;
  /** The names of each family and its variants. Those that are the same as in English are left out. */
  weapons: Record<string, string[]>;
}

/** `data/riven-words.json` explains `typed`, `terms` and `icons`. */
export interface CardWords {
  format: number;
  languages: Record<GameLanguage, PrintedWords>;
  typed: Record<string, string[]>;
  terms: Record<Term, string[]>;
  icons: string[];
  /** What veiled rivens are called, in every language. */
  veiled: string[];
  /** The Simplified form of each Traditional character above. */
  simplified: Record<string, string>;
}

/** The words on each side of a stat's value. Players' shorthand has no language, and counts as following it. */
interface Wording {
  stat: RivenStat;
  lead: string;
  tail: string;
  language?: GameLanguage;
}

/** A folded wording, with every language that prints it. */
export interface Label {
  stat: RivenStat;
  lead: string;
  tail: string;
  /** Both together. */
  text: string;
  /** Empty for players' shorthand. */
  languages: GameLanguage[];
}

export interface Lexicon {
  rivens: Rivens;
  words: CardWords;
  fold: Fold;
  labels: Label[];
  phrasebook: Phrasebook;
  weapons: { family: RivenFamily; text: string; language: GameLanguage }[];
}

const SECONDS = /^ ?(?:(?:sn?|[cс])(?= |$)|秒|초|วินาที)/;

function wordingsOf(rivens: Rivens, { languages, typed }: CardWords): Wording[] {
  const printed = GAME_LANGUAGES.flatMap((language) =>
    Object.entries(languages[language].lines).flatMap(([id, lines]) =>
      lines.flatMap((line) => {
        const [lead, tail] = line.replace(/ ?% ?/, "").split("{v}");
        // A note in brackets and the unit of a time may each be left out.
        const tails = new Set([tail, tail.replace(/[(（].*/, ""), tail.replace(SECONDS, "")]);
        return [...tails].map((tail) => ({ stat: statOf(rivens, id), lead, tail, language }));
      }),
    ),
  );
  const shorthand = Object.entries(typed).flatMap(([id, tails]) =>
    tails.map((tail) => ({ stat: statOf(rivens, id), lead: "", tail })),
  );
  return [...printed, ...shorthand];
}

function labelsOf(wordings: Wording[], fold: Fold): Label[] {
  const all = wordings.map(({ stat, lead, tail, language }) => ({
    stat,
    lead: fold(lead),
    tail: fold(tail),
    text: fold(lead + tail),
    languages: language ? [language] : [],
  }));
  return groupBy(all, ({ stat, lead, tail }) => `${stat.id} ${lead} ${tail}`).map((same) => ({
    ...same[0],
    languages: [...new Set(same.flatMap(({ languages }) => languages))],
  }));
}

/** Of two meanings for one phrase, the earlier counts. */
function phrasesOf(
  wordings: Wording[],
  { languages, terms, veiled }: CardWords,
): [string, Meaning][] {
  const meaning = (kind: Meaning["kind"], phrases: readonly string[]) =>
    phrases.map((phrase): [string, Meaning] => [phrase, { kind }]);
  const labels = wordings.flatMap(({ stat, lead, tail, language }) => {
    const forms = lead ? [lead + VALUE + tail, `${lead} ${tail}`] : [tail];
    return forms.map((form): [string, Meaning] => [
      form,
      { kind: "label", stat, isPrinted: language !== undefined },
    ]);
  });
  const weapons = Object.values(languages).flatMap(({ weapons }) => Object.values(weapons).flat());
  return [
    ...labels,
    ...Object.entries(terms).flatMap(([term, phrases]) => meaning(term as Term, phrases)),
    ...meaning("polarity", RIVEN_POLARITIES),
    ...meaning("weapon", weapons),
    ...meaning("veiled", veiled),
  ];
}

export function lexiconOf(rivens: Rivens, words: CardWords): Lexicon {
  const fold = foldWith(words.simplified);
  const weapons = GAME_LANGUAGES.flatMap((language) =>
    rivens.families.flatMap((family) =>
      (words.languages[language].weapons[family.name] ?? []).map((name) => ({
        family,
        text: fold(name),
        language,
      })),
    ),
  );
  const wordings = wordingsOf(rivens, words);
  return {
    rivens,
    words,
    fold,
    // A single letter, such as z for Zoom, is safe only where a player typed it.
    labels: labelsOf(wordings, fold).filter(({ text }) => !/^[a-z]$/.test(text)),
    phrasebook: phrasebookOf(fold, phrasesOf(wordings, words)),
    weapons,
  };
}

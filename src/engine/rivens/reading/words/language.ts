/** Tells a text's language from its stats' labels, since OCR strews stray characters of any script. */
import { weightOf } from "./align.ts";
import { GAME_LANGUAGES, type GameLanguage, type Label, type Lexicon } from "./lexicon.ts";

/** Shorter labels, such as Feu and Gas, turn up by chance. */
const LEAST_WEIGHT = 4;

export const labelsIn = ({ labels }: Lexicon, folded: string) =>
  labels.filter(({ text }) => folded.includes(text));

/** The languages that explain most of the lines, given the labels found in each. Several may tie. */
export function likeliestLanguages(lines: Label[][]): GameLanguage[] {
  const scores = new Map<GameLanguage, number>();
  for (const labels of lines)
    for (const language of new Set(labels.flatMap(({ languages }) => languages))) {
      const own = labels.filter(({ languages }) => languages.includes(language));
      const weight = Math.max(...own.map(({ text }) => weightOf(text)));
      if (weight >= LEAST_WEIGHT) scores.set(language, (scores.get(language) ?? 0) + weight);
    }
  const most = Math.max(...scores.values());
  return GAME_LANGUAGES.filter((language) => scores.get(language) === most);
}

/** Undefined if no label is there in full. English wins a tie, and Simplified Chinese wins over Traditional. */
export const languageOf = (lexicon: Lexicon, text: string): GameLanguage | undefined =>
  likeliestLanguages(text.split("\n").map((row) => labelsIn(lexicon, lexicon.fold(row))))[0];

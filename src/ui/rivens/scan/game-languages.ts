import { GAME_LANGUAGES, type GameLanguage } from "#engine/rivens/reading/words/lexicon.ts";

const TAGS: Partial<Record<GameLanguage, string>> = { zh: "zh-Hans", tc: "zh-Hant" };

/** In the language of the interface. */
export const languageName = (language: GameLanguage) =>
  new Intl.DisplayNames(document.documentElement.lang, { type: "language" }).of(
    TAGS[language] ?? language,
  ) ?? language;

/** The first of the browser's languages that the game has, as a guess at the player's game. */
export const browserGameLanguage = () =>
  navigator.languages
    .map((tag) => GAME_LANGUAGES.find((language) => language === tag.split("-")[0]))
    .find(Boolean);

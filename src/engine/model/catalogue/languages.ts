/** The game's languages, which are those of @wfcd/items, and the China server's names. */
export const NAME_LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  pl: "Polski",
  pt: "Português",
  tr: "Türkçe",
  ru: "Русский",
  uk: "Українська",
  th: "ไทย",
  ko: "한국어",
  ja: "日本語",
  "zh-CN": "简体中文",
  "zh-TW": "繁體中文",
  "zh-CY": "简体中文（国服）",
};

export type NameLanguage = keyof typeof NAME_LANGUAGES;

/** English needs no file, since the catalogue has its names. */
export type TranslatedLanguage = Exclude<NameLanguage, "en">;

export const NAME_LANGUAGE_IDS = Object.keys(NAME_LANGUAGES) as NameLanguage[];

/** A stored setting may name a language of a newer version. */
export const nameLanguageOf = (stored: unknown) => NAME_LANGUAGE_IDS.find((id) => id === stored);

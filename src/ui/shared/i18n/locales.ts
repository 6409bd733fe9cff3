/** By the value of the `lang` key. `zh-CY` is Riven Mirror's code for the China server. */
export const LOCALES = {
  en: { name: "English", htmlLang: "en" },
  "zh-CN": { name: "简体中文", htmlLang: "zh-Hans" },
  "zh-TW": { name: "繁體中文", htmlLang: "zh-Hant" },
  "zh-CY": { name: "简体中文（国服）", htmlLang: "zh-Hans" },
};

export type Locale = keyof typeof LOCALES;

/** The locale for a language tag, if we have one. */
export function matchLocale(tag: string | null | undefined): Locale | undefined {
  const [language, ...rest] = (tag ?? "").trim().toLowerCase().split(/[-_]/);
  if (language === "en") return "en";
  if (language !== "zh") return undefined;
  if (rest.includes("cy")) return "zh-CY";
  const isTraditional =
    !rest.includes("hans") && rest.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
  return isTraditional ? "zh-TW" : "zh-CN";
}

import { i18n, type Messages } from "@lingui/core";
import { proxy } from "valtio";
import { subscribeKey } from "valtio/utils";
import { changeSettings, settings } from "../storage/settings.ts";
import { LOCALES, type Locale, matchLocale } from "./locales.ts";

/** `chosen` is null while the app follows the browser. */
export const language = proxy({
  chosen: matchLocale(settings.lang) ?? null,
  active: "en" as Locale,
});

const TRANSLATIONS = import.meta.glob<Messages>("../../../locales/zh-*.po", { import: "messages" });

const browserLocale = () => navigator.languages.map(matchLocale).find(Boolean) ?? "en";

async function activate(locale: Locale): Promise<void> {
  // English stands in the code itself.
  const messages = locale === "en" ? {} : await TRANSLATIONS[`../../../locales/${locale}.po`]();
  i18n.loadAndActivate({ locale, messages });
  document.documentElement.lang = LOCALES[locale].htmlLang;
  language.active = locale;
}

/** Switches language when another tab, a backup or a sync has changed the setting. */
function followStoredLanguage(): void {
  const stored = matchLocale(settings.lang) ?? null;
  if (stored === language.chosen) return;
  language.chosen = stored;
  activate(stored ?? browserLocale()).catch(console.error);
}

/** A link's `?lang=` wins for this visit and is not stored. */
export function startLanguage(): Promise<void> {
  const asked = matchLocale(new URLSearchParams(location.search).get("lang"));
  subscribeKey(settings, "lang", followStoredLanguage);
  // Set at once, so that the game's names can load beside the messages.
  language.active = asked ?? language.chosen ?? browserLocale();
  return activate(language.active).catch(() => activate("en"));
}

/** Rejects if the language cannot be loaded. */
export async function chooseLanguage(locale: Locale | null): Promise<void> {
  await activate(locale ?? browserLocale());
  language.chosen = locale;
  changeSettings({ lang: locale ?? undefined });
}

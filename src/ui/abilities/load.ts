import { use } from "react";
import { useSnapshot } from "valtio";
import type { AbilityBook, AbilityWords } from "#engine/ability/ability.ts";
import { ownEntry } from "#engine/records.ts";
import { loadFile } from "../game/data-file.ts";
import { language } from "../i18n/language.ts";
import type { Locale } from "../i18n/locales.ts";

export interface AbilityData {
  book: AbilityBook;
  /** A name or a label in the player's language. The player's own labels stay as they are. */
  term(english: string): string;
  description(id: string): string;
}

const readJson = <Data>(bytes: Uint8Array): Data => JSON.parse(new TextDecoder().decode(bytes));

const loading = new Map<Locale, Promise<AbilityData>>();
const loaded = new Map<Locale, AbilityData>();

async function load(locale: Locale): Promise<AbilityData> {
  const [book, words] = await Promise.all([
    loadFile("abilities", readJson<AbilityBook>).catch((cause) => {
      throw Object.assign(new Error("The abilities did not load", { cause }), {
        name: "GameDataError",
      });
    }),
    // English words are better than none.
    locale === "en"
      ? undefined
      : loadFile(`abilities-${locale}`, readJson<AbilityWords>).catch(() => undefined),
  ]);
  const data: AbilityData = {
    book,
    term: (english) => ownEntry(words?.terms ?? {}, english) ?? english,
    description: (id) => words?.descriptions[id] ?? book[id].description,
  };
  loaded.set(locale, data);
  return data;
}

export function loadAbilities(locale = language.active): Promise<AbilityData> {
  const data = loading.get(locale) ?? load(locale);
  loading.set(locale, data);
  return data;
}

/** Suspends until they are there. */
export function useAbilities(): AbilityData {
  const { active } = useSnapshot(language);
  return loaded.get(active) ?? use(loadAbilities(active));
}

import { use } from "react";
import { useSnapshot } from "valtio";
import { language } from "./language.ts";
import type { Locale } from "./locales.ts";

interface PerLocale<Data> {
  /** The same promise each time, as `use` needs. */
  load(locale?: Locale): Promise<Data>;
  loaded: ReadonlyMap<Locale, Data>;
}

/** Data that is read once for each language. */
export function perLocale<Data>(read: (locale: Locale) => Promise<Data>): PerLocale<Data> {
  const loading = new Map<Locale, Promise<Data>>();
  const loaded = new Map<Locale, Data>();

  async function keep(locale: Locale): Promise<Data> {
    const data = await read(locale);
    loaded.set(locale, data);
    return data;
  }

  function load(locale = language.active): Promise<Data> {
    const data = loading.get(locale) ?? keep(locale);
    loading.set(locale, data);
    return data;
  }

  return { load, loaded };
}

/** Suspends until it is there in the player's language. */
export function usePerLocale<Data>({ load, loaded }: PerLocale<Data>): Data {
  const { active } = useSnapshot(language);
  // `use` would suspend once even on a settled promise, and React then holds the page back for 300 ms.
  return loaded.get(active) ?? use(load(active));
}

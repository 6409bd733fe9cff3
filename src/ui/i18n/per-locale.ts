import { use } from "react";
import { useSnapshot } from "valtio";
import { language } from "./language.ts";
import type { Locale } from "./locales.ts";

/** Data that is loaded once for each language: a function to load it, and a hook that suspends until it is there. */
export function perLocale<Data>(read: (locale: Locale) => Promise<Data>) {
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

  function useData(): Data {
    const { active } = useSnapshot(language);
    // `use` would suspend once even on a settled promise.
    return loaded.get(active) ?? use(load(active));
  }

  return [load, useData] as const;
}

import { use } from "react";
import { useSnapshot } from "valtio";
import { language } from "./language.ts";
import type { Locale } from "./locales.ts";

/** Returns a loader that reads once for each language. It gives the same promise each time, as `use` needs. */
export function perLocale<Data>(read: (locale: Locale) => Promise<Data>) {
  const loading = new Map<Locale, Promise<Data>>();

  function start(locale: Locale): Promise<Data> {
    // Without these fields, React suspends even on a resolved promise, and delays the page by 300 ms.
    const data: Promise<Data> = read(locale).then((value) => {
      Object.assign(data, { status: "fulfilled", value });
      return value;
    });
    loading.set(locale, data);
    return data;
  }

  return (locale = language.active) => loading.get(locale) ?? start(locale);
}

/** Suspends until the data has loaded in the player's language. */
export function usePerLocale<Data>(load: (locale: Locale) => Promise<Data>): Data {
  const { active } = useSnapshot(language);
  // Call `use` even when the data is ready: React needs it to replay a render that suspended.
  return use(load(active));
}

import { use } from "react";
import { useSnapshot } from "valtio";
import { language } from "./language.ts";
import type { Locale } from "./locales.ts";

interface PerLocale<Data> {
  /** The same promise each time, as `use` needs. */
  load(locale?: Locale): Promise<Data>;
}

/** Data that is read once for each language. */
export function perLocale<Data>(read: (locale: Locale) => Promise<Data>): PerLocale<Data> {
  const loading = new Map<Locale, Promise<Data>>();

  function start(locale: Locale): Promise<Data> {
    // Unmarked, a settled promise still suspends once, and React then holds the page back for 300 ms.
    const data: Promise<Data> = read(locale).then((value) => {
      Object.assign(data, { status: "fulfilled", value });
      return value;
    });
    return data;
  }

  function load(locale = language.active): Promise<Data> {
    const data = loading.get(locale) ?? start(locale);
    loading.set(locale, data);
    return data;
  }

  return { load };
}

/** Suspends until it is there in the player's language. */
export function usePerLocale<Data>({ load }: PerLocale<Data>): Data {
  const { active } = useSnapshot(language);
  // Always called: when React replays a render that suspended, it loses its place among the hooks without it.
  return use(load(active));
}

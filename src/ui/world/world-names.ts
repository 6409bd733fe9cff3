import { use } from "react";
import { useSnapshot } from "valtio";
import { NO_WORLD_NAMES, translate, type WorldNameTable } from "#engine/world/names.ts";
import { loadFile } from "../game/data-file.ts";
import { language } from "../i18n/language.ts";
import type { Locale } from "../i18n/locales.ts";

export const namesFileOf = (locale: Locale) => `world-${locale}` as const;

const namesOf = (table: WorldNameTable) => ({
  name: (english: string) => translate(table, english),
  /** In English. A node that the game has added since is known by its id alone. */
  nodeOf: (id: string) => (Object.hasOwn(table.nodes, id) ? table.nodes[id] : { node: id }),
});

export type WorldNames = ReturnType<typeof namesOf>;

const loading = new Map<Locale, Promise<WorldNames>>();
const loaded = new Map<Locale, WorldNames>();

async function load(locale: Locale): Promise<WorldNames> {
  const decode = (bytes: Uint8Array): WorldNameTable => JSON.parse(new TextDecoder().decode(bytes));
  // English names are better than none.
  const names = namesOf(await loadFile(namesFileOf(locale), decode).catch(() => NO_WORLD_NAMES));
  loaded.set(locale, names);
  return names;
}

export function loadWorldNames(locale = language.active): Promise<WorldNames> {
  const names = loading.get(locale) ?? load(locale);
  loading.set(locale, names);
  return names;
}

/** Suspends until the names in the player's language are there. */
export function useWorldNames(): WorldNames {
  const { active } = useSnapshot(language);
  return loaded.get(active) ?? use(loadWorldNames(active));
}

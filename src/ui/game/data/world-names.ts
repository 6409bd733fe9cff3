import { ownEntry } from "#engine/shared/records.ts";
import { NO_WORLD_NAMES, translate, type WorldNameTable } from "#engine/world/names.ts";
import { decodeJson } from "#net/decode-json.ts";
import type { Locale } from "#ui/shared/i18n/locales.ts";
import { perLocale, usePerLocale } from "#ui/shared/i18n/per-locale.ts";
import { loadFile } from "./data-file.ts";

export const namesFileOf = (locale: Locale) => `world-${locale}` as const;

const namesOf = (table: WorldNameTable) => ({
  name: (english: string) => translate(table, english),
  /** The English details of a node. For a node newer than our data, only its id. */
  nodeOf: (id: string) => ownEntry(table.nodes, id) ?? { node: id },
});

export type WorldNames = ReturnType<typeof namesOf>;

export const loadWorldNames = perLocale(async (locale) =>
  // If the translation fails to load, English is shown.
  namesOf(
    await loadFile(namesFileOf(locale), decodeJson<WorldNameTable>).catch(() => NO_WORLD_NAMES),
  ),
);

export const useWorldNames = () => usePerLocale(loadWorldNames);

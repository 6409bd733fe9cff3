/** Items that the game has and @wfcd/items does not yet. The package's own row always wins. */
import { fromSimplified } from "../chinese.ts";
import { type RawItem, readPackage, type Translations } from "./package.ts";
import { readTable } from "./tables.ts";

const table = readTable<{
  /** By the package's file. */
  items: Record<string, RawItem[]>;
  chinese: Record<string, NonNullable<Translations[string]>["zh"]>;
}>("newer-items");

const isIn = (rows: readonly RawItem[], { uniqueName }: RawItem) =>
  rows.some((row) => row.uniqueName === uniqueName);

/** A file of the package, followed by the newer items that it lacks. */
export function readItems<Item extends RawItem>(file: string, read = readPackage<Item[]>): Item[] {
  const rows = read(file);
  const newer = (table.items[file] ?? []) as Item[];
  return [...rows, ...newer.filter((item) => !isIn(rows, item))];
}

export function withNewerTranslations(translations: Translations): Translations {
  const newer = Object.entries(table.chinese).map(([uniqueName, zh]) => [
    uniqueName,
    { zh, tc: JSON.parse(fromSimplified(JSON.stringify(zh), "zh-TW")) },
  ]);
  return { ...Object.fromEntries(newer), ...translations };
}

/** The names of the rows still in use, and of those that the package has replaced. */
export function newerItemNames(read = readPackage<RawItem[]>) {
  const names = { used: [] as string[], replaced: [] as string[] };
  for (const [file, items] of Object.entries(table.items)) {
    const rows = read(file);
    for (const item of items) names[isIn(rows, item) ? "replaced" : "used"].push(item.name);
  }
  return names;
}

/** The world state's names in each language: the game's own for items, and WFCD's for the rest. */
import { Converter } from "opencc-js/t2cn";
import { nameKey } from "#engine/text.ts";
import type { WorldNameTable } from "#engine/world/names.ts";
import type { GameTables } from "../../src/server/feeds/game-tables.ts";
import { CHINESE_LOCALES, type ChineseLocale, fromSimplified } from "../chinese.ts";
import { readGameTables } from "./game-tables.ts";
import { chinaServerName } from "./names.ts";
import { plainName, type Translations } from "./package.ts";
import { readTable } from "./tables.ts";

type Pair = [english: string, translated: string];

/** WFCD's one Chinese mixes the two scripts. */
const simplify = Converter({ from: "t", to: "cn" });

const itemKey = (path: string) => path.toLowerCase().replace("/storeitems", "");
const planetOf = (node: string) => /\((.+)\)$/.exec(node)?.[1];

/** The texts at the same place in two tables of one shape. */
function pairUp(english: unknown, translated: unknown): Pair[] {
  if (typeof english === "string")
    return typeof translated === "string" ? [[english, translated]] : [];
  return Object.entries(Object(english)).flatMap(([key, value]) =>
    pairUp(value, Object(translated)[key]),
  );
}

/** A later pair wins, so the short tables come after the long list of items. */
function simplifiedPairs({ texts, ...english }: GameTables): Pair[] {
  const { texts: translatedTexts, ...chinese } = readGameTables("zh");
  // Of the descriptions, only Nightwave's are shown.
  const shown = Object.entries(texts).map(([path, text]) => [
    path,
    path.includes("/seasons/") ? text : { value: text?.value },
  ]);
  const planets = pairUp(english.nodes, chinese.nodes).flatMap(([node, translated]) =>
    pairUp(planetOf(node), planetOf(translated)),
  );
  return [
    ...pairUp(Object.fromEntries(shown), translatedTexts),
    // Railjack's nodes name a planet's Proxima, and come last in their table.
    ...planets.toReversed(),
    ...pairUp(english, chinese),
  ]
    .filter(([from, to]) => from !== to)
    .map(([from, to]) => [from, simplify(to).replace(/(?<=\S)\(/, " (")]);
}

function itemPairs(tables: GameTables, translations: Translations, locale: ChineseLocale): Pair[] {
  const byKey = new Map(
    Object.entries(translations).map(([path, entry]) => [itemKey(path), entry]),
  );
  return Object.entries(tables.texts).flatMap(([path, text]): Pair[] => {
    const name = byKey.get(itemKey(path))?.[locale === "zh-TW" ? "tc" : "zh"]?.name;
    // The game names a part or a blueprint after the whole item, and a relic without its grade.
    if (!text || !name || /\/(recipes|projections)\//.test(path)) return [];
    const usual = plainName(name);
    return [[text.value, locale === "zh-CY" ? chinaServerName(text.value, usual) : usual]];
  });
}

export function worldNameFiles(translations: Translations): Record<string, Uint8Array> {
  const tables = readGameTables();
  const ours = readTable<{ terms: Record<string, string> }>("world-terms").terms;
  const simplified = new Map([...simplifiedPairs(tables), ...Object.entries(ours)]);
  const nodes = Object.fromEntries(
    Object.entries(tables.nodes).map(([id, row]) => [
      id,
      { node: row?.value ?? id, type: row?.type, faction: row?.enemy },
    ]),
  );

  function termsOf(locale: ChineseLocale): WorldNameTable["terms"] {
    // Converted as one text, which is many times faster than one by one.
    const converted = fromSimplified([...simplified.values()].join("\0"), locale).split("\0");
    const pairs = [...simplified.keys()].map((english, index): Pair => [english, converted[index]]);
    return Object.fromEntries(
      [...pairs, ...itemPairs(tables, translations, locale)]
        .filter(([english, translated]) => nameKey(english) && english !== translated)
        .map(([english, translated]) => [nameKey(english), translated]),
    );
  }

  const encode = (terms: WorldNameTable["terms"]) =>
    Buffer.from(JSON.stringify({ nodes, terms } satisfies WorldNameTable));
  return Object.fromEntries([
    ["world-en", encode({})],
    ...CHINESE_LOCALES.map((locale) => [`world-${locale}`, encode(termsOf(locale))]),
  ]);
}

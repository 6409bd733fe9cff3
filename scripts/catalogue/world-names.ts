/** The world state's names in each language: the game's own for items, and WFCD's for the rest. */

import { Converter } from "opencc-js/t2cn";
import { leafOf } from "#engine/import/type-paths.ts";
import { nameKey } from "#engine/shared/text.ts";
import type { WorldNameTable } from "#engine/world/names.ts";
import type { GameTables } from "../../src/server/feeds/game-tables.ts";
import { CHINESE_LOCALES, type ChineseLocale, fromSimplified } from "../chinese.ts";
import { encodeJson } from "./encode.ts";
import { readGameTables } from "./game-tables.ts";
import { chinaServerName } from "./names.ts";
import { readItems } from "./newer-items.ts";
import { gameName, plainName, type RawItem, type Translations } from "./package.ts";
import { readTable } from "./tables.ts";

type Pair = [english: string, translated: string];

/** WFCD has one Chinese table, which mixes Simplified and Traditional. */
const simplify = Converter({ from: "t", to: "cn" });

const itemKey = (path: string) => path.toLowerCase().replace("/storeitems", "");
const planetOf = (node: string) => /\((.+)\)$/.exec(node)?.[1];

/** Pairs each text with the text at the same path in the translated table. */
function pairUp(english: unknown, translated: unknown): Pair[] {
  if (typeof english === "string")
    return typeof translated === "string" ? [[english, translated]] : [];
  return Object.entries(Object(english)).flatMap(([key, value]) =>
    pairUp(value, Object(translated)[key]),
  );
}

/** Items, bounties and acts. Of the descriptions, only Nightwave's are shown. */
function textPairs(english: GameTables, chinese: GameTables): Pair[] {
  const shown = Object.entries(english.texts).map(([path, text]) => [
    path,
    path.includes("/seasons/") ? text : { value: text?.value },
  ]);
  return pairUp(Object.fromEntries(shown), chinese.texts);
}

/** Nodes, planets, mission types, factions and the like. */
function placePairs({ texts: _, ...english }: GameTables, chinese: GameTables): Pair[] {
  const planets = pairUp(english.nodes, chinese.nodes).flatMap(([node, translated]) =>
    pairUp(planetOf(node), planetOf(translated)),
  );
  // Railjack's nodes come last in their table, and name a planet's Proxima.
  return [...planets.toReversed(), ...pairUp(english, chinese)];
}

const isTranslated = ([english, translated]: Pair) => english !== translated;

/** Converts the texts joined together, which is many times faster than one by one. */
function convert(pairs: Pair[], locale: ChineseLocale): Pair[] {
  const text = simplify(pairs.map(([, chinese]) => chinese).join("\t"));
  const converted = fromSimplified(text.replace(/(?<=\S)\(/g, " ("), locale).split("\t");
  if (converted.length !== pairs.length) throw new Error("A world name holds a tab");
  return pairs.map(([english], index) => [english, converted[index]]);
}

function translatedName(english: string, entry: Translations[string], locale: ChineseLocale) {
  const name = entry?.[locale === "zh-TW" ? "tc" : "zh"]?.name;
  return name && (locale === "zh-CY" ? chinaServerName(english, plainName(name)) : plainName(name));
}

function itemPairs(tables: GameTables, translations: Translations, locale: ChineseLocale): Pair[] {
  const byKey = new Map(
    Object.entries(translations).map(([path, entry]) => [itemKey(path), entry]),
  );
  return Object.entries(tables.texts).flatMap(([path, text]): Pair[] => {
    const name = text && translatedName(text.value, byKey.get(itemKey(path)), locale);
    // The game names a part or a blueprint after the whole item, and a relic without its grade.
    if (!text || !name || /\/(recipes|projections)\//.test(path)) return [];
    return [[text.value, name]];
  });
}

const GEAR = ["Warframes", "Primary", "Secondary", "Melee", "Arch-Gun", "Sentinels"];

/** What Varzia, Darvo, the Circuit and the 1999 calendar offer, and Baro's relics and music. */
function readWares(): RawItem[] {
  const isOnSale = ({ name, uniqueName }: RawItem) =>
    /Prime|Archon Shard|Adapter|Login Music/.test(name) || /(Vault|Baro).*Bronze$/.test(uniqueName);
  return [
    ...["Skins", "Sigils", "Misc", "Relics"].flatMap((file) => readItems(file).filter(isOnSale)),
    ...GEAR.flatMap((file) => readItems(file)),
  ];
}

const englishOf = ({ name }: RawItem) => gameName(name).replace(/ Intact$/, " Relic");

/** Where a feed has no name for an item it makes one from the end of its path, such as `Paladin Prime` for Oberon Prime. */
function warePairs(wares: RawItem[], translations: Translations, locale?: ChineseLocale): Pair[] {
  const pairs = wares.map((ware) => {
    const english = englishOf(ware);
    const name = locale && translatedName(english, translations[ware.uniqueName], locale);
    return { madeUp: leafOf(ware.uniqueName), english, name: name ?? english };
  });
  const real = new Set(pairs.map(({ english }) => nameKey(english)));
  return [
    ...pairs.flatMap(({ madeUp, name }): Pair[] =>
      real.has(nameKey(madeUp)) ? [] : [[madeUp, name]],
    ),
    ...pairs.map(({ english, name }): Pair => [english, name]),
  ];
}

export function worldNameFiles(translations: Translations): Record<string, Uint8Array> {
  const tables = readGameTables();
  const ours = readTable<{ terms: Record<string, string> }>("world-terms").terms;
  const chinese = readGameTables("zh");
  const texts = textPairs(tables, chinese).filter(isTranslated);
  const places = [...placePairs(tables, chinese).filter(isTranslated), ...Object.entries(ours)];
  const nodes = Object.fromEntries(
    Object.entries(tables.nodes).map(([id, row]) => [
      id,
      { node: row?.value ?? id, type: row?.type, faction: row?.enemy },
    ]),
  );

  const wares = readWares();

  // A later pair wins, so that a mission type is never taken for the mod of the same name.
  const pairsOf = (locale: ChineseLocale) => [
    ...convert(texts, locale),
    ...itemPairs(tables, translations, locale),
    ...warePairs(wares, translations, locale),
    ...convert(places, locale),
  ];

  function encode(pairs: Pair[]): Uint8Array {
    const terms = pairs
      .filter(isTranslated)
      .map(([english, translated]) => [nameKey(english), translated])
      .filter(([key]) => key);
    return encodeJson({ nodes, terms: Object.fromEntries(terms) } satisfies WorldNameTable);
  }
  // A made-up name must not stand for a place, a boss or a faction.
  const taken = new Set(places.map(([english]) => nameKey(english)));
  return Object.fromEntries([
    [
      "world-en",
      encode(warePairs(wares, translations).filter(([name]) => !taken.has(nameKey(name)))),
    ],
    ...CHINESE_LOCALES.map((locale) => [`world-${locale}`, encode(pairsOf(locale))]),
  ]);
}

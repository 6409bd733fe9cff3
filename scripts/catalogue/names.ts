/** One language's names: the game's own wherever it has them. For Chinese, data/terms.json has the rest. */

import type { CatalogueData } from "#engine/model/catalogue/catalogue.ts";
import type { TranslatedLanguage } from "#engine/model/catalogue/languages.ts";
import type { Names, Translated } from "#engine/model/catalogue/names.ts";
import { ownEntry } from "#engine/shared/records.ts";
import { CHINESE_LOCALES, type ChineseLocale, fromSimplified } from "../chinese.ts";
import { compileWords, readOwners } from "./abilities.ts";
import { pinyinOf, simplifiedCharacters, simplify } from "./chinese-search.ts";
import type { Sources } from "./compile.ts";
import { enemyNames } from "./enemies.ts";
import { extraLines, rewordedRanks } from "./mods.ts";
import { withNewerTranslations } from "./newer-items.ts";
import {
  gameName,
  plainName,
  type RawItem,
  type RawMod,
  readPackage,
  type Translations,
} from "./package.ts";
import { partRows } from "./parts.ts";
import { placeNames } from "./places.ts";
import { purposeTable } from "./purposes.ts";
import { shardRows } from "./roster.ts";
import { tables } from "./tables.ts";
import { cardText } from "./text/parse-card.ts";
import { displayText, maskNumbers } from "./text/parse-line.ts";
import { unitTable } from "./units.ts";

export const readTranslations = () => withNewerTranslations(readPackage<Translations>("i18n"));

export function chinaServerName(english: string, simplified: string): string {
  const { names } = tables.chinaServer;
  if (names[english]) return names[english];
  if (!english.endsWith(" Prime")) return simplified;
  return `圣装${names[english.replace(/ Prime$/, "")] ?? simplified.replace(/ ?Prime$/, "")}`;
}

/** Translates a set's bonus for 2, 3, … pieces by putting its numbers into our translation for one piece. */
function setTerms([one, ...more]: string[], translated: string): [string, string][] {
  const from = maskNumbers(one).numbers;
  return more.map((line) => {
    const to = maskNumbers(line).numbers;
    return [
      line,
      translated.replace(/\d+(\.\d+)?/g, (number) =>
        String(to[from.indexOf(Number(number))] ?? number),
      ),
    ];
  });
}

type Named = Pick<RawItem, "uniqueName" | "name">;

const PACKAGE_CODES: Record<string, string> = { "zh-CN": "zh", "zh-CY": "zh", "zh-TW": "tc" };
const SLASH_ICON = "<DT_SLASH_COLOR>";
const TORID_ADAPTER = "/Lotus/Types/Items/MiscItems/IncarnonAdapters/Primary/ToridIncarnonUnlocker";

/** What only our own tables translate. */
function chineseTerms(locale: ChineseLocale, catalogue: CatalogueData) {
  const terms = Object.fromEntries(
    Object.entries({ ...purposeTable.zhHans, ...tables.terms }).map(([english, simplified]) => [
      english,
      fromSimplified(simplified, locale),
    ]),
  );
  const sets = catalogue.roster.sets.flatMap(({ bonuses }) =>
    setTerms(bonuses, terms[bonuses[0]] ?? bonuses[0]),
  );
  return { ...terms, ...Object.fromEntries(sets) };
}

/** Some cards have an icon for the word Slash, which text cannot show. */
function withSlashSpelt(ranks: { stats: string[] }[], word: string) {
  const stem = word.slice(0, 4).toLowerCase();
  const spell = (line: string) =>
    line.replaceAll(SLASH_ICON, line.toLowerCase().includes(stem) ? "" : word);
  return ranks.map(({ stats }) => ({ stats: stats.map(spell) }));
}

export function compileNames(
  language: TranslatedLanguage,
  sources: Sources,
  catalogue: CatalogueData,
  translations: Translations,
): Names {
  const chinese = CHINESE_LOCALES.find((locale) => locale === language);
  const code = PACKAGE_CODES[language] ?? language;
  const terms = chinese ? chineseTerms(chinese, catalogue) : {};
  const ours = (english: string) => ownEntry(terms, english) ?? english;
  const entry = ({ uniqueName }: { uniqueName: string }, own = code) =>
    translations[uniqueName]?.[own];
  const usualName = (raw: Named, own = code) =>
    plainName(entry(raw, own)?.name ?? gameName(raw.name));
  const nameOf = (raw: Named) =>
    language === "zh-CY" ? chinaServerName(raw.name, usualName(raw)) : usualName(raw);

  function searched(name: string, raw?: Named): Translated {
    if (!chinese) return { name, initials: "", others: [] };
    const { initials, readings } = pinyinOf(name);
    const clients = raw ? ["zh", "tc"].map((own) => usualName(raw, own)) : [];
    return { name, initials, others: [...clients.filter((own) => own !== name), ...readings] };
  }

  // Buzz Kill's card is the bonus, the icon and the word.
  const slashCard = sources.mods.find(({ name }) => name === "Buzz Kill");
  const slash = slashCard && entry(slashCard)?.levelStats?.[0].stats[0].split(SLASH_ICON)[1];

  function ranksOf(raw: RawMod) {
    const ranks = rewordedRanks(raw) ? undefined : entry(raw)?.levelStats;
    const hasBareIcon = raw.levelStats?.[0].stats.some((line) => line.includes(`${SLASH_ICON} `));
    return ranks && slash && hasBareIcon && !chinese ? withSlashSpelt(ranks, slash) : ranks;
  }

  function modNames(raw: RawMod, index: number): [string, Names["mods"][string]] {
    const { key, text } = catalogue.mods[index];
    const extra = extraLines(raw, [entry(raw)?.description ?? []].flat().join(" "));
    const translated = cardText(
      ranksOf(raw) ?? text.map(() => ({ stats: [] })),
      extra,
      chinese ? ours("Slash") : "",
    );
    // Set bonuses come last, and the game's translations lack them.
    const lines = (rank: number) =>
      text[rank].lines.map(
        (english, line) => translated[rank]?.lines[line] ?? ours(displayText(english)),
      );
    return [
      key,
      { ...searched(nameOf(raw), raw), text: text.map((_, rank) => ({ lines: lines(rank) })) },
    ];
  }

  const shards = (locale: ChineseLocale) =>
    shardRows.map(({ key, colour, zhHans }) => {
      const text = zhHans.map((line) => ({ lines: [fromSimplified(line, locale)] }));
      return [key, { ...searched(ours(`${colour} Archon Shard`)), text }];
    });

  const items = [...sources.weapons, ...sources.units].map(({ raw }) => raw);
  const abilityNames = sources.units.flatMap(({ raw }) =>
    (raw.abilities ?? []).map(({ uniqueName, name }) => [
      name,
      entry(raw)?.abilities?.find(({ abilityUniqueName }) => abilityUniqueName === uniqueName)
        ?.abilityName,
    ]),
  );
  const gameTerms = new Map<string | undefined, string | undefined>([
    ...sources.mods.map((raw) => [gameName(raw.name), nameOf(raw)] as const),
    ...(abilityNames as [string, string | undefined][]),
  ]);
  // The Helminth is no unit, and a Prime may be newer than the translations.
  const abilityTerms = chinese ? compileWords(chinese, readOwners(), translations).terms : {};
  const torid = items.find(({ name }) => name === "Torid");
  // The game names no Incarnon but in its adapters.
  const genesis =
    torid && entry({ uniqueName: TORID_ADAPTER })?.name?.replace(usualName(torid), "");

  return {
    mods: Object.fromEntries([...sources.mods.map(modNames), ...(chinese ? shards(chinese) : [])]),
    items: Object.fromEntries(
      [
        ...items.map((raw) => [gameName(raw.name), raw] as const),
        ...[...partRows, ...Object.values(unitTable.moa).flat()].map(
          (row) => [row.name, row] as const,
        ),
      ].map(([english, raw]) => {
        const name = nameOf(raw);
        const alias = name === usualName(raw) ? "" : usualName(raw);
        return [english, { ...searched(name, raw), alias }];
      }),
    ),
    terms: { ...(genesis && { "Incarnon Genesis": genesis.trim() }), ...terms },
    enemies: chinese ? enemyNames(chinese) : {},
    buffs: Object.fromEntries(
      [...catalogue.buffs, ...catalogue.loadoutEffects.rows.filter(({ name }) => name)].map(
        ({ name }) => [
          name,
          plainName(gameTerms.get(name) ?? ownEntry(terms, name) ?? abilityTerms[name] ?? name),
        ],
      ),
    ),
    places: placeNames(code, translations, (text) =>
      chinese ? fromSimplified(simplify(text), chinese) : text,
    ),
    simplified: chinese ? simplifiedCharacters(translations) : {},
  };
}

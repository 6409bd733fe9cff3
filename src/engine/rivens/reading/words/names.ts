/** A riven's name spells its buffs: Prefix + suffix, or Prefix-prefix + suffix. */

import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { ANYWHERE, align, type Match } from "./align.ts";
import type { Lexicon } from "./lexicon.ts";

export interface Name extends Match {
  /** In Latin letters. */
  text: string;
  /** For each syllable, the stats that have it. */
  buffs: RivenStat[][];
}

type Place = "prefix" | "suffix";

const syllablesOf = (stat: RivenStat, place: Place) =>
  [stat[place], stat.otherSyllables[place === "prefix" ? 0 : 1]].filter(Boolean);

const placeOf = (index: number, { length }: unknown[]): Place =>
  index === length - 1 ? "suffix" : "prefix";

/** Latin letters first, then each client's replacements for them. */
const scriptsOf = ({ words }: Lexicon): Record<string, string>[] => [
  {},
  ...Object.values(words.languages).flatMap(({ syllables }) => (syllables ? [syllables] : [])),
];

/** Each syllable as any client prints it, with its Latin form, the longest first. */
function spellings(lexicon: Lexicon, place: Place): [printed: string, latin: string][] {
  const latins = lexicon.rivens.stats.flatMap((stat) => syllablesOf(stat, place));
  const printed = scriptsOf(lexicon).flatMap((script) =>
    latins.map((latin): [string, string] => [script[latin] ?? latin, latin]),
  );
  return [...new Map(printed)].sort(([a], [b]) => b.length - a.length);
}

function makeSpeller(lexicon: Lexicon) {
  const [prefixes, suffixes] = [spellings(lexicon, "prefix"), spellings(lexicon, "suffix")];
  const anyOf = (syllables: typeof prefixes) =>
    syllables
      .map(([printed]) => printed)
      .join("|")
      .replace(/[il]/g, "[il1]")
      .replace(/o/g, "[o0]")
      .replace(/\p{Script=Han}(?=\p{Script=Han})/gu, "$&\\s?");
  const latinOf = (syllables: typeof prefixes) =>
    new Map(syllables.map(([printed, latin]) => [lexicon.fold(printed), latin]));
  const prefix = anyOf(prefixes);
  return {
    pattern: `(${prefix})(?:[-·\\s]{0,3}(${prefix}))?(?:[-·.]\\s?|\\s(?=\\p{Script=Han}))?(${anyOf(suffixes)})(?![\\p{Script=Latin}\\p{Script=Cyrillic}])`,
    prefix: latinOf(prefixes),
    suffix: latinOf(suffixes),
  };
}

const spellers = new WeakMap<Lexicon, ReturnType<typeof makeSpeller>>();

export interface SpeltName {
  at: number;
  end: number;
  syllables: string[];
}

/** Longer than any weapon's name. */
const AROUND = 32;

/** Whether a word that spells a riven name is really part of a weapon's name, as in Scindo and Arca Scisco. */
function isInWeapon({ weapons, fold }: Lexicon, text: string, at: number, word: string): boolean {
  if (/[-·]/.test(word)) return false;
  const own = fold(word);
  const before = fold(text.slice(Math.max(0, at - AROUND), at));
  const after = fold(text.slice(at, at + AROUND));
  return weapons.some(({ text: name }) => {
    const start = name.lastIndexOf(own);
    return (
      start >= 0 && before.endsWith(name.slice(0, start)) && after.startsWith(name.slice(start))
    );
  });
}

/** The names that a text spells without a mistake. */
export function findNames(lexicon: Lexicon, text: string): SpeltName[] {
  const speller = spellers.get(lexicon) ?? makeSpeller(lexicon);
  spellers.set(lexicon, speller);
  const search = new RegExp(speller.pattern, "giu");
  const names: SpeltName[] = [];
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const [whole, ...read] = match;
    const [firstWord] = whole.split(/\s/);
    if (isInWeapon(lexicon, text, match.index, firstWord)) {
      search.lastIndex = match.index + firstWord.length;
      continue;
    }
    const syllables = read
      .filter(Boolean)
      .map((one, index, all) => speller[placeOf(index, all)].get(lexicon.fold(one)) ?? one);
    names.push({ at: match.index, end: search.lastIndex, syllables });
  }
  return names;
}

/** Every name that two or three of these stats would make. */
function namesOfStats(stats: RivenStat[]): string[][] {
  const others = (...taken: RivenStat[]) => stats.filter((stat) => !taken.includes(stat));
  return stats
    .flatMap((first) =>
      others(first).flatMap((second) => [
        [first, second],
        ...others(first, second).map((third) => [first, second, third]),
      ]),
    )
    .map((order) => order.map((stat, index) => stat[placeOf(index, order)]));
}

/** Finds the riven's name in a folded title: an exact spelling, or the closest name that the card's stats can make. */
export function readName(
  lexicon: Lexicon,
  title: string,
  spelt: string[][],
  stats: RivenStat[],
): Name | undefined {
  const { rivens, fold } = lexicon;
  const made = namesOfStats([...new Set(stats)].filter(({ canBeBuff }) => canBeBuff).slice(0, 4));
  const matches = [...spelt, ...made].flatMap((syllables) =>
    scriptsOf(lexicon).map((script) => ({
      syllables,
      ...align(fold(syllables.map((latin) => script[latin] ?? latin).join("")), title, ANYWHERE),
    })),
  );
  const best = bestOf(
    matches.filter(({ share, score }) => share === 1 || (share >= 0.5 && score >= 4)),
    ({ score }) => score,
  );
  if (!best) return undefined;
  const { syllables, ...match } = best;
  const text = syllables.slice(0, -1).join("-") + syllables.at(-1);
  return {
    ...match,
    text: text[0].toUpperCase() + text.slice(1),
    buffs: syllables.map((syllable, index) =>
      rivens.stats.filter((stat) =>
        syllablesOf(stat, placeOf(index, syllables)).includes(syllable),
      ),
    ),
  };
}

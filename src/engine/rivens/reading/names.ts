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

/** Each syllable in Latin letters and as the mainland client prints it, folded, the longest first. */
function spellings({ rivens, words, fold }: Lexicon, place: Place): Map<string, string> {
  const pairs = rivens.stats
    .flatMap((stat) => syllablesOf(stat, place))
    .flatMap((latin) =>
      [latin, words.syllables[latin] ?? latin].map((text) => [fold(text), latin]),
    );
  return new Map(pairs.sort(([a], [b]) => b.length - a.length) as [string, string][]);
}

export interface SpeltName {
  at: number;
  end: number;
  syllables: string[];
}

/** Whether a word that spells a riven name is really the end of a weapon's name, as in Scindo and Panthera. */
function endsWeapon({ weapons, fold }: Lexicon, before: string, word: string): boolean {
  const [own, upTo] = [fold(word), fold(before.slice(-24) + word)];
  return (
    !/[-·]/.test(word) && weapons.some(({ text }) => text.endsWith(own) && upTo.endsWith(text))
  );
}

/** The names that a text spells without a mistake. */
export function findNames(lexicon: Lexicon, text: string): SpeltName[] {
  const [prefixes, suffixes] = [spellings(lexicon, "prefix"), spellings(lexicon, "suffix")];
  const anyOf = (syllables: Map<string, string>) =>
    [...syllables.keys()]
      .join("|")
      .replace(/i/g, "[il1]")
      .replace(/o/g, "[o0]")
      .replace(/\p{Script=Han}(?=\p{Script=Han})/gu, "$&\\s?");
  const prefix = anyOf(prefixes);
  const pattern = `(${prefix})(?:[-·\\s]{0,3}(${prefix}))?(?:[-·.]\\s?|\\s(?=\\p{Script=Han}))?(${anyOf(suffixes)})(?![a-z])`;
  const search = new RegExp(pattern, "giu");
  const names: SpeltName[] = [];
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const [whole, ...read] = match;
    const [firstWord] = whole.split(/\s/);
    if (endsWeapon(lexicon, text.slice(0, match.index), firstWord)) {
      search.lastIndex = match.index + firstWord.length;
      continue;
    }
    const syllables = read
      .filter(Boolean)
      .map(
        (one, index, all) =>
          (placeOf(index, all) === "prefix" ? prefixes : suffixes).get(lexicon.fold(one)) ?? one,
      );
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
  { rivens, words, fold }: Lexicon,
  title: string,
  spelt: string[][],
  stats: RivenStat[],
): Name | undefined {
  const made = namesOfStats([...new Set(stats)].filter(({ canBeBuff }) => canBeBuff).slice(0, 4));
  const matches = [...made, ...spelt].flatMap((syllables) =>
    [syllables, syllables.map((latin) => words.syllables[latin] ?? latin)].map((printed) => ({
      syllables,
      ...align(fold(printed.join("")), title, ANYWHERE),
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

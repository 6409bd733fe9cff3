/** Finds items by what a player types. docs/search.md has the order of the matches. */
import { MAX_NAME_LENGTH } from "#engine/shared/text.ts";
import { closeness, EXACT, isShortFor, NO_MATCH, typedOf } from "./closeness.ts";
import { isUnspaced, type Simplified, wordsOf } from "./fold.ts";
import type { Indexed, Searchable } from "./indexing.ts";
import { type Span, spansIn } from "./spans.ts";
import { guessesFor } from "./typos.ts";

const MOST_READINGS = 9;
const MOST_WORDS = 8;

export interface Match<Item> {
  item: Item;
  /** Worked out when it is read, since only the rows on screen need it. */
  readonly spans: Record<"name" | "alias" | "tags", readonly Span[]>;
}

interface Hit<Item> {
  item: Item;
  closeness: number;
  /** As they were understood, the longest first. */
  words: readonly string[];
}

/** `usageOf` breaks ties: the more an item is used, the earlier it comes. */
export function createMatcher<Item extends Searchable>(
  entries: readonly Indexed<Item>[],
  simplified: Simplified,
  usageOf: (item: Item) => number,
): (text: string) => Match<Item>[] {
  let vocabulary: string[] | undefined;

  function hitsOf(reading: readonly string[]): Hit<Item>[] {
    const typed = typedOf(reading);
    const hits: Hit<Item>[] = [];
    for (const entry of entries) {
      const own = closeness(entry, typed);
      if (own !== NO_MATCH) hits.push({ item: entry.item, closeness: own, words: typed.words });
    }
    return hits;
  }

  /** Chinese is shortened by leaving characters out, and its words are typed with no space between. */
  function byCharacters(words: readonly string[]): Hit<Item>[] {
    const characters = words.flatMap((word) => (isUnspaced(word) ? [...word] : word));
    return characters.length > words.length ? hitsOf(characters) : [];
  }

  function byShortForm(words: readonly string[]): Hit<Item>[] {
    const text = words.join("");
    return entries
      .filter(({ names }) => names.some((name) => name.isShown && isShortFor(text, name.words)))
      .map(({ item }) => ({ item, closeness: EXACT, words }));
  }

  function byGuesses(words: readonly string[]): Hit<Item>[] {
    vocabulary ??= [
      ...new Set(
        entries.flatMap(({ names }) => names.flatMap(({ words, joined }) => [...words, joined])),
      ),
    ];
    const known = vocabulary;
    const readings = words.reduce<string[][]>(
      (starts, word) => {
        const isKnown = known.some((own) => own.startsWith(word));
        const choices = isKnown ? [word] : [...guessesFor(word, known), word];
        return starts
          .flatMap((start) => choices.map((choice) => [...start, choice]))
          .slice(0, MOST_READINGS);
      },
      [[]],
    );
    const found = readings.map(hitsOf).filter(({ length }) => length > 0);
    // All that a likelier guess finds comes before what the next one does.
    return found.flatMap((hits, place) =>
      hits.map((hit) => ({ ...hit, closeness: hit.closeness + 100 * place })),
    );
  }

  /** A whole name with a word too many, such as `best torid`. */
  const byAllButOne = (words: readonly string[]) =>
    words
      .flatMap((_, place) => (words.length > 1 ? hitsOf(words.toSpliced(place, 1)) : []))
      .filter((hit) => hit.closeness < EXACT + 1);

  function asMatch({ item, words }: Hit<Item>): Match<Item> {
    return {
      item,
      get spans() {
        const inText = (text: string) => spansIn(text, words, simplified);
        return { name: inText(item.name), alias: inText(item.alias), tags: inText(item.tags) };
      },
    };
  }

  return (text) => {
    const words = wordsOf(text.slice(0, MAX_NAME_LENGTH), simplified).slice(0, MOST_WORDS);
    if (words.length === 0) return [];
    // A looser reading is tried only if the stricter ones find nothing, so no guess follows a good match.
    for (const find of [hitsOf, byCharacters, byShortForm, byGuesses, byAllButOne]) {
      const ranked = find(words)
        .map((hit) => ({ hit, usage: usageOf(hit.item) }))
        .sort(
          (a, b) =>
            a.hit.closeness - b.hit.closeness ||
            b.usage - a.usage ||
            a.hit.item.name.length - b.hit.item.name.length,
        );
      const seen = new Set<Item>();
      const once = ranked.filter(({ hit }) => !seen.has(hit.item) && seen.add(hit.item));
      if (once.length > 0) return once.map(({ hit }) => asMatch(hit));
    }
    return [];
  };
}

import Fuse, { type FuseResult } from "fuse.js";
import { cleanText } from "#engine/shared/text.ts";

const THRESHOLD = 0.4;
export const MAX_PATTERN_LENGTH = 32;
/** The worst value of `closeness`: no name contains the text as it was typed. */
const NOT_AS_TYPED = 4;

export interface Searchable {
  name: string;
  /** Its other names: the English one, or the global server's. */
  alias: string;
  /** Pinyin initials, or the initials of an English name. */
  initials: string;
  tags: string;
}

/** From the first character to just past the last. */
export type Span = readonly [number, number];

export interface Match<Item> {
  item: Item;
  spans: Record<"name" | "alias" | "tags", readonly Span[]>;
}

export function searchable(
  english: string,
  translated: { name: string; initials: string; alias?: string } | undefined,
  tags = "",
): Searchable {
  const name = translated?.name ?? english;
  const aliases = new Set([english, translated?.alias].filter((alias) => alias && alias !== name));
  const initials = translated?.initials ?? (english.match(/\b\w/g) ?? []).join("");
  return { name, alias: [...aliases].join(" · "), initials, tags };
}

function spansIn(
  text: string,
  key: string,
  pattern: string,
  { matches = [] }: FuseResult<unknown>,
): Span[] {
  const start = text.toLowerCase().indexOf(pattern);
  if (start >= 0) return [[start, start + pattern.length]];
  // Fuse also reports matches of single letters, which are not worth highlighting.
  const indices = matches.find((match) => match.key === key)?.indices ?? [];
  return indices.filter(([first, last]) => last > first).map(([first, last]) => [first, last + 1]);
}

/** The words as typed, and then with a last `p` read as Prime: `soma p`, `somap`. */
function readingsOf(pattern: string): string[][] {
  const readings = pattern.length > 2 ? [pattern, pattern.replace(/ ?p$/, " prime")] : [pattern];
  return [...new Set(readings)].map((reading) => reading.split(" ").filter(Boolean));
}

/** Where a word of `text` starts with `word`. Chinese has no spaces, so there any place will do. */
function wordStart(text: string, word: string): number {
  const lower = text.toLowerCase();
  let start = lower.indexOf(word);
  while (start > 0 && /^[a-z]{2}/.test(lower.slice(start - 1)))
    start = lower.indexOf(word, start + 1);
  return start;
}

/** Each word of the text is marked once at most, so that `prime p` needs two. */
function wordSpans(text: string, words: readonly string[]): Span[] {
  const spans: Span[] = [];
  let rest = text;
  for (const word of words.toSorted((a, b) => b.length - a.length)) {
    const start = wordStart(rest, word);
    if (start < 0) continue;
    spans.push([start, start + word.length]);
    rest = rest.slice(0, start) + "_".repeat(word.length) + rest.slice(start + word.length);
  }
  return spans.sort(([a], [b]) => a - b);
}

/** The items that have every word in one of their names, in any order; the shortest name first. */
function matchWords<Item extends Searchable>(
  items: readonly Item[],
  pattern: string,
): Match<Item>[] {
  const readings = readingsOf(pattern).filter((words) => words.length > 1);
  return items
    .flatMap((item) => {
      for (const words of readings) {
        const [name, alias] = [item.name, item.alias].map((text) => wordSpans(text, words));
        if (Math.max(name.length, alias.length) === words.length)
          return { item, spans: { name, alias, tags: [] } };
      }
      return [];
    })
    .sort((a, b) => a.item.name.length - b.item.name.length);
}

/** Fuse weighs every field, but a player expects the name they typed to come first. */
function closeness({ name, alias, initials }: Searchable, pattern: string): number {
  const names = [name, ...alias.split(" · ")].map((text) => text.toLowerCase());
  if (names.includes(pattern)) return 0;
  if (names.some((text) => text.startsWith(pattern))) return 1;
  if (initials.toLowerCase().startsWith(pattern)) return 2;
  return names.some((text) => text.includes(pattern)) ? 3 : NOT_AS_TYPED;
}

export function createMatcher<Item extends Searchable>(
  items: readonly Item[],
): (text: string) => Match<Item>[] {
  const fuse = new Fuse(items, {
    threshold: THRESHOLD,
    includeMatches: true,
    keys: [
      { name: "name", weight: 4 },
      { name: "alias", weight: 3 },
      { name: "initials", weight: 2 },
      "tags",
    ],
  });
  return (text) => {
    const pattern = cleanText(text).slice(0, MAX_PATTERN_LENGTH).toLowerCase();
    if (!pattern) return [];
    const fuzzy = fuse.search(pattern).map((result) => {
      const spans = (key: "name" | "alias" | "tags") =>
        spansIn(result.item[key], key, pattern, result);
      const match = {
        item: result.item,
        spans: { name: spans("name"), alias: spans("alias"), tags: spans("tags") },
      };
      return { match, closeness: closeness(result.item, pattern) };
    });
    const byWords = matchWords(items, pattern).map((match) => ({ match, closeness: NOT_AS_TYPED }));
    // The sort is stable, so whole words come before Fuse's guesses.
    const ranked = [...byWords, ...fuzzy].sort((a, b) => a.closeness - b.closeness);
    const best = new Map<Item, Match<Item>>();
    for (const { match } of ranked) if (!best.has(match.item)) best.set(match.item, match);
    return [...best.values()];
  };
}

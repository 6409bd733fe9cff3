import { readOpened } from "#db/local/opened.ts";
import type { Translated } from "#engine/model/catalogue/names.ts";
import { indexed, type Searchable } from "#engine/search/indexing.ts";
import { createMatcher, type Match } from "#engine/search/matcher.ts";
import type { GameNames } from "../data/names.ts";
import { nicknamesOf } from "./nicknames.ts";

export interface Findable extends Searchable {
  /** What `noteOpened` calls it. */
  key?: string;
  /** How much the community uses it, from 0 to 1. */
  popularity?: number;
}

export function searchable(
  english: string,
  translated: Partial<Translated & { alias: string }> = {},
  tags = "",
): Searchable {
  const { name = english, initials, others = [] } = translated;
  const aliases = new Set([english, translated.alias].filter((alias) => alias && alias !== name));
  return {
    name,
    alias: [...aliases].join(" · "),
    others: [...others, ...nicknamesOf(english)],
    initials,
    tags,
  };
}

/** What this player opened comes first, the latest leading. Then what they keep, and then what the community uses. */
export function usageBy(opened: readonly string[], kept: ReadonlySet<string> = new Set()) {
  const recency = new Map(opened.map((key, place) => [key, opened.length - place]));
  return ({ key = "", popularity = 0 }: Findable) =>
    4 * (recency.get(key) ?? 0) + 2 * Number(kept.has(key)) + popularity;
}

/** A picker's search. It reads the items at the first word typed, since most pickers close without one. */
export function matcherOf<Item extends Findable>(
  items: readonly Item[],
  { simplified }: GameNames,
  usageOf: (item: Item) => number = usageBy(readOpened()),
): (text: string) => Match<Item>[] {
  let match: ((text: string) => Match<Item>[]) | undefined;
  return (text) => {
    if (!text.trim()) return [];
    match ??= createMatcher(
      items.map((item) => indexed(item, simplified)),
      simplified,
      usageOf,
    );
    return match(text);
  };
}

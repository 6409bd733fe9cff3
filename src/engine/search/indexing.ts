import { leadingConsonants, pinyinInitials, type Simplified, wordsOf } from "./fold.ts";

export interface Searchable {
  name: string;
  /** Other names that are shown beside it, such as the English one, with " · " between them. */
  alias: string;
  /** Other names that are not shown: its pinyin, or what players call it. */
  others?: readonly string[];
  /** Pinyin initials, where the game's data has them. */
  initials?: string;
  /** What is shown under the name. */
  tags: string;
  /** Like `tags`, and not shown. */
  keywords?: string;
}

export interface Name {
  words: string[];
  /** Without spaces, so that `somaprime` finds it. */
  joined: string;
  isShown: boolean;
}

export interface Indexed<Item> {
  item: Item;
  names: Name[];
  initials: string[];
  /** The words of its tags and keywords, each after a space. */
  tags: string;
  /** All of the above. An item that lacks a typed word here needs no closer look. */
  whole: string;
}

export function indexed<Item extends Searchable>(
  item: Item,
  simplified: Simplified,
): Indexed<Item> {
  const shown = [item.name, ...item.alias.split(" · ")];
  const names = [...shown, ...(item.others ?? [])]
    .map((text, place) => {
      const words = wordsOf(text, simplified);
      return { words, joined: words.join(""), isShown: place < shown.length };
    })
    .filter(({ joined }) => joined);
  const initials = [
    item.initials || pinyinInitials(item.name),
    leadingConsonants(item.name),
    ...names.map(({ words, isShown }) => (isShown ? words.map(([first]) => first).join("") : "")),
  ].filter(({ length }) => length > 1);
  const tags = ` ${wordsOf(`${item.tags} ${item.keywords ?? ""}`, simplified).join(" ")}`;
  const whole = [...names.map(({ joined }) => joined), ...initials, tags].join(" ");
  return { item, names, initials, tags, whole };
}

/** How well some typed words fit one item. Less is better. */
import { isUnspaced } from "./fold.ts";
import type { Indexed, Name } from "./indexing.ts";

export const EXACT = 0;
const WHOLE_WORDS = 1;
const PREFIX = 2;
const WORD_PREFIXES = 3;
const INSIDE = 4;
/** Added where some of the words are in the item's tags and not in its name. */
const WITH_TAGS = 5;
const TAGS_ALONE = 10;
export const NO_MATCH = Number.POSITIVE_INFINITY;

/** A name that the player cannot see comes after one that they can. */
const UNSEEN = 0.5;
/** Fewer letters turn up inside too many words: `lex` in Reflex. */
const LEAST_INSIDE = 4;

const isTelling = (word: string) => word.length > 2 || isUnspaced(word);

type Fits = (own: string, typed: string) => boolean;

const isSame: Fits = (own, typed) => own === typed;
const isStart: Fits = (own, typed) => own.startsWith(typed);
const isInside: Fits = (own, typed) =>
  own.startsWith(typed) || (typed.length >= LEAST_INSIDE && own.includes(typed));

/** Each typed word takes a word of its own, so that `prime p` needs two. The longest choose first. */
function hasEach({ words }: Name, typed: readonly string[], fits: Fits): boolean {
  const free = [...words];
  return typed.every((word) => {
    if (fits !== isSame && isUnspaced(word)) return words.some((own) => own.includes(word));
    const place = free.findIndex((own) => fits(own, word));
    return place >= 0 && free.splice(place, 1);
  });
}

export interface Typed {
  /** The longest first. */
  words: string[];
  /** In the order typed. */
  joined: string;
}

export const typedOf = (words: readonly string[]): Typed => ({
  words: words.toSorted((a, b) => b.length - a.length),
  joined: words.join(""),
});

function ofName(name: Name, { words, joined }: Typed): number {
  if (name.joined === joined) return EXACT;
  if (hasEach(name, words, isSame)) {
    if (words.length === name.words.length) return EXACT;
    // One letter is the start of a word, even where it is also a word.
    if (joined.length > 1) return WHOLE_WORDS;
  }
  const isPrefix = name.joined.startsWith(joined);
  if (isPrefix && (words.length === 1 || name.words.length === 1)) return PREFIX;
  if (hasEach(name, words, isStart)) return isPrefix ? PREFIX : WORD_PREFIXES;
  // Its spaces are elsewhere: `pri mer` starts Prime Resurgence, but means Primary Merciless.
  return isPrefix || hasEach(name, words, isInside) ? INSIDE : NO_MATCH;
}

function ofNames({ names, initials }: Indexed<unknown>, typed: Typed): number {
  const byName = names.map((name) => ofName(name, typed) + (name.isShown ? 0 : UNSEEN));
  if (initials.includes(typed.joined)) return Math.min(PREFIX, ...byName);
  const isStarted = typed.words.length === 1 && initials.some((own) => isStart(own, typed.joined));
  return Math.min(isStarted ? INSIDE : NO_MATCH, ...byName);
}

export function closeness(entry: Indexed<unknown>, typed: Typed): number {
  const { words } = typed;
  if (!words.every((word) => entry.whole.includes(word))) return NO_MATCH;
  const byName = ofNames(entry, typed);
  if (byName !== NO_MATCH) return byName;

  // The `p` of `lex p` is no Pistol.
  const isTag = (word: string) =>
    isTelling(word) && entry.tags.includes(isUnspaced(word) ? word : ` ${word}`);
  const isNamed = (word: string) => ofNames(entry, typedOf([word])) !== NO_MATCH;
  const [tagged, rest] = [words.filter(isTag), words.filter((word) => !isTag(word))];
  if (!rest.every(isNamed)) return NO_MATCH;
  const named = [...rest, ...tagged.filter(isNamed)];
  if (named.length === 0) return TAGS_ALONE;
  const byPart = ofNames(entry, typedOf(named));
  if (byPart !== NO_MATCH) return WITH_TAGS + byPart;
  // Two of its names may have one word each, as in `cetus night`.
  return words.every(isTelling) ? WITH_TAGS + INSIDE : NO_MATCH;
}

/** `pflow` or `galvcham`: the starts of a name's words, run together. */
export function isShortFor(text: string, [first, ...rest]: readonly string[]): boolean {
  if (!text || !first) return !text;
  for (let length = 1; length <= text.length && first[length - 1] === text[length - 1]; length++)
    if (isShortFor(text.slice(length), rest)) return true;
  return false;
}

/** Hands what the grammar of trade text found to the card reader. */
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import { printsNegative } from "../../card/riven.ts";
import type { CardText } from "../printed/card.ts";
import { printedTerms, typedTerms } from "../printed/card-terms.ts";
import type { NumberToken } from "../printed/printed-values.ts";
import type { StatLine } from "../printed/stat-lines.ts";
import type { Listing } from "../trade/listings.ts";
import type { TypedStat } from "../trade/stats.ts";
import { weightOf } from "../words/align.ts";
import { type LabelMatch, matchLabels } from "../words/labels.ts";
import type { Lexicon } from "../words/lexicon.ts";

function labelsOf(lexicon: Lexicon, { stats, label, words }: TypedStat): LabelMatch[] {
  const exact = (stat: RivenStat, score: number) => ({ stat, score, share: 1, isExact: true });
  if (!words) return stats.map((stat) => exact(stat, 0));
  const around = { before: "", after: words, next: "", previous: "", isLabelFirst: false };
  const near = matchLabels(lexicon, around, []).filter(({ stat }) => !stats.includes(stat));
  // A label that is there in full loses only to a longer one that the other words complete.
  const own = weightOf(lexicon.fold(label));
  return [...stats.map((stat) => exact(stat, own)), ...near].sort((a, b) => b.score - a.score);
}

function numberOf({ at, end, sign, value = "" }: TypedStat, stat: RivenStat): NumberToken {
  const curse = printsNegative(stat, true) ? "-" : "+";
  return {
    at,
    end,
    sign: sign === "curse" ? curse : (sign ?? ""),
    digits: value.replace(/\D+$/, ""),
    isPercent: value.endsWith("%"),
    isMended: false,
  };
}

function lineOf(lexicon: Lexicon, text: string, typed: TypedStat): StatLine {
  const labels = labelsOf(lexicon, typed);
  return {
    at: typed.at,
    row: 0,
    text: text.slice(typed.at, typed.end).slice(0, 80),
    number: numberOf(typed, labels[0].stat),
    isLocked: typed.isLocked,
    isTyped: true,
    below: [],
    labels,
    languages: [],
  };
}

/** Tells a riven that cannot be read from another item, such as `[Soma Prime Barrel]`, and from a remark. */
export function mayBeRiven(
  { rivens, fold }: Lexicon,
  text: string,
  { title, stats }: Listing,
): boolean {
  if (title?.name || stats.length >= 2 || stats.some(({ value }) => value && title)) return true;
  if (!title) return false;
  const weapon = title.weapon.findLast(({ kind }) => kind === "weapon");
  const rest = text.slice(weapon?.end ?? title.at, title.end);
  const prefixes = rivens.stats.flatMap(({ prefix }) => prefix || []);
  const hasPrefix = rest
    .split(" ")
    .some((word) => prefixes.some((own) => fold(word).startsWith(fold(own))));
  const clues = [weapon !== undefined, hasPrefix, title.isLink && /\p{L}-\p{L}/u.test(rest)];
  return clues.filter(Boolean).length >= 2;
}

export function cardOfListing(lexicon: Lexicon, text: string, listing: Listing): CardText {
  const { title, stats, terms, tokens, isPriceStated } = listing;
  const footer = tokens.find(({ kind }) => kind === "mastery");
  // A card's own text, joined into one row, ends in its footer and has no price.
  const isCard =
    footer &&
    !title?.isLink &&
    !isPriceStated &&
    stats.length > 0 &&
    stats.every(
      ({ isPrinted, label, value, at }) => (isPrinted || !label) && value && at < footer.at,
    );
  const own = text.slice(title?.at ?? listing.at, listing.end);
  const weapon = title?.weapon ?? [];
  return {
    text: own,
    head: title ? text.slice(title.at, title.end) : text.slice(listing.at, stats[0]?.at),
    weapon: weapon.length > 0 ? text.slice(weapon[0].at, weapon[weapon.length - 1].end) : undefined,
    lines: stats.map((typed) => lineOf(lexicon, text, typed)),
    foot: "",
    terms: isCard
      ? printedTerms(lexicon, own, text.slice(footer.at, listing.end))
      : typedTerms(terms),
  };
}

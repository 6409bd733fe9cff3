/** Sorts a pasted text into listings, for the grammar, and cards printed a stat to a row, for the reader that repairs OCR. */

import { isLaidOutAsCard, type Listing, parseListings } from "../trade/listings.ts";
import { tokensOf } from "../trade/tokens.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { findNames } from "../words/names.ts";

export type Section = { listing: Listing } | { printed: string };

/** Anything less may be a piece of a card: its title, a neighbour's, or the artwork read as letters. */
const standsAlone = ({ title, stats, terms, tokens }: Listing) =>
  title?.isLink ||
  title?.isVeiled ||
  (title
    ? stats.length >= 2
    : stats.filter(({ value }) => value).length >= 2 &&
      tokens.some(({ kind }) => kind === "offer")) ||
  (title?.name !== undefined && terms.price !== undefined && terms.price > 18);

export function sectionsOf(lexicon: Lexicon, text: string): Section[] {
  const listings = parseListings(
    text,
    tokensOf(lexicon.phrasebook, text, findNames(lexicon, text)),
  );
  const runs: Listing[][] = [];
  const isOpen = (listing: Listing) => isLaidOutAsCard(listing) || !standsAlone(listing);
  for (const [index, listing] of listings.entries())
    if (index > 0 && isOpen(listing) && isOpen(listings[index - 1]))
      runs[runs.length - 1].push(listing);
    else runs.push([listing]);
  return runs.flatMap((run): Section[] =>
    run.some(isLaidOutAsCard)
      ? [{ printed: text.slice(run[0].at, run[run.length - 1].end) }]
      : run.map((listing) => ({ listing })),
  );
}

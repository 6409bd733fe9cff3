/** A card on the analyser's page. */

import { newId } from "#db/ids.ts";
import { MAX_ASKING, type RivenRemarks } from "#db/player/rivens.ts";
import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { type Draft, draftLines, rivenOfDraft } from "#engine/rivens/card/draft.ts";
import { cardOfRiven } from "#engine/rivens/card/printed-card.ts";
import type { Riven } from "#engine/rivens/card/riven.ts";
import { rivenCode } from "#engine/rivens/card/riven-code.ts";
import type { Doubts } from "#engine/rivens/reading/draft/doubts.ts";
import { clamp } from "#engine/shared/numbers.ts";
import type { Scan } from "../../scan/scan.ts";

/** A riven of the collection, and its code when it was last read or written. */
export interface Collected {
  id: string;
  code: string;
}

/** Where a code comes from. With the `id` of a collected riven, edits change that riven. */
export interface Origin {
  id?: string;
  variant?: string;
}

export interface OpenCard extends Scan {
  id: string;
  /** Undefined while the draft has an empty field. */
  riven?: Riven;
  isEditing: boolean;
  /** The code that it was opened from, until it is edited. */
  link?: string;
  /** Its code before the present edit. */
  before?: string;
  /** The id of the weapon that the player, or a link, chose to judge it on. */
  variant?: string;
  /** The collected riven that its edits change. Opening a link never sets this. */
  collected?: Collected;
}

/** Whether a field that affects its worth is in doubt. Mastery Rank and rerolls do not count. */
export const isUnchecked = ({ draft, doubts }: OpenCard) =>
  Boolean(doubts.family ?? doubts.layout ?? doubts.rank) ||
  draftLines(draft).some((_, position) => doubts[position]);

/** Undefined for a card with doubts, because a code cannot hold them. */
export const codeOf = (rivens: Rivens, card: OpenCard) =>
  card.riven && !isUnchecked(card) ? rivenCode(rivens, card.riven) : undefined;

export function cardOfScan(rivens: Rivens, scan: Scan): OpenCard {
  const card = { ...scan, id: newId(), riven: rivenOfDraft(rivens, scan.draft), isEditing: true };
  return { ...card, before: codeOf(rivens, card) };
}

export const cardOfCode = (rivens: Rivens, code: string, riven: Riven): OpenCard => ({
  id: newId(),
  draft: cardOfRiven(rivens, riven),
  doubts: {},
  riven,
  isEditing: false,
  link: code,
  before: rivenCode(rivens, riven),
});

export const withDraft = (
  rivens: Rivens,
  card: OpenCard,
  draft: Draft,
  doubts: Doubts,
): OpenCard =>
  draft === card.draft
    ? { ...card, doubts }
    : { ...card, draft, doubts, riven: rivenOfDraft(rivens, draft), link: undefined };

/** What goes with a card into the collection. */
export const remarksOf = ({ price, variant }: OpenCard): RivenRemarks => ({
  asking: price ? clamp(Math.round(price), 1, MAX_ASKING) : undefined,
  variant,
});

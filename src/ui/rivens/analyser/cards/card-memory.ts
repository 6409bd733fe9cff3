/**
 * Stores what an address cannot hold: empty fields, doubts and which collected riven a card is.
 * Session and local storage write at once, so a reload loses nothing. Card images are never stored.
 */
import { readLocal, UNFINISHED_RIVENS, writeLocal } from "#db/local/local-storage.ts";
import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { draftLines, EMPTY_DRAFT } from "#engine/rivens/card/draft.ts";
import { codeOf, type OpenCard } from "./open-card.ts";

const FORMAT = 1;

const crops = new Map<string, Blob>();

function pack(cards: readonly OpenCard[]): string {
  for (const { id, crop } of cards) if (crop) crops.set(id, crop);
  return JSON.stringify({ format: FORMAT, cards: cards.map(({ crop: _, ...card }) => card) });
}

const isKnown = ({ families, stats }: Rivens, { draft }: OpenCard) =>
  (!draft.family || families.some(({ name }) => name === draft.family)) &&
  draftLines(draft).every(({ stat }) => !stat || stats.some(({ id }) => id === stat));

function unpack(rivens: Rivens, read: () => string | null): OpenCard[] | undefined {
  try {
    const { format, cards }: { format: number; cards: OpenCard[] } = JSON.parse(read() ?? "{}");
    if (format !== FORMAT) return undefined;
    return cards
      .filter((card) => isKnown(rivens, card))
      .map((card) => ({ ...card, crop: crops.get(card.id) }));
  } catch {
    return undefined;
  }
}

/** The desks that session storage refused. */
const unstored = new Map<string, string>();

/** The cards of one entry in this tab's history. */
export const recallDesk = (rivens: Rivens, id: string) =>
  unpack(rivens, () => unstored.get(id) ?? sessionStorage.getItem(`rivenDesk:${id}`));

export function rememberDesk(id: string, cards: readonly OpenCard[]): void {
  const text = pack(cards);
  try {
    sessionStorage.setItem(`rivenDesk:${id}`, text);
    unstored.delete(id);
  } catch {
    unstored.set(id, text);
  }
}

/** Cards with an empty or doubtful field. They stay on this device, and out of the riven history. */
export const listUnfinished = (rivens: Rivens) =>
  unpack(rivens, () => readLocal(UNFINISHED_RIVENS)) ?? [];

/** Notes which of `changed` are unfinished now, and leaves other tabs' cards alone. */
export function noteUnfinished(
  rivens: Rivens,
  changed: readonly OpenCard[],
  dropped: readonly OpenCard[] = [],
): void {
  const stale = new Set([...changed, ...dropped].map(({ id }) => id));
  const cards = [
    ...listUnfinished(rivens).filter(({ id }) => !stale.has(id)),
    ...changed.filter((card) => card.draft !== EMPTY_DRAFT && !codeOf(rivens, card)),
  ];
  writeLocal(UNFINISHED_RIVENS, cards.length > 0 ? pack(cards) : null);
}

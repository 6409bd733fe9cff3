import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import type { Draft } from "#engine/rivens/card/draft.ts";
import type { Doubts } from "#engine/rivens/reading/draft/doubts.ts";
import { scannedDraft } from "#engine/rivens/reading/draft/scanned-draft.ts";
import type { ReadCard } from "./read-image.ts";

/** One card as it was read, for the editor. */
export interface Scan {
  draft: Draft;
  doubts: Doubts;
  crop?: Blob;
  /** The asking price, in platinum. */
  price?: number;
}

export const scanOf = (rivens: Rivens, { reading, crop }: ReadCard): Scan => ({
  ...scannedDraft(rivens, reading),
  crop,
  price: reading.price,
});

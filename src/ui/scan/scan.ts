import type { Rivens } from "#engine/catalogue/rivens.ts";
import type { Draft } from "#engine/riven/draft.ts";
import type { Doubts } from "#engine/scan/doubts.ts";
import { scannedDraft } from "#engine/scan/scanned-draft.ts";
import type { ReadCard } from "./read-image.ts";

/** One card as it was read, for the editor. */
export interface Scan {
  draft: Draft;
  doubts: Doubts;
  crop?: Blob;
  /** In platinum, as asked in trade chat. */
  price?: number;
}

export const scanOf = (rivens: Rivens, { reading, crop }: ReadCard): Scan => ({
  ...scannedDraft(rivens, reading),
  crop,
  price: reading.price,
});

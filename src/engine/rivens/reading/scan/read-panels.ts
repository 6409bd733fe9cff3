/** Reads the panels that look like the game's cards. */

import { faceOf, PITCH } from "../picture/face.ts";
import { overlaps, type Panel, partedAt } from "../picture/panels.ts";
import { rankByPips } from "../picture/pips.ts";
import type { Pixels } from "../picture/pixels.ts";
import type { Reader } from "../readers/reader.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { readFace } from "./read-face.ts";
import { asLegible, type Sighting } from "./sighting.ts";

/** One picture's search, which each step adds to. */
export interface Search {
  lexicon: Lexicon;
  reader: Reader;
  picture: Pixels;
  found: Sighting[];
  /** All the text so far, which tells why a picture has no card. */
  seen: string;
  /** Called after each piece of OCR, to show that a long search is alive. */
  onStep(): void;
}

/** A panel may have been found in the picture's negative. */
export type SourcedPanel = Panel & { source?: Pixels };

/** The search stops after this many panels in a row turn out not to be cards. */
const MOST_MISSES = 3;
/** Looking at a face costs about this share of reading it. */
const GLANCE = 0.25;

/** With `needsBar`, only a panel with the game's footer is taken. */
export async function readPanels(
  search: Search,
  panels: SourcedPanel[],
  { needsBar = false } = {},
): Promise<void> {
  const { lexicon, reader, picture, found } = search;
  let misses = 0;
  const queue = [...panels];
  for (const { source = picture, ...panel } of queue) {
    if (misses >= MOST_MISSES) return;
    if (found.some(({ area }) => overlaps(area, panel))) continue;
    const face = faceOf(source, panel);
    if (needsBar && face.footer === undefined) {
      misses += GLANCE;
      continue;
    }
    const rank = rankByPips(source, panel, face);
    const { text, ...read } = await readFace(lexicon, reader, face, rank);
    search.seen += `${text}\n`;
    const isCard = (read.reading || read.isForeign) && (read.hasBar || !needsBar);
    misses = isCard ? 0 : misses + 1;
    const { pitch } = panel;
    const reading = read.reading && asLegible(read.reading, pitch);
    const [area, ...rest] =
      read.hasBar && face.footer ? partedAt(panel, face.footer / PITCH) : [panel];
    if (isCard) found.push({ ...read, reading, area, pitch });
    queue.push(...rest.map((part) => ({ ...part, source })));
    search.onStep();
  }
}

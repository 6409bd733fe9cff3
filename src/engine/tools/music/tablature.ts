import { clamp } from "#engine/shared/numbers.ts";
import { CHORD_FRETS } from "./shawzin.ts";
import type { Strum } from "./song.ts";

/** In widths of one note. */
const CHORD_WIDTH = 1.6;
const LONGEST_PAUSE = 3;
const WIDTH_PER_TICK = 1 / 6;

/** Strums with the place of their middle along the line. */
export type TablatureLine = { strum: Strum; index: number; x: number }[];

/** Wraps a song into lines. Space shows the rhythm, but quick notes never overlap and no pause is long. */
export function tablatureLines(strums: readonly Strum[], lineWidth: number): TablatureLine[] {
  const lines: TablatureLine[] = [];
  let start = Number.POSITIVE_INFINITY;
  for (const [index, strum] of strums.entries()) {
    if (strum.strings === 0) continue;
    const width = CHORD_FRETS.includes(strum.frets) ? CHORD_WIDTH : 1;
    if (start + width > lineWidth) {
      lines.push([]);
      start = 0;
    }
    lines[lines.length - 1].push({ strum, index, x: start + width / 2 });
    const pause = (strums[index + 1]?.tick ?? strum.tick) - strum.tick;
    start += clamp(pause * WIDTH_PER_TICK, width, LONGEST_PAUSE);
  }
  return lines;
}

import type { Colour } from "./colour.ts";

export const ROWS = 18;
export const COLUMNS = 5;

/** `market` is always on sale, and `vendor` is rotating stock or a reward. */
export type Availability =
  "market" | "vendor" | "event" | "promotion" | "platform" | "unobtainable";

export interface Palette {
  /** The end of the game's own key. Players' lists of owned palettes hold it. */
  id: string;
  names: Record<"en" | "zh-CN" | "zh-TW" | "zh-CY", string>;
  /** Unknown for a palette that is newer than data/palettes.json. */
  availability?: Availability;
  /** Set if only one platform has the palette. */
  platform?: "ps4" | "xb1" | "swi";
  /** Row by row, from the top left. */
  colours: Colour[];
}

/** Counted from 1, as a player counts. */
export const placeOf = (index: number) => ({
  row: Math.floor(index / COLUMNS) + 1,
  column: (index % COLUMNS) + 1,
});

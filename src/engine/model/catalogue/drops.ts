import { ownEntry } from "#engine/shared/records.ts";
import { nameKey } from "#engine/shared/text.ts";
import type { Names } from "./names.ts";

export interface Drop {
  /** In English, as the game's drop tables have it. */
  place: string;
  chance: number;
}

/** By mod key, the likeliest first. A mod that is only sold or earned has no entry. */
export type ModDrops = Record<string, Drop[] | undefined>;

/** Translates each part of a place such as "Sedna/Selkie (Survival), Rotation C". One with no translation stays English. */
export const placeIn = ({ places, enemies }: Names, place: string) =>
  ownEntry(enemies, place) ??
  place.replace(/[^/(), ]([^/(),]*[^/(), ])?/g, (part) => ownEntry(places, nameKey(part)) ?? part);

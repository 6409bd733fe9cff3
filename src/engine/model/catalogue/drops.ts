export interface Drop {
  /** In English, as the game's drop tables have it. */
  place: string;
  chance: number;
}

/** By mod key, the likeliest first. A mod that is only sold or earned has no entry. */
export type ModDrops = Record<string, Drop[] | undefined>;

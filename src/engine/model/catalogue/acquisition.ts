/** Where a weapon comes from. The compiler writes one file of these, which only the info page loads. */
import type { Drop } from "./drops.ts";

export interface RelicDrop {
  /** `Lith A3` */
  relic: string;
  intact: number;
  radiant: number;
  isVaulted: boolean;
}

interface Ingredient {
  name: string;
  count: number;
}

export interface WeaponPart extends Ingredient {
  ducats?: number;
  drops: Drop[];
  /** Relics that still drop come first. */
  relics: RelicDrop[];
}

export interface Acquisition {
  /** YYYY-MM-DD, as is `vaultedOn`. */
  releasedOn?: string;
  wikiPage?: string;
  /** Absent where players do not trade it. */
  marketSlug?: string;
  /** Known only for Primes. */
  isVaulted?: boolean;
  vaultedOn?: string;
  /** In the game's Market. */
  platinum?: number;
  blueprintCredits?: number;
  foundry?: { credits: number; hours: number };
  /** Where the finished weapon drops. */
  drops: Drop[];
  parts: WeaponPart[];
  resources: Ingredient[];
}

export interface Acquisitions {
  /** By weapon id. A modular weapon has no entry. */
  weapons: Record<string, Acquisition | undefined>;
  /** Where each unvaulted relic drops. */
  relicDrops: Record<string, Drop[] | undefined>;
  /** The translated names of parts and resources, by locale and English name. */
  names: Record<string, Record<string, string | undefined> | undefined>;
}

export const wikiLink = (page: string) =>
  `https://wiki.warframe.com/w/${encodeURIComponent(page.replaceAll(" ", "_"))}`;

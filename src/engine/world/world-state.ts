/** What is going on in the game. Every name is the English one, and is translated where it is shown. */

export const TIERS = ["Lith", "Meso", "Neo", "Axi", "Requiem", "Omnia"] as const;

export interface Reward {
  item: string;
  count: number;
}

export interface Mission {
  node: string;
  type: string;
}

interface Sortie {
  boss: string;
  faction: string;
  expiry: number;
  missions: (Mission & { modifier?: string })[];
}

export interface Alert extends Mission {
  id: string;
  faction: string;
  levels: number[];
  rewards: Reward[];
  activation: number;
  expiry: number;
}

export interface NewsItem {
  id: string;
  /** By the feed's language codes. */
  titles: { en: string; zh?: string; tc?: string };
  /** Only ever http or https. */
  link?: string;
  /** A pinned item has none. */
  date?: number;
  expiry?: number;
}

export interface Fissure extends Mission {
  id: string;
  tier: string;
  faction: string;
  isSteelPath: boolean;
  isRailjack: boolean;
  activation?: number;
  expiry: number;
}

export interface Invasion {
  id: string;
  node: string;
  activation?: number;
  /** The attacker, then the defender. */
  sides: { faction: string; rewards: Reward[] }[];
  /** The attacker's share of the node, from 0 to 1. */
  progress: number;
}

export interface Bounty {
  name: string;
  levels: number[];
  /** In Mother Tokens for the Entrati. */
  standing: number;
  rewards: string[];
  /** A Narmer bounty is offered for one part of the day on Cetus. */
  only?: "day" | "night";
}

export interface BountyBoard {
  syndicate: string;
  expiry: number;
  jobs: Bounty[];
}

export interface Trader {
  node: string;
  activation: number;
  expiry: number;
  inventory: { item: string; ducats: number; credits: number }[];
}

interface Challenge {
  id: string;
  title: string;
  description?: string;
  kind: "daily" | "weekly" | "elite";
  standing?: number;
  expiry: number;
}

export interface Offer {
  name: string;
  /** In Steel Essence. */
  cost: number;
}

export interface Entries {
  sortie: Sortie;
  archonHunt: Sortie;
  alerts: Alert;
  news: NewsItem;
  fissures: Fissure;
  invasions: Invasion;
  bounties: BountyBoard;
  trader: Trader;
  nightwave: Challenge;
  steelPath: { rotation: Offer[]; evergreens: Offer[] };
}

export type SectionId = keyof Entries;

/** A list, even where the game has one at a time. `isDamaged`: some or all of it could not be read. */
export interface Section<Entry> {
  entries: Entry[];
  isDamaged: boolean;
  /** Set if none of it could be read: the entries are then from the state with this timestamp. */
  keptFrom?: number;
}

export interface WorldState {
  /** When the game's servers wrote it. */
  timestamp: number;
  /** An exact dawn on Cetus, to calibrate the clocks. */
  dawn?: number;
  sections: { [Id in SectionId]: Section<Entries[Id]> };
}

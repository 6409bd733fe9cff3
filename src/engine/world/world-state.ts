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

export interface Ware {
  item: string;
  /** The game's own name for it, since the feed's English is often made up. */
  path?: string;
  /** At Varzia's these are Regal Aya and Aya. */
  ducats: number;
  credits: number;
}

export interface Trader {
  node: string;
  activation: number;
  expiry: number;
  inventory: Ware[];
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

export interface Circuit {
  frames: string[];
  /** The weapon families whose Incarnon Genesis the Steel Path offers. */
  adapters: string[];
  expiry: number;
}

export interface Modifier {
  name: string;
  description?: string;
}

export interface Archimedea {
  kind: "deep" | "temporal";
  expiry: number;
  missions: { type: string; faction: string; modifiers: (Modifier & { isElite?: boolean })[] }[];
  personalModifiers: Modifier[];
}

/** A season of the 1999 calendar. A day has one challenge, or prizes or overrides to choose from. */
export interface Calendar {
  season: string;
  expiry: number;
  days: { date: number; events: (Modifier & { kind: "challenge" | "prize" | "override" })[] }[];
}

export interface Deal {
  item: string;
  path?: string;
  /** In platinum. */
  price: number;
  usualPrice: number;
  left: number;
  expiry: number;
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
  circuit: Circuit;
  archimedeas: Archimedea;
  calendar: Calendar;
  varzia: Trader;
  darvo: Deal;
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

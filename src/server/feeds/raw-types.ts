/** The parts of Digital Extremes' feed that we read, as they are expected. Nothing guarantees them. */

export interface Time {
  $date: { $numberLong: string };
}

export interface Entry {
  _id: { $oid: string };
  Activation: Time;
  Expiry: Time;
}

/** An empty one is `[]`. */
export interface Reward {
  items?: string[];
  countedItems?: { ItemType: string; ItemCount: number }[];
  credits?: number;
}

interface Levels {
  minEnemyLevel: number;
  maxEnemyLevel: number;
}

export interface Sortie extends Entry {
  Boss: string;
  Variants?: { node: string; missionType: string; modifierType?: string }[];
  Missions?: Sortie["Variants"];
}

/** A Void Storm has `ActiveMissionTier` for `Modifier`, and the mission type of its node. */
export interface Fissure extends Entry {
  Node: string;
  MissionType?: string;
  Modifier?: string;
  ActiveMissionTier?: string;
  Hard?: boolean;
}

export interface NewsItem extends Pick<Entry, "_id"> {
  Messages: { LanguageCode: string; Message: string }[];
  Prop?: string;
  Links?: { LanguageCode: string; Link: string }[];
  Date?: Time;
  EventEndDate?: Time;
}

export type Challenge = Entry & { Challenge: string; Daily?: boolean };

export type Period = Omit<Entry, "_id">;

export interface Trader extends Entry {
  Node: string;
  Manifest?: { ItemType: string; PrimePrice?: number; RegularPrice?: number }[];
}

type CircuitChoices = { Category: string; Choices: string[] }[];

/** An Archimedea. The second difficulty is the Elite one, and repeats the first one's risks. */
export interface Conquest extends Period {
  Type: string;
  Missions: {
    faction: string;
    missionType: string;
    difficulties: { deviation: string; risks: string[] }[];
  }[];
  Variables: string[];
}

export interface CalendarSeason extends Period {
  Season: string;
  /** `day` is of the year 1999, from 1. */
  Days: { day: number; events: { challenge?: string; upgrade?: string; reward?: string }[] }[];
}

export interface Deal extends Period {
  StoreItem: string;
  OriginalPrice: number;
  SalePrice: number;
  AmountTotal: number;
  AmountSold: number;
}

export interface Feed {
  /** In seconds. */
  Time: number;
  Sorties: Sortie[];
  LiteSorties: Sortie[];
  ActiveMissions: Fissure[];
  VoidStorms: Fissure[];
  Events: NewsItem[];
  Alerts: (Entry & {
    MissionInfo: Levels & {
      location: string;
      missionType: string;
      faction: string;
      missionReward?: Reward;
    };
  })[];
  Invasions: (Pick<Entry, "_id" | "Activation"> & {
    Node: string;
    Faction: string;
    DefenderFaction: string;
    AttackerReward?: Reward;
    DefenderReward?: Reward;
    Count: number;
    Goal: number;
    Completed: boolean;
  })[];
  SyndicateMissions: (Entry & {
    Tag: string;
    Jobs?: (Levels & { jobType?: string; locationTag?: string; xpAmounts: number[] })[];
  })[];
  VoidTraders: Trader[];
  PrimeVaultTraders: Trader[];
  DailyDeals: Deal[];
  Conquests: Conquest[];
  KnownCalendarSeasons: CalendarSeason[];
  /** The schedule took the place of the bare choices in 2026. */
  EndlessXpSchedule?: (Period & { CategoryChoices: CircuitChoices })[];
  EndlessXpChoices?: CircuitChoices;
  SeasonInfo: { ActiveChallenges: Challenge[] };
}

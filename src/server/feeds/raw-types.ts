/** The parts of Digital Extremes' feed that we read, as they are expected. Nothing guarantees them. */

export interface RawDate {
  $date: { $numberLong: string };
}

export interface RawEntry {
  _id: { $oid: string };
  Activation: RawDate;
  Expiry: RawDate;
}

/** An empty one is `[]`. */
export interface RawReward {
  items?: string[];
  countedItems?: { ItemType: string; ItemCount: number }[];
  credits?: number;
}

interface Levels {
  minEnemyLevel: number;
  maxEnemyLevel: number;
}

interface RawMission {
  node: string;
  missionType: string;
  modifierType?: string;
}

export interface RawSortie extends RawEntry {
  Boss: string;
  Variants?: RawMission[];
  Missions?: RawMission[];
}

/** A Void Storm has `ActiveMissionTier` for `Modifier`, and the mission type of its node. */
interface RawFissure extends RawEntry {
  Node: string;
  MissionType?: string;
  Modifier?: string;
  ActiveMissionTier?: string;
  Hard?: boolean;
}

export interface RawFeed {
  /** In seconds. */
  Time: number;
  Sorties: RawSortie[];
  LiteSorties: RawSortie[];
  ActiveMissions: RawFissure[];
  VoidStorms: RawFissure[];
  Events: (Pick<RawEntry, "_id"> & {
    Messages: { LanguageCode: string; Message: string }[];
    Prop?: string;
    Links?: { LanguageCode: string; Link: string }[];
    Date?: RawDate;
    EventEndDate?: RawDate;
  })[];
  Alerts: (RawEntry & {
    MissionInfo: Levels & {
      location: string;
      missionType: string;
      faction: string;
      missionReward?: RawReward;
    };
  })[];
  Invasions: (Pick<RawEntry, "_id" | "Activation"> & {
    Node: string;
    Faction: string;
    DefenderFaction: string;
    AttackerReward?: RawReward;
    DefenderReward?: RawReward;
    Count: number;
    Goal: number;
    Completed: boolean;
  })[];
  SyndicateMissions: (RawEntry & {
    Tag: string;
    Jobs?: (Levels & { jobType?: string; locationTag?: string; xpAmounts: number[] })[];
  })[];
  VoidTraders: (RawEntry & {
    Node: string;
    Manifest?: { ItemType: string; PrimePrice?: number; RegularPrice?: number }[];
  })[];
  SeasonInfo: { ActiveChallenges: (RawEntry & { Challenge: string; Daily?: boolean })[] };
}

/**
 * Rewrites Digital Extremes' own feed in the shape of api.warframestat.us, so that one reader
 * serves both. That reader does the validating: what cannot be converted here becomes null.
 */
import { SECOND } from "#engine/shared/time.ts";
import { attempt } from "../shared/attempt.ts";
import type { GameTables } from "./game-tables.ts";
import { current, date, each, timed } from "./raw-entries.ts";
import { madeUp, type RawNames, rawNames } from "./raw-names.ts";
import type * as Raw from "./raw-types.ts";
import { weeklySections } from "./raw-weekly.ts";

const STANDING = { daily: 1000, weekly: 4500, elite: 7000 };

const reward = (names: RawNames, { items = [], countedItems = [], credits }: Raw.Reward = {}) => ({
  items: items.map(names.item),
  countedItems: countedItems.map(({ ItemType, ItemCount }) => ({
    type: names.item(ItemType),
    count: ItemCount,
  })),
  credits,
});

const sortie = (names: RawNames, { Boss, Variants, Missions, ...entry }: Raw.Sortie) => ({
  ...timed(entry),
  boss: names.boss(Boss).name,
  faction: names.boss(Boss).faction,
  variants: (Variants ?? Missions)?.map(({ node, missionType, modifierType }) => ({
    node: names.node(node),
    missionType: names.missionType(missionType),
    modifier: modifierType && names.modifier(modifierType),
  })),
});

function fissure(names: RawNames, entry: Raw.Fissure) {
  const node = names.usualMission(entry.Node);
  return {
    ...timed(entry),
    node: names.node(entry.Node),
    missionType: entry.MissionType
      ? names.missionType(entry.MissionType)
      : (node?.type ?? "Unknown"),
    enemy: node?.enemy,
    tier: names.tier((entry.Modifier ?? entry.ActiveMissionTier) as string),
    isHard: entry.Hard === true,
    isStorm: "ActiveMissionTier" in entry,
  };
}

function newsItem(names: RawNames, { _id, Messages, Prop, Links, ...dates }: Raw.NewsItem) {
  const translations = Object.fromEntries(
    Messages.map(({ LanguageCode, Message }) => [
      LanguageCode,
      Message.startsWith("/Lotus/") ? names.item(Message) : Message,
    ]),
  );
  return {
    id: _id.$oid,
    // An item with no English is meant for another language's players. The reader drops it.
    message: translations.en ?? "",
    translations: { zh: translations.zh, tc: translations.tc },
    link: Prop || Links?.find(({ LanguageCode }) => LanguageCode === "en")?.Link,
    date: dates.Date && date(dates.Date),
    expiry: dates.EventEndDate && date(dates.EventEndDate),
  };
}

function challenge(names: RawNames, { Challenge, Daily, ...entry }: Raw.Challenge) {
  const isElite = Challenge.includes("/WeeklyHard/");
  return {
    ...timed(entry),
    title: names.item(Challenge),
    desc: names.description(Challenge),
    isDaily: Daily,
    isElite,
    reputation: STANDING[Daily ? "daily" : isElite ? "elite" : "weekly"],
  };
}

function convert(raw: Raw.Feed, tables: GameTables) {
  const names = rawNames(tables);
  const now = raw.Time * SECOND;
  return {
    timestamp: new Date(now).toISOString(),
    sortie: attempt(() => sortie(names, current(raw.Sorties, now))),
    archonHunt: attempt(() => sortie(names, current(raw.LiteSorties, now))),
    news: each(raw.Events, (entry) => newsItem(names, entry)),
    fissures: [raw.ActiveMissions, raw.VoidStorms].flatMap((list) =>
      each(list, (entry) => fissure(names, entry)),
    ),
    alerts: each(raw.Alerts, ({ MissionInfo: mission, ...entry }) => ({
      ...timed(entry),
      mission: {
        node: names.node(mission.location),
        type: names.missionType(mission.missionType),
        faction: names.faction(mission.faction),
        minEnemyLevel: mission.minEnemyLevel,
        maxEnemyLevel: mission.maxEnemyLevel,
        reward: reward(names, mission.missionReward),
      },
    })),
    invasions: each(raw.Invasions, (entry) => ({
      id: entry._id.$oid,
      node: names.node(entry.Node),
      activation: attempt(() => date(entry.Activation)),
      attacker: {
        faction: names.faction(entry.Faction),
        reward: reward(names, entry.AttackerReward),
      },
      defender: {
        faction: names.faction(entry.DefenderFaction),
        reward: reward(names, entry.DefenderReward),
      },
      // The Infested start with the whole node, and other attackers with half.
      completion: (1 + entry.Count / entry.Goal) * (entry.Faction === "FC_INFESTATION" ? 100 : 50),
      completed: entry.Completed,
    })),
    syndicateMissions: each(raw.SyndicateMissions, ({ Tag, Jobs = [], ...entry }) => ({
      ...timed(entry),
      syndicate: names.syndicate(Tag),
      jobs: Jobs.map(({ jobType, locationTag = "", minEnemyLevel, maxEnemyLevel, xpAmounts }) => ({
        type: jobType ? names.item(jobType) : `Isolation Vault ${madeUp(locationTag)}`,
        enemyLevels: [minEnemyLevel, maxEnemyLevel],
        standingStages: xpAmounts,
        // As WFCD's parser has it.
        timeBound:
          jobType?.includes("/Narmer/") && (jobType.includes("/Eidolon/") ? "day" : "night"),
      })),
    })),
    ...weeklySections(names, raw, now),
    nightwave: raw.SeasonInfo && {
      activeChallenges: each(raw.SeasonInfo.ActiveChallenges, (entry) => challenge(names, entry)),
    },
    steelPath: { rotation: tables.steelPath.rotation, evergreens: tables.steelPath.evergreen },
  };
}

/** JSON of any other shape is returned unchanged. */
export const fromRawFeed = (json: unknown, readTables: () => GameTables): unknown =>
  typeof Object(json).Time === "number"
    ? attempt(() => convert(json as Raw.Feed, readTables()))
    : json;

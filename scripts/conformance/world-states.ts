import { MINUTE, SECOND } from "#engine/shared/time.ts";
import { stretchAt, stretchesAfter } from "#engine/world/cycles.ts";
import { weeklyOffers } from "#engine/world/steel-path.ts";
import type { SectionId, WorldState } from "#engine/world/world-state.ts";
import { readWorldState } from "#net/world/read-world-state.ts";
import { fromRawFeed } from "../../src/server/feeds/raw-feed.ts";
import type { Feed as RawFeed } from "../../src/server/feeds/raw-types.ts";
import { readGameTables } from "../catalogue/game-tables.ts";
import { differences } from "./cases.ts";

interface ParsedFeed {
  alerts: unknown[];
  news: { message: string }[];
  fissures: unknown[];
  invasions: { completed: boolean }[];
  syndicateMissions: { jobs: unknown[] }[];
  voidTrader: { inventory: unknown[] };
  nightwave?: { activeChallenges: unknown[] };
  steelPath: { currentReward: { name: string } };
  duviriCycle?: { state: string };
}

type Counts = Record<Exclude<SectionId, "sortie" | "archonHunt" | "trader" | "steelPath">, number>;

function read(json: unknown): WorldState {
  const state = readWorldState(json);
  if (!state) throw new Error("it is not a world state");
  return state;
}

/** Nothing is lost or damaged, and the clock keeps the feed's time without being calibrated. */
function checkState({ sections, dawn }: WorldState, counts: Counts, wares: number): string[] {
  const ourDawn = dawn && stretchesAfter({ cycle: "cetus", state: "day" }, dawn - MINUTE, 1)[0];
  return [
    ...Object.entries(sections).flatMap(([id, { entries, isDamaged }]) => [
      ...(isDamaged ? [`${id} could not all be read`] : []),
      ...differences(`the number of ${id}`, entries.length, counts[id as keyof Counts] ?? 1),
    ]),
    ...differences("the trader's wares", sections.trader.entries[0]?.inventory.length, wares),
    ...(ourDawn ? differences("the dawn", ourDawn.start, dawn, 2 * SECOND) : ["it has no dawn"]),
  ];
}

export function checkParsedFeed(feed: ParsedFeed): string[] {
  const state = read(feed);
  const counts = {
    alerts: feed.alerts.length,
    news: feed.news.filter(({ message }) => message.trim()).length,
    fissures: feed.fissures.length,
    invasions: feed.invasions.filter(({ completed }) => !completed).length,
    bounties: feed.syndicateMissions.filter(({ jobs }) => jobs.length > 0).length,
    nightwave: feed.nightwave?.activeChallenges.length ?? 0,
  };
  const rotation = state.sections.steelPath.entries[0]?.rotation ?? [];
  const mood = stretchAt("duviri", state.timestamp).state;
  return [
    ...checkState(state, counts, feed.voidTrader.inventory.length),
    ...(feed.duviriCycle ? differences("Duviri's mood", mood, feed.duviriCycle.state) : []),
    ...differences(
      "the Steel Path offer",
      weeklyOffers(rotation, state.timestamp)[0]?.name,
      feed.steelPath.currentReward.name,
    ),
  ];
}

export function checkRawFeed(feed: RawFeed): string[] {
  const state = read(fromRawFeed(feed, readGameTables));
  const counts = {
    alerts: feed.Alerts.length,
    news: feed.Events.filter(({ Messages }) =>
      Messages.some(({ LanguageCode, Message }) => LanguageCode === "en" && Message.trim()),
    ).length,
    fissures: feed.ActiveMissions.length + feed.VoidStorms.length,
    invasions: feed.Invasions.filter(({ Completed }) => !Completed).length,
    bounties: feed.SyndicateMissions.filter(({ Jobs }) => Jobs?.length).length,
    nightwave: feed.SeasonInfo?.ActiveChallenges.length ?? 0,
  };
  const visit = feed.VoidTraders.find(({ Manifest }) => Manifest?.length);
  const internal = JSON.stringify(state.sections).match(/\/Lotus\/[^"]*|\b(MT|FC|SORTIE)_\w+/g);
  return [
    ...checkState(state, counts, visit?.Manifest?.length ?? 0),
    ...differences("the internal names left", internal, null),
  ];
}

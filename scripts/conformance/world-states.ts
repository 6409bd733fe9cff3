import { MINUTE, SECOND } from "#engine/shared/time.ts";
import { stretchAt, stretchesAfter } from "#engine/world/cycles.ts";
import { baroVisit, sortieEnd } from "#engine/world/week/periods.ts";
import { archonAt, circuitWeeks, seasonAt, teshinWeeks } from "#engine/world/week/rotations.ts";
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
  archimedeas: unknown[];
  dailyDeals: unknown[];
  vaultTrader: { inventory: unknown[] };
  calendar: { days: { events: object[] }[] };
}

/** A section that is not named has one entry. */
type Counts = Partial<Record<SectionId, number>> &
  Record<"wares" | "varziaWares" | "calendarEvents", number>;

const eventsIn = (days: { events: object[] }[] = []) => days.flatMap(({ events }) => events);

/** A birthday is not shown. */
const isShown = (event: object) => ["challenge", "upgrade", "reward"].some((key) => key in event);

function read(json: unknown): WorldState {
  const state = readWorldState(json);
  if (!state) throw new Error("it is not a world state");
  return state;
}

/** What is worked out with no feed agrees with this one. */
function checkRotations({ sections, timestamp: now }: WorldState): string[] {
  const [circuit] = sections.circuit.entries;
  return [
    ...(["frames", "adapters"] as const).flatMap((prizes) =>
      differences(
        `the Circuit's ${prizes}`,
        circuitWeeks(prizes, now)[0].turn.join(),
        circuit?.[prizes].join(),
      ),
    ),
    ...differences("the Archon", archonAt(now), sections.archonHunt.entries[0]?.boss),
    ...differences("the season of 1999", seasonAt(now), sections.calendar.entries[0]?.season),
    ...differences("the sortie's end", sortieEnd(now), sections.sortie.entries[0]?.expiry, MINUTE),
    ...differences(
      "Baro's arrival",
      baroVisit(now).activation,
      sections.trader.entries[0]?.activation,
      MINUTE,
    ),
  ];
}

/** Nothing is lost or damaged, and the clock keeps the feed's time without being calibrated. */
function checkState(state: WorldState, counts: Counts): string[] {
  const { sections, dawn } = state;
  const ourDawn = dawn && stretchesAfter({ cycle: "cetus", state: "day" }, dawn - MINUTE, 1)[0];
  return [
    ...Object.entries(sections).flatMap(([id, { entries, isDamaged }]) => [
      ...(isDamaged ? [`${id} could not all be read`] : []),
      ...differences(`the number of ${id}`, entries.length, counts[id as keyof Counts] ?? 1),
    ]),
    ...differences(
      "the trader's wares",
      sections.trader.entries[0]?.inventory.length,
      counts.wares,
    ),
    ...differences(
      "Varzia's wares",
      sections.varzia.entries[0]?.inventory.length,
      counts.varziaWares,
    ),
    ...differences(
      "the events of 1999",
      eventsIn(sections.calendar.entries[0]?.days).length,
      counts.calendarEvents,
    ),
    ...checkRotations(state),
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
    archimedeas: feed.archimedeas.length,
    darvo: feed.dailyDeals.length,
    wares: feed.voidTrader.inventory.length,
    varziaWares: feed.vaultTrader.inventory.length,
    calendarEvents: eventsIn(feed.calendar.days).filter(isShown).length,
  };
  const mood = stretchAt("duviri", state.timestamp).state;
  return [
    ...checkState(state, counts),
    ...(feed.duviriCycle ? differences("Duviri's mood", mood, feed.duviriCycle.state) : []),
    ...differences(
      "the Steel Path offer",
      teshinWeeks(state.timestamp)[0].turn.name,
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
    archimedeas: feed.Conquests.length,
    darvo: feed.DailyDeals.length,
    wares: feed.VoidTraders.find(({ Manifest }) => Manifest?.length)?.Manifest?.length ?? 0,
    varziaWares: feed.PrimeVaultTraders[0].Manifest?.length ?? 0,
    calendarEvents: eventsIn(feed.KnownCalendarSeasons[0].Days).filter(isShown).length,
  };
  const shown = JSON.stringify(state.sections, (key, value) =>
    key === "path" ? undefined : value,
  );
  const internal = shown.match(/\/Lotus\/[^"]*|\b(MT|FC|SORTIE|CST|CT|EXC)_\w+/g);
  return [...checkState(state, counts), ...differences("the internal names left", internal, null)];
}

import * as v from "valibot";
import { DAY } from "#engine/shared/time.ts";
import type { Entries, Section, SectionId, WorldState } from "#engine/world/world-state.ts";
import { ENTRIES } from "./entries.ts";
import { time } from "./fields.ts";

/** Where the feed keeps each section. The rest of a reply is never read. */
export const FEED_KEYS = {
  sortie: "sortie",
  archonHunt: "archonHunt",
  alerts: "alerts",
  news: "news",
  fissures: "fissures",
  invasions: "invasions",
  bounties: "syndicateMissions",
  trader: "voidTrader",
  nightwave: "nightwave",
  steelPath: "steelPath",
  circuit: "duviriCycle",
  archimedeas: "archimedeas",
  calendar: "calendar",
  varzia: "vaultTrader",
  darvo: "dailyDeals",
} as const satisfies Record<SectionId, string>;

const SINGLE: SectionId[] = [
  "sortie",
  "archonHunt",
  "trader",
  "steelPath",
  "circuit",
  "calendar",
  "varzia",
];

/** Our server adds `keptFrom`: the timestamp of each section that it served from an older copy. */
const Feed = v.looseObject({
  timestamp: time,
  keptFrom: v.fallback(v.record(v.string(), time), {}),
});
const Season = v.object({ activeChallenges: v.array(v.unknown()) });
const OstronBounties = v.object({ syndicate: v.literal("Ostrons"), expiry: time });

function listOf(id: SectionId, value: unknown): unknown {
  if (SINGLE.includes(id)) return [value];
  if (id !== "nightwave") return value;
  // The feed has no Nightwave between seasons.
  if (value === undefined) return [];
  return v.is(Season, value) ? value.activeChallenges : undefined;
}

/** Entries are validated one by one, so a change in the feed loses only those that it affects. */
function readSection<Id extends SectionId>(id: Id, value: unknown): Section<Entries[Id]> {
  const list = listOf(id, value);
  if (!Array.isArray(list)) return { entries: [], isDamaged: true };
  const results = list.map((entry) => v.safeParse(ENTRIES[id], entry));
  return {
    entries: results.flatMap(({ success, output }) => (success && output ? [output] : [])),
    isDamaged: results.some(({ success }) => !success),
  };
}

/** The Ostrons' bounties end at dawn, to the millisecond. The feed's own `cetusCycle` is up to a minute early. */
function dawnIn(syndicates: unknown, timestamp: number): number | undefined {
  return [syndicates]
    .flat()
    .map((entry) => v.safeParse(OstronBounties, entry))
    .flatMap(({ success, output }) => (success ? [output.expiry] : []))
    .find((dawn) => Math.abs(dawn - timestamp) < DAY);
}

/** Undefined if the JSON is not a world state. */
export function readWorldState(json: unknown): WorldState | undefined {
  const feed = v.safeParse(Feed, json);
  if (!feed.success) return undefined;
  const { timestamp, keptFrom } = feed.output;
  const sections = Object.fromEntries(
    Object.entries(FEED_KEYS).map(([id, key]) => [
      id,
      {
        ...readSection(id as SectionId, feed.output[key]),
        ...(id in keptFrom && { isDamaged: true, keptFrom: keptFrom[id] }),
      },
    ]),
  ) as WorldState["sections"];
  if (Object.values(sections).every(({ entries }) => entries.length === 0)) return undefined;
  return { timestamp, dawn: dawnIn(feed.output[FEED_KEYS.bounties], timestamp), sections };
}

/** The part of a reply that is worth sending on or keeping. */
export const sectionsOf = (json: unknown): Record<string, unknown> =>
  Object.fromEntries(
    ["timestamp", "keptFrom", ...Object.values(FEED_KEYS)].map((key) => [key, Object(json)[key]]),
  );

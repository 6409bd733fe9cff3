import { PLATFORMS, type Platform } from "#engine/shared/platforms.ts";
import { failed, ok } from "#engine/shared/result.ts";
import { DAY, HOUR, MINUTE, SECOND } from "#engine/shared/time.ts";
import { writeArbitrations } from "#engine/world/arbitrations.ts";
import { isOlderThan, withKeptSections } from "#engine/world/current.ts";
import type { SectionId, WorldState } from "#engine/world/world-state.ts";
import { fetchFirstPrices, publicPriceSources } from "#net/riven-prices.ts";
import { fetchArbitrations, fetchWorldState } from "#net/world/fetch-world.ts";
import { FEED_KEYS } from "#net/world/read-world-state.ts";
import type { Config } from "../shared/config.ts";
import { cached } from "./cached.ts";
import { loadGameTables } from "./game-tables.ts";
import { fromRawFeed } from "./raw-feed.ts";
import { prepareReply, type Reply } from "./reply.ts";

interface WorldCopy {
  feed: Record<string, unknown>;
  state: WorldState;
  reply: Reply;
}

const JSON_TYPE = "application/json";

const copyOf = <Value>(value: Value, ageSeconds = 0) =>
  ok({ value, fetchedAt: Date.now() - ageSeconds * SECOND });

/** A section that could not be read is sent on as it last was, with its date. */
function worldCopyOf(fresh: Omit<WorldCopy, "reply">, kept?: WorldCopy): WorldCopy {
  const state = withKeptSections(fresh.state, kept?.state);
  const dates: Record<string, string> = {};
  const feed: WorldCopy["feed"] = { ...fresh.feed, keptFrom: dates };
  for (const [id, key] of Object.entries(FEED_KEYS)) {
    const { keptFrom } = state.sections[id as SectionId];
    if (keptFrom === undefined) continue;
    dates[id] = new Date(keptFrom).toISOString();
    feed[key] = (kept ?? fresh).feed[key];
  }
  return { feed, state, reply: prepareReply(JSON.stringify(feed), JSON_TYPE) };
}

/** Every upstream address comes from the configuration, and none from a request. */
export function createFeeds(config: Config) {
  const convert = (json: unknown) => fromRawFeed(json, () => loadGameTables(config.SITE_DIRECTORY));
  const pricesOf = (platform: Platform) =>
    cached(`the riven prices of ${platform}`, HOUR, async () => {
      const prices = await fetchFirstPrices(
        config.RIVEN_PRICE_URLS?.map((url) =>
          url.replaceAll("{platform}", platform).replaceAll("{PLATFORM}", platform.toUpperCase()),
        ) ?? publicPriceSources(platform),
      );
      if (!prices.ok) return prices;
      const { rows, ageSeconds } = prices.value;
      return copyOf({ reply: prepareReply(JSON.stringify(rows), JSON_TYPE) }, ageSeconds);
    });

  return {
    prices: new Map(PLATFORMS.map((platform) => [platform as string, pricesOf(platform)])),
    worldState: cached<WorldCopy>("the world state", MINUTE, async (kept) => {
      const world = await fetchWorldState(config.WORLD_STATE_URLS, () => Date.now(), convert);
      if (!world.ok) return world;
      const { state } = world.value;
      if (kept && isOlderThan(state, kept.state, Date.now())) return failed("older than the last");
      return copyOf(worldCopyOf(world.value, kept));
    }),
    arbitrations: cached("the arbitration schedule", DAY, async () => {
      const schedule = await fetchArbitrations(config.ARBITRATION_URLS, Date.now());
      if (!schedule.ok) return schedule;
      return copyOf({ reply: prepareReply(writeArbitrations(schedule.value), "text/plain") });
    }),
  };
}

export type Feeds = ReturnType<typeof createFeeds>;

import { parseJson } from "#engine/shared/json.ts";
import { DAY, SECOND } from "#engine/shared/time.ts";
import { readArbitrations } from "#engine/world/arbitrations.ts";
import { isAhead, isBetter, isStale } from "#engine/world/current.ts";
import type { WorldState } from "#engine/world/world-state.ts";
import { askInTurn } from "../sources.ts";
import { readWorldState, sectionsOf } from "./read-world-state.ts";

/** All platforms share one world state. It is asked for in English and translated on the device. */
export const PUBLIC_WORLD_STATE = "https://api.warframestat.us/pc/?language=en";
export const PUBLIC_ARBITRATIONS = "https://browse.wf/arbys.txt";

const TIMEOUT = 30 * SECOND;
const ARBITRATIONS_KEPT = 180 * DAY;

/**
 * The first fresh reply, or else the newest: a source that has lost touch with the game still
 * answers 200. `feed` is the reply as it can be sent on and read again. `convert` rewrites a feed
 * of another shape.
 */
export const fetchWorldState = (
  urls: readonly string[],
  now: () => number,
  convert = (json: unknown) => json,
) =>
  askInTurn<{ feed: Record<string, unknown>; state: WorldState }>(urls, {
    timeoutMilliseconds: TIMEOUT,
    read(text) {
      const feed = sectionsOf(convert(parseJson(text)));
      const state = readWorldState(feed);
      return state && { feed, state };
    },
    isFresh: ({ state }) => !isStale(state, now()) && !isAhead(state, now()),
    isBetter: (reply, other) => isBetter(reply.state, other.state, now()),
  });

export const fetchArbitrations = (urls: readonly string[], now: number) =>
  askInTurn(urls, {
    timeoutMilliseconds: TIMEOUT,
    read(text) {
      const schedule = readArbitrations(text, now, now + ARBITRATIONS_KEPT);
      return schedule.length > 0 ? schedule : undefined;
    },
  });

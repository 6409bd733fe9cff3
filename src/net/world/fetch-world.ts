import { parseJson } from "#engine/json.ts";
import { failed, ok, type Result } from "#engine/result.ts";
import { type Arbitration, readArbitrations } from "#engine/world/arbitrations.ts";
import { isStale } from "#engine/world/current.ts";
import { DAY, SECOND } from "#engine/world/time.ts";
import type { WorldState } from "#engine/world/world-state.ts";
import { type FetchProblem, fetchText } from "../fetch-text.ts";
import { readWorldState, sectionsOf } from "./read-world-state.ts";

/** All platforms share one world state. It is asked for in English and translated on the device. */
export const PUBLIC_WORLD_STATE = "https://api.warframestat.us/pc/?language=en";
export const PUBLIC_ARBITRATIONS = "https://browse.wf/arbys.txt";

const TIMEOUT = 30 * SECOND;
const ARBITRATIONS_KEPT = 180 * DAY;

export type FeedProblem = FetchProblem["kind"] | "corrupt";

/** What each source has to say, asked only when the caller wants more. */
async function* replies<Value>(urls: readonly string[], read: (text: string) => Value | undefined) {
  for (const url of urls) {
    const reply = await fetchText(url, { cache: "no-cache", timeoutMilliseconds: TIMEOUT });
    const value = reply.ok ? read(reply.value.text) : undefined;
    yield value ? ok(value) : failed(reply.ok ? "corrupt" : reply.problem.kind);
  }
}

interface WorldReply {
  /** The reply as it can be kept, sent on and read again. */
  feed: unknown;
  state: WorldState;
}

/**
 * The first fresh reply, or else the newest: a source that has lost touch with the game still
 * answers 200. `convert` rewrites a feed of another shape. The problem is the last source's.
 */
export async function fetchWorldState(
  urls: readonly string[],
  convert = (json: unknown) => json,
): Promise<Result<WorldReply, FeedProblem>> {
  function read(text: string): WorldReply | undefined {
    const feed = sectionsOf(convert(parseJson(text)));
    const state = readWorldState(feed);
    return state && { feed, state };
  }
  let best: Result<WorldReply, FeedProblem> = failed("unreachable");
  for await (const reply of replies(urls, read)) {
    if (!best.ok || (reply.ok && reply.value.state.timestamp > best.value.state.timestamp))
      best = reply;
    if (best.ok && !isStale(best.value.state, Date.now())) break;
  }
  return best;
}

export async function fetchArbitrations(
  urls: readonly string[],
): Promise<Result<Arbitration[], FeedProblem>> {
  function read(text: string): Arbitration[] | undefined {
    const schedule = readArbitrations(text, Date.now(), Date.now() + ARBITRATIONS_KEPT);
    return schedule.length > 0 ? schedule : undefined;
  }
  let last: Result<Arbitration[], FeedProblem> = failed("unreachable");
  for await (last of replies(urls, read)) if (last.ok) break;
  return last;
}

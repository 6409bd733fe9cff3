/** The world state that every screen shares: the last good copy, and how the last try went. */
import { proxy, ref, useSnapshot } from "valtio";
import { keepFeed, readFeed } from "#db/caches/feeds.ts";
import { isOlderThan, withAllSections, withKeptSections } from "#engine/world/current.ts";
import { KNOWN_DAWN } from "#engine/world/cycles.ts";
import type { WorldState } from "#engine/world/world-state.ts";
import type { FeedProblem } from "#net/sources.ts";
import { checkClock, currentTime } from "#ui/shared/device/device-clock.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";

export const feed = proxy({
  state: undefined as ReturnType<typeof ref<WorldState>> | undefined,
  fetchedAt: 0,
  triedAt: 0,
  /** Failures in a row. */
  failures: 0,
  problem: undefined as FeedProblem | undefined,
  isLoading: false,
});

export const currentDawn = () => feed.state?.dawn ?? KNOWN_DAWN;
export const useWorldState = (): WorldState | undefined => useSnapshot(feed).state;
export const useDawn = () => useWorldState()?.dawn ?? KNOWN_DAWN;

export const feedRestored = readOrSkip(() => readFeed("worldState")).then((stored) => {
  if (stored)
    Object.assign(feed, { state: ref(withAllSections(stored.state)), fetchedAt: stored.fetchedAt });
});

/** A dynamic import, so that pages which never poll do not load the parser. */
async function download() {
  const { fetchWorldState, PUBLIC_WORLD_STATE } = await import("#net/world/fetch-world.ts");
  // The clock is corrected first, since the reply's freshness is judged by it.
  await checkClock();
  return fetchWorldState(
    [`${import.meta.env.BASE_URL}api/worldstate`, PUBLIC_WORLD_STATE],
    currentTime,
  );
}

function accept(state: WorldState): void {
  const kept = feed.state;
  const isOlder = kept && isOlderThan(state, kept, currentTime());
  const copy = {
    state: isOlder ? kept : withKeptSections(state, kept),
    fetchedAt: Date.now(),
  };
  Object.assign(feed, { ...copy, state: ref(copy.state), failures: 0, problem: undefined });
  // Without storage the page still works; only the offline copy is lost.
  keepFeed("worldState", copy).catch(() => {});
}

export async function refreshFeed(): Promise<void> {
  if (feed.isLoading) return;
  feed.isLoading = true;
  const [reply] = await Promise.all([download().catch(() => undefined), feedRestored]);
  if (reply?.ok) accept(reply.value.state);
  else
    Object.assign(feed, { problem: reply?.problem ?? "unreachable", failures: feed.failures + 1 });
  Object.assign(feed, { isLoading: false, triedAt: Date.now() });
}

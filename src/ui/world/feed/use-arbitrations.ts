import { useEffect } from "react";
import { proxy, ref, useSnapshot } from "valtio";
import { keepFeed, readFeed } from "#db/caches/feeds.ts";
import { DAY } from "#engine/shared/time.ts";
import type { Arbitration } from "#engine/world/arbitrations.ts";
import { isPollDue } from "#engine/world/polling.ts";
import type { FeedProblem } from "#net/sources.ts";
import { fetchArbitrations, PUBLIC_ARBITRATIONS } from "#net/world/fetch-world.ts";
import { checkClock, currentTime } from "#ui/shared/device/device-clock.ts";
import { onEverySecond } from "#ui/shared/device/ticks.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";

/** The public file is a megabyte, and changes only with a game update. */
const FRESH_FOR = 7 * DAY;

const shown = proxy({
  schedule: ref<Arbitration[]>([]),
  problem: undefined as FeedProblem | undefined,
});
const last = { fetchedAt: 0, triedAt: 0, failures: 0, isRunning: false };

function show({ schedule, fetchedAt }: { schedule: Arbitration[]; fetchedAt: number }): void {
  shown.schedule = ref(schedule);
  last.fetchedAt = fetchedAt;
}

const isFresh = () => Math.abs(Date.now() - last.fetchedAt) < FRESH_FOR;

async function refresh(): Promise<void> {
  const stored = last.fetchedAt === 0 && (await readOrSkip(() => readFeed("arbitrations")));
  if (stored) show(stored);
  if (isFresh()) return;
  await checkClock();
  const reply = await fetchArbitrations(
    [`${import.meta.env.BASE_URL}api/arbitrations`, PUBLIC_ARBITRATIONS],
    currentTime(),
  );
  shown.problem = reply.ok ? undefined : reply.problem;
  Object.assign(last, { triedAt: Date.now(), failures: reply.ok ? 0 : last.failures + 1 });
  if (!reply.ok) return;
  const copy = { schedule: reply.value, fetchedAt: Date.now() };
  show(copy);
  // Without storage the page still works; only the offline copy is lost.
  keepFeed("arbitrations", copy).catch(() => {});
}

function refreshIfDue(): void {
  if (last.isRunning || document.hidden || isFresh() || !isPollDue(last, Date.now())) return;
  last.isRunning = true;
  void refresh().finally(() => {
    last.isRunning = false;
  });
}

export function retryArbitrations(): void {
  last.triedAt = 0;
  refreshIfDue();
}

export function useArbitrations() {
  useEffect(() => {
    retryArbitrations();
    return onEverySecond(refreshIfDue);
  }, []);
  return useSnapshot(shown);
}

import { DAY, SECOND } from "#engine/shared/time.ts";
import { isPollDue } from "#engine/world/polling.ts";
import { onEverySecond } from "#ui/shared/device/ticks.ts";
import { feed, refreshFeed } from "./feed.ts";

/** Lets the page that the player came for load first. */
const CALIBRATE_AFTER = 5 * SECOND;

export function pollIfDue(): void {
  if (!document.hidden && isPollDue(feed, Date.now())) void refreshFeed();
}

/** Keeps the feed fresh while the page is in view. Returns the way to stop. */
export function startPolling(): () => void {
  const reconnect = () => {
    feed.triedAt = 0;
    pollIfDue();
  };
  pollIfDue();
  addEventListener("online", reconnect);
  const stopTicks = onEverySecond(pollIfDue);
  return () => {
    stopTicks();
    removeEventListener("online", reconnect);
  };
}

/** Away from the events page, one reply a day is enough to set the clocks. Returns the way to cancel. */
export function calibrateSoon(): () => void {
  const timer = setTimeout(() => Date.now() - feed.fetchedAt > DAY && pollIfDue(), CALIBRATE_AFTER);
  return () => clearTimeout(timer);
}

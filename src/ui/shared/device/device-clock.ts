/** The time that clocks, countdowns and reminders go by: the device's, corrected by our server's. */
import { proxy } from "valtio";
import { keepFeed, readFeed } from "#db/caches/feeds.ts";
import { HOUR, MINUTE, SECOND } from "#engine/shared/time.ts";
import { fetchClockOffset } from "#net/server-time.ts";
import { readOrSkip } from "../storage/reading.ts";

/** Less than this may be the network's delay. */
const LEAST_ERROR = 5 * SECOND;

/** `isChecked`: our server has given the time since the page opened. */
export const deviceClock = proxy({ offset: 0, isChecked: false });

export const currentTime = () => Date.now() + deviceClock.offset;

// If the device's clock has been set back since then, the stored offset no longer applies.
const restored = readOrSkip(() => readFeed("clock")).then((stored) => {
  if (stored && stored.checkedAt <= Date.now()) deviceClock.offset = stored.offset;
});

async function check(): Promise<void> {
  const [found] = await Promise.all([fetchClockOffset(import.meta.env.BASE_URL), restored]);
  if (found === "unreachable") return;
  const isChecked = found !== "noServer";
  const offset = isChecked && Math.abs(found) >= LEAST_ERROR ? found : 0;
  deviceClock.isChecked = isChecked;
  // Ignores small changes, which come from network delay and would make countdowns stutter.
  if (Math.abs(offset - deviceClock.offset) < SECOND) return;
  deviceClock.offset = offset;
  keepFeed("clock", { offset, checkedAt: Date.now() }).catch(() => {});
}

let checking: Promise<void> | undefined;
let triedAt = 0;

export function checkClock(): Promise<void> {
  triedAt = Date.now();
  checking ??= check().finally(() => {
    checking = undefined;
  });
  return checking;
}

/** Checks every hour, or every minute while the device's clock is wrong, since the player may correct it. */
export function checkClockIfDue(): void {
  const pause = deviceClock.offset === 0 ? HOUR : MINUTE;
  if (!document.hidden && Math.abs(Date.now() - triedAt) >= pause) void checkClock();
}

/** Runs on every page. It reads the clock each second, so it stays right after a sleep or a change of time zone. */
import { deleteReminders, forgetAnnouncedBefore, startWatches } from "#db/player/reminders.ts";
import { MINUTE, SECOND } from "#engine/shared/time.ts";
import { LONGEST_INVASION } from "#engine/world/current.ts";
import { dueNow, isSpent } from "#engine/world/reminders/occurrences.ts";
import {
  announcementOf,
  isReady,
  isWatch,
  MAX_REMINDERS,
  type Occurrence,
  type Reminder,
} from "#engine/world/reminders/reminder.ts";
import { wordingOf } from "#ui/game/labels/reminders.ts";
import { checkClock, checkClockIfDue, currentTime } from "#ui/shared/device/device-clock.ts";
import { onEverySecond } from "#ui/shared/device/ticks.ts";
import { feed, feedRestored } from "../feed/feed.ts";
import { pollIfDue } from "../feed/polling.ts";
import { announce } from "./announce.ts";
import { expectsPush, keepPushInStep, syncPushAgain } from "./push.ts";
import { currentTiming, reminders } from "./store.ts";

/**
 * How long the page waits for the server's push, which must be shown even if the page was first.
 * The server checks watches every 30 s.
 */
const HEAD_START = { timed: 5 * SECOND, watch: 45 * SECOND };

/** When this page first found each event due. */
const noticed = new Map<string, number>();

function leavesToPush({ rule }: Reminder, { event, deadline }: Occurrence, now: number): boolean {
  const since = noticed.get(event) ?? now;
  noticed.set(event, since);
  // A hidden tab's timers run once a minute.
  const nextLook = now + (document.hidden ? MINUTE : 2 * SECOND);
  return now < since + HEAD_START[isWatch(rule) ? "watch" : "timed"] && nextLook < deadline;
}

async function announceDue(list: readonly Reminder[], now: number): Promise<void> {
  const timing = currentTiming();
  for (const [place, reminder] of list.entries()) {
    if (!isReady(reminder)) continue;
    const isPushed = place < MAX_REMINDERS && expectsPush();
    for (const occurrence of dueNow(reminder, now, timing, feed.state)) {
      if (isPushed && leavesToPush(reminder, occurrence, now)) continue;
      const wording = await wordingOf(reminder.rule);
      await announce(announcementOf(reminder.id, wording, occurrence), isPushed);
    }
  }
  const spent = list.filter((reminder) => isSpent(reminder, now, timing));
  if (spent.length > 0) await deleteReminders(spent.map(({ rule }) => rule));
}

let watchCount: number | undefined;

function tick(): void {
  const { list } = reminders;
  const now = currentTime();
  checkClockIfDue();
  if (!list) return;
  void keepPushInStep();
  const watches = list.filter(({ rule }) => isWatch(rule));
  if (watches.length !== watchCount || watches.some(({ since = now + 1 }) => since > now))
    startWatches(now).catch(() => {});
  watchCount = watches.length;
  if (watches.length > 0) pollIfDue();
  if (list.length > 0) announceDue(list, now).catch(console.error);
}

/** Calling it again adds no second listener. */
export async function startReminders(): Promise<void> {
  // Corrects the clock first: with a fast one, reminders would sound early or be deleted unannounced.
  await Promise.all([feedRestored, checkClock()]);
  onEverySecond(tick);
  addEventListener("online", syncPushAgain);
  // Where storage fails there is nothing to forget.
  await forgetAnnouncedBefore(currentTime() - LONGEST_INVASION).catch(() => {});
}

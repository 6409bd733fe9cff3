/** Runs on every page. Each second it looks at the clock afresh, so no timer can be wrong after a sleep or a journey. */
import { deleteReminders, forgetAnnouncedBefore } from "#db/reminders.ts";
import { dueNow, isSpent } from "#engine/reminders/occurrences.ts";
import { announcementOf, isWatch, type Reminder } from "#engine/reminders/reminder.ts";
import { LONGEST_INVASION } from "#engine/world/current.ts";
import { SECOND } from "#engine/world/time.ts";
import { feed, feedRestored } from "../world/feed.ts";
import { pollIfDue } from "../world/polling.ts";
import { onEverySecond } from "../world/ticks.ts";
import { announce } from "./announce.ts";
import { keepPushInStep, push, syncPushAgain } from "./push.ts";
import { currentTiming, reminders } from "./store.ts";
import { wordingOf } from "./wording.ts";

/** A push must be shown even if the page was first, and an iPhone would then show both. */
const PUSH_HEAD_START = 5 * SECOND;

async function announceDue(list: readonly Reminder[], now: number): Promise<void> {
  const timing = currentTiming();
  for (const reminder of list) {
    const { id, rule } = reminder;
    const wait = push.state === "on" && !isWatch(rule) ? PUSH_HEAD_START : 0;
    for (const occurrence of dueNow(reminder, now, timing, feed.state))
      if (occurrence.due + wait <= now)
        await announce(announcementOf(id, await wordingOf(rule), occurrence));
  }
  const spent = list.filter((reminder) => isSpent(reminder, now, timing));
  if (spent.length > 0) await deleteReminders(spent.map(({ id }) => id));
}

function tick(): void {
  const { list = [] as Reminder[] } = reminders;
  void keepPushInStep();
  if (list.some(({ rule }) => isWatch(rule))) pollIfDue();
  if (list.length > 0) announceDue(list, Date.now()).catch(console.error);
}

/** Calling it again adds no second listener. */
export async function startReminders(): Promise<void> {
  await feedRestored;
  onEverySecond(tick);
  addEventListener("online", syncPushAgain);
  // Where storage fails there is nothing to forget.
  await forgetAnnouncedBefore(Date.now() - LONGEST_INVASION).catch(() => {});
}

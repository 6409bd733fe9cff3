import { groupBy } from "#engine/shared/lists.ts";
import { ruleKey } from "#engine/world/reminders/occurrences.ts";
import {
  type Announcement,
  eventOf,
  isWatch,
  MAX_ANNOUNCED,
  type Reminder,
  type Rule,
} from "#engine/world/reminders/reminder.ts";
import type { StoredReminder } from "#engine/world/reminders/schemas.ts";
import { keepFeed, readFeed } from "../caches/feeds.ts";
import { database } from "../database.ts";
import { newId } from "../ids.ts";

/**
 * A notification that this device has shown. It is not synced, so that it never silences another
 * device. A record with no `reminderId` stands for the event, and stays when the reminder goes.
 */
interface Announced {
  id: string;
  reminderId?: string;
  key?: string;
  at: number;
}

const reminders = database.table<StoredReminder, string>("reminders");
const announced = database.table<Announced, string>("announced");

/** By rule key, oldest first. A sync or an import can bring the same rule under a second id. */
async function readCopies(): Promise<Map<string, StoredReminder[]>> {
  const stored = (await reminders.toArray()).filter(({ format }) => format === 1);
  stored.sort((a, b) => a.updatedAt - b.updatedAt);
  const groups = groupBy(stored, ({ rule }) => ruleKey(rule));
  return new Map(groups.map((copies) => [ruleKey(copies[0].rule), copies]));
}

/** Oldest first, and each once. A watch has no `since` until `startWatches` has seen it. */
export const readReminders = (): Promise<Reminder[]> =>
  database.transaction("r", ["reminders", "announced", "feeds"], async () => {
    const known = await announced.orderBy("at").toArray();
    const since = await readFeed("watchedSince");
    return Array.from(await readCopies(), ([key, copies]) => ({
      id: copies[0].id,
      rule: copies[0].rule,
      since: since?.[key],
      announced: known
        .filter(({ reminderId }) => copies.some(({ id }) => id === reminderId))
        .flatMap((record) => record.key ?? [])
        .slice(-MAX_ANNOUNCED),
    }));
  });

export const addReminder = (rule: Rule) =>
  reminders.add({ id: newId(), format: 1, rule, updatedAt: Date.now() });

/** Deletes every copy of each rule. */
export const deleteReminders = (rules: readonly Rule[]) =>
  database.transaction("rw", reminders, async () => {
    const copies = await readCopies();
    const doomed = rules.flatMap((rule) => copies.get(ruleKey(rule)) ?? []);
    await reminders.bulkDelete(doomed.map(({ id }) => id));
  });

/** Notes when each new watch reached this device, and forgets deleted watches. */
export const startWatches = (now: number) =>
  database.transaction("rw", ["reminders", "feeds"], async () => {
    const since = await readFeed("watchedSince");
    const dates = [...(await readCopies())]
      .filter(([, [{ rule }]]) => isWatch(rule))
      .map(([key]) => [key, Math.min(since?.[key] ?? now, now)]);
    await keepFeed("watchedSince", Object.fromEntries(dates));
  });

/** True only for the first caller to announce an event, across tabs and the service worker. */
export const claimAnnouncement = (announcement: Announcement): Promise<boolean> =>
  database.transaction("rw", announced, async () => {
    const { reminderId, key, at } = announcement;
    const records = [
      { id: eventOf(announcement), at },
      { id: `${reminderId} ${key}`, reminderId, key, at },
    ];
    const known = await announced.bulkGet(records.map(({ id }) => id));
    await announced.bulkPut(records);
    return !known.some(Boolean);
  });

export const forgetAnnouncedBefore = (time: number) => announced.where("at").below(time).delete();

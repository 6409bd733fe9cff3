import { ruleKey } from "#engine/world/reminders/occurrences.ts";
import {
  type Announcement,
  eventOf,
  isWatch,
  MAX_ANNOUNCED,
  type Reminder,
  type Rule,
  type StoredReminder,
} from "#engine/world/reminders/reminder.ts";
import { keepFeed, readFeed } from "../caches/feeds.ts";
import { database } from "../database.ts";
import { newId } from "../ids.ts";

/**
 * Kept apart from its reminder, so that a notification on one device never silences another.
 * A record with no `reminderId` is of the event itself, and outlives the reminder that named it.
 */
interface Announced {
  id: string;
  reminderId?: string;
  key?: string;
  at: number;
}

const reminders = database.table<StoredReminder, string>("reminders");
const announced = database.table<Announced, string>("announced");

/** By rule key, oldest first. Two devices give one reminder two ids, and a sync or an import brings both. */
async function readCopies(): Promise<Map<string, StoredReminder[]>> {
  const copies = new Map<string, StoredReminder[]>();
  const stored = (await reminders.toArray()).filter(({ format }) => format === 1);
  for (const reminder of stored.sort((a, b) => a.updatedAt - b.updatedAt)) {
    const key = ruleKey(reminder.rule);
    copies.set(key, [...(copies.get(key) ?? []), reminder]);
  }
  return copies;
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

/** With every copy of each. */
export const deleteReminders = (rules: readonly Rule[]) =>
  database.transaction("rw", reminders, async () => {
    const copies = await readCopies();
    const doomed = rules.flatMap((rule) => copies.get(ruleKey(rule)) ?? []);
    await reminders.bulkDelete(doomed.map(({ id }) => id));
  });

/** Dates the watches that are new here, however they came, and forgets those that have gone. */
export const startWatches = (now: number) =>
  database.transaction("rw", ["reminders", "feeds"], async () => {
    const since = await readFeed("watchedSince");
    const dates = [...(await readCopies())]
      .filter(([, [{ rule }]]) => isWatch(rule))
      .map(([key]) => [key, Math.min(since?.[key] ?? now, now)]);
    await keepFeed("watchedSince", Object.fromEntries(dates));
  });

/** True once for an event, whichever tabs, service worker and reminders ask. */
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

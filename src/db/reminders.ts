import {
  MAX_ANNOUNCED,
  type Occurrence,
  type Reminder,
  type Rule,
  type StoredReminder,
} from "#engine/reminders/reminder.ts";
import { database } from "./database.ts";
import { newId } from "./ids.ts";

/** Kept apart from its reminder, so that a notification on one device never silences another. */
interface Announced extends Pick<Occurrence, "key" | "at"> {
  id: string;
  reminderId: string;
}

type Occasion = Omit<Announced, "id">;

const reminders = database.table<StoredReminder, string>("reminders");
const announced = database.table<Announced, string>("announced");

const recordOf = ({ reminderId, key, at }: Occasion): Announced => ({
  id: `${reminderId} ${key}`,
  reminderId,
  key,
  at,
});

/** Oldest first. */
export const readReminders = (): Promise<Reminder[]> =>
  database.transaction("r", reminders, announced, async () => {
    const known = await announced.orderBy("at").toArray();
    return (await reminders.toArray())
      .filter(({ format }) => format === 1)
      .sort((a, b) => a.updatedAt - b.updatedAt)
      .map(({ id, rule }) => ({
        id,
        rule,
        announced: known
          .filter(({ reminderId }) => reminderId === id)
          .slice(-MAX_ANNOUNCED)
          .map(({ key }) => key),
      }));
  });

/** `known`: what the player can already see, and need not be told. */
export const addReminder = (rule: Rule, known: readonly Occurrence[] = []) =>
  database.transaction("rw", reminders, announced, async () => {
    const id = newId();
    await reminders.add({ id, format: 1, rule, updatedAt: Date.now() });
    await announced.bulkPut(known.map((each) => recordOf({ ...each, reminderId: id })));
  });

export const deleteReminders = (ids: string[]) => reminders.bulkDelete(ids);

/** True for exactly one of the tabs and the service worker that ask. */
export const claimAnnouncement = (occasion: Occasion): Promise<boolean> =>
  database.transaction("rw", announced, async () => {
    const record = recordOf(occasion);
    if (await announced.get(record.id)) return false;
    await announced.add(record);
    return true;
  });

export const forgetAnnouncedBefore = (time: number) => announced.where("at").below(time).delete();

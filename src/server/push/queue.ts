/** The pushes to be sent. Every instance works on the same table, and one statement claims a row. */
import { announcementOf, type Occurrence } from "#engine/world/reminders/reminder.ts";
import type { Schedule } from "#net/push-api.ts";
import type { Database } from "../database/database.ts";
import { type Push, SEND_TIMEOUT } from "./sender.ts";

/** A claimed push that is not done in this time is due again: it failed, or its instance died. */
export const LEASE = 3 * SEND_TIMEOUT;

export type WordedReminder = Schedule["reminders"][number];

export type Claim = Push & { subscriptionId: string };

/** An event is queued once for a device, however many reminders and instances offer it. */
export function enqueue(
  database: Database,
  subscriptionId: string,
  reminder: WordedReminder,
  occurrences: readonly Occurrence[],
) {
  const device = database.selectFrom("push_subscriptions").where("id", "=", subscriptionId);
  return occurrences
    .filter(({ key }) => !reminder.announced.includes(key))
    .map((occurrence) =>
      database
        .insertIfFound(device, "push_queue", {
          subscription_id: subscriptionId,
          reminder_id: reminder.id,
          occurrence: occurrence.key,
          event: occurrence.event,
          announcement: JSON.stringify(announcementOf(reminder.id, reminder, occurrence)),
          due_at: occurrence.due,
          deadline: occurrence.deadline,
        })
        .orIgnore(),
    );
}

export async function claimDue(database: Database, now: number, limit: number): Promise<Claim[]> {
  const due = database.selectFrom("push_queue").select("rowid").where("due_at", "<=", now);
  const rows = await database
    .updateTable("push_queue")
    .set((eb) => ({ due_at: now + LEASE, attempts: eb("attempts", "+", 1) }))
    .where("rowid", "in", due.orderBy("due_at").limit(limit))
    .returning(["subscription_id", "announcement", "deadline"])
    .returning((eb) =>
      eb
        .selectFrom("push_subscriptions")
        .select("subscription")
        .whereRef("id", "=", "subscription_id")
        .as("subscription"),
    )
    .execute();
  return rows.map((row) => ({
    subscriptionId: row.subscription_id,
    subscription: JSON.parse(String(row.subscription)),
    announcement: JSON.parse(row.announcement),
    deadline: row.deadline,
  }));
}

export const markDone = (database: Database, { subscriptionId, announcement }: Claim) =>
  database
    .updateTable("push_queue")
    .set({ due_at: null })
    .where("subscription_id", "=", subscriptionId)
    .where("reminder_id", "=", announcement.reminderId)
    .where("occurrence", "=", announcement.key);

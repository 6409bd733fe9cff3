/** The pushes to be sent. Every instance works on the same table, and one statement claims a row. */
import type { InStatement } from "@libsql/client";
import { announcementOf, type Occurrence } from "#engine/world/reminders/reminder.ts";
import type { Schedule } from "#net/push-api.ts";
import type { Database } from "../database.ts";
import { type Push, SEND_TIMEOUT } from "./sender.ts";

/** A claim that is not settled in this time is due again: its push failed, or its instance died. */
export const LEASE = 3 * SEND_TIMEOUT;

export type WordedReminder = Schedule["reminders"][number];

export interface Claim extends Push {
  subscriptionId: string;
}

/** An event is queued once for a device, however many reminders and instances offer it. */
export const enqueue = (
  subscriptionId: string,
  reminder: WordedReminder,
  occurrences: readonly Occurrence[],
): InStatement[] =>
  occurrences
    .filter(({ key }) => !reminder.announced.includes(key))
    .map((occurrence) => ({
      sql: `INSERT OR IGNORE INTO push_queue
        (subscription_id, reminder_id, occurrence, event, announcement, due_at, deadline)
        SELECT id, ?, ?, ?, ?, ?, ? FROM push_subscriptions WHERE id = ?`,
      args: [
        reminder.id,
        occurrence.key,
        occurrence.event,
        JSON.stringify(announcementOf(reminder.id, reminder, occurrence)),
        occurrence.due,
        occurrence.deadline,
        subscriptionId,
      ],
    }));

export async function claimDue(database: Database, now: number, limit: number): Promise<Claim[]> {
  const { rows } = await database.execute({
    sql: `UPDATE push_queue SET due_at = :now + :lease, attempts = attempts + 1
      WHERE rowid IN (SELECT rowid FROM push_queue WHERE due_at <= :now ORDER BY due_at LIMIT :limit)
      RETURNING subscription_id, announcement, deadline,
        (SELECT subscription FROM push_subscriptions WHERE id = subscription_id) AS subscription`,
    args: { now, lease: LEASE, limit },
  });
  return rows.map((row) => ({
    subscriptionId: String(row.subscription_id),
    subscription: JSON.parse(String(row.subscription)),
    announcement: JSON.parse(String(row.announcement)),
    deadline: Number(row.deadline),
  }));
}

export const settle = ({ subscriptionId, announcement }: Claim): InStatement => ({
  sql: `UPDATE push_queue SET due_at = NULL
    WHERE subscription_id = ? AND reminder_id = ? AND occurrence = ?`,
  args: [subscriptionId, announcement.reminderId, announcement.key],
});

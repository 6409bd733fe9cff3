/** Turns the rules that recur into queued pushes. Any instance may do so at any time, with the same result. */
import { setImmediate } from "node:timers/promises";
import type { InStatement } from "@libsql/client";
import { DAY } from "#engine/shared/time.ts";
import { LONGEST_INVASION } from "#engine/world/current.ts";
import { sightings } from "#engine/world/reminders/occurrences.ts";
import type { Timing } from "#engine/world/reminders/reminder.ts";
import type { WorldState } from "#engine/world/world-state.ts";
import type { Database } from "../database.ts";
import { enqueue, type WordedReminder } from "./queue.ts";
import { nextOccurrence } from "./schedules.ts";

const PAGE = 200;
/** The app sends its schedule each time it is opened. */
const KEPT_UNHEARD = 180 * DAY;

/** A page at a time, so that no transaction holds the database, or the process, for long. */
async function forRules(
  database: Database,
  condition: string,
  args: Record<string, number>,
  plan: (subscriptionId: string, reminder: WordedReminder, timing: Timing) => InStatement[],
): Promise<void> {
  for (let after = 0; ; await setImmediate()) {
    const { rows } = await database.execute({
      sql: `SELECT push_rules.rowid AS position, subscription_id, reminder, timing
        FROM push_rules JOIN push_subscriptions ON id = subscription_id
        WHERE ${condition} AND position > :after ORDER BY position LIMIT ${PAGE}`,
      args: { ...args, after },
    });
    const statements = rows.flatMap(({ subscription_id, reminder, timing }) =>
      plan(String(subscription_id), JSON.parse(String(reminder)), JSON.parse(String(timing))),
    );
    if (statements.length > 0) await database.batch(statements, "write");
    if (rows.length < PAGE) return;
    after = Number(rows[PAGE - 1].position);
  }
}

export const planNights = (database: Database, now: number) =>
  forRules(database, "plan_at <= :now", { now }, (subscriptionId, reminder, timing) => {
    const { next, planAt } = nextOccurrence(reminder, timing, now);
    return [
      ...enqueue(subscriptionId, reminder, next),
      {
        sql: "UPDATE push_rules SET plan_at = ? WHERE subscription_id = ? AND reminder_id = ?",
        args: [planAt, subscriptionId, reminder.id],
      },
    ];
  });

/** Upstream is left alone while nobody watches for anything. */
export async function planWatches(
  database: Database,
  now: number,
  worldState: () => Promise<WorldState | undefined>,
): Promise<void> {
  const { rows } = await database.execute("SELECT 1 FROM push_rules WHERE plan_at IS NULL LIMIT 1");
  const state = rows.length > 0 ? await worldState() : undefined;
  if (!state) return;
  await forRules(database, "plan_at IS NULL", {}, (subscriptionId, reminder) =>
    enqueue(subscriptionId, reminder, sightings(reminder, state, now)),
  );
}

/** Forgets what can no longer come up again, the devices that have gone quiet, and those with nothing left. */
export const sweep = (database: Database, now: number) =>
  database.batch(
    [
      ["DELETE FROM push_queue WHERE deadline < ?", [now - LONGEST_INVASION]],
      ["DELETE FROM push_refusals WHERE refused_at < ?", [now - KEPT_UNHEARD]],
      ...["push_queue", "push_rules"].map((table) => ({
        sql: `DELETE FROM ${table}
          WHERE subscription_id IN (SELECT id FROM push_subscriptions WHERE updated_at < ?)`,
        args: [now - KEPT_UNHEARD],
      })),
      `DELETE FROM push_subscriptions
        WHERE NOT EXISTS (SELECT 1 FROM push_rules WHERE subscription_id = id)
        AND NOT EXISTS (SELECT 1 FROM push_queue WHERE subscription_id = id)`,
    ],
    "write",
  );

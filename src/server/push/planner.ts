/** Queues pushes for recurring reminders. Doing it twice, or on two instances, changes nothing. */
import { setImmediate } from "node:timers/promises";
import type { Compilable } from "kysely";
import { DAY } from "#engine/shared/time.ts";
import { LONGEST_INVASION } from "#engine/world/current.ts";
import { sightings } from "#engine/world/reminders/occurrences.ts";
import type { Timing } from "#engine/world/reminders/reminder.ts";
import type { WorldState } from "#engine/world/world-state.ts";
import type { Database } from "../database/database.ts";
import { enqueue, type WordedReminder } from "./queue.ts";
import { nextOccurrence } from "./schedules.ts";

const PAGE = 200;
/** How long a silent device is kept. The app sends its schedule each time it is opened. */
const DEVICE_LIFETIME = 180 * DAY;

const rulesOf = (database: Database) =>
  database
    .selectFrom("push_rules")
    .innerJoin("push_subscriptions", "id", "subscription_id")
    .select(["push_rules.rowid as position", "id", "reminder", "timing"]);

/** A page at a time, so that no transaction holds the database, or the process, for long. */
async function planEach(
  database: Database,
  rules: ReturnType<typeof rulesOf>,
  plan: (subscriptionId: string, reminder: WordedReminder, timing: Timing) => Compilable[],
): Promise<void> {
  for (let after = 0; ; await setImmediate()) {
    const rows = await rules
      .where("push_rules.rowid", ">", after)
      .orderBy("position")
      .limit(PAGE)
      .execute();
    const queries = rows.flatMap(({ id, reminder, timing }) =>
      plan(id, JSON.parse(reminder), JSON.parse(timing)),
    );
    if (queries.length > 0) await database.batch(queries);
    if (rows.length < PAGE) return;
    after = rows[PAGE - 1].position;
  }
}

export const planNights = (database: Database, now: number) =>
  planEach(database, rulesOf(database).where("plan_at", "<=", now), (id, reminder, timing) => {
    const { next, planAt } = nextOccurrence(reminder, timing, now);
    return [
      ...enqueue(database, id, reminder, next),
      database
        .updateTable("push_rules")
        .set({ plan_at: planAt })
        .where((eb) => eb.and({ subscription_id: id, reminder_id: reminder.id })),
    ];
  });

/** Fetches the world state only if some device watches for something. */
export async function planWatches(
  database: Database,
  now: number,
  worldState: () => Promise<WorldState | undefined>,
): Promise<void> {
  const watches = rulesOf(database).where("plan_at", "is", null);
  const state = (await watches.limit(1).executeTakeFirst()) && (await worldState());
  if (!state) return;
  await planEach(database, watches, (id, reminder) =>
    enqueue(database, id, reminder, sightings(reminder, state, now)),
  );
}

/** Deletes pushes that cannot recur, silent devices, and devices with no reminder left. */
export function sweep(database: Database, now: number) {
  const silent = database
    .selectFrom("push_subscriptions")
    .select("id")
    .where("updated_at", "<", now - DEVICE_LIFETIME);
  return database.batch([
    database.deleteFrom("push_queue").where("deadline", "<", now - LONGEST_INVASION),
    database.deleteFrom("push_refusals").where("refused_at", "<", now - DEVICE_LIFETIME),
    database.deleteFrom("push_queue").where("subscription_id", "in", silent),
    database.deleteFrom("push_rules").where("subscription_id", "in", silent),
    database
      .deleteFrom("push_subscriptions")
      .where("id", "not in", database.selectFrom("push_rules").select("subscription_id"))
      .where("id", "not in", database.selectFrom("push_queue").select("subscription_id")),
  ]);
}

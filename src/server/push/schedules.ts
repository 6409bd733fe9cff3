/** What each device has asked for, as queries for one transaction. */
import { createHash } from "node:crypto";
import type { Compilable } from "kysely";
import { DAY } from "#engine/shared/time.ts";
import { ruleKey, upcoming } from "#engine/world/reminders/occurrences.ts";
import { isSingle, isWatch, type Timing } from "#engine/world/reminders/reminder.ts";
import type { Schedule, Subscription } from "#net/push-api.ts";
import type { Database } from "../database/database.ts";
import { enqueue, type WordedReminder } from "./queue.ts";
import type { Outcome } from "./sender.ts";

/** Only the device knows `auth`, so nobody else can change its schedule. No account is needed. */
export const subscriptionIdOf = ({ endpoint, keys }: Subscription) =>
  createHash("sha256").update(`${endpoint} ${keys.auth}`).digest("base64url");

const forgetSubscription = (database: Database, id: string) => [
  database.deleteFrom("push_queue").where("subscription_id", "=", id),
  database.deleteFrom("push_rules").where("subscription_id", "=", id),
  database.deleteFrom("push_subscriptions").where("id", "=", id),
];

/** Stores the push services' answers. A device learns of a refusal with its next schedule. */
export function noteOutcomes(
  database: Database,
  answers: { id: string; outcome: Outcome }[],
  now: number,
) {
  const sent = answers.flatMap(({ id, outcome }) => (outcome === "sent" ? [id] : []));
  const queries: Compilable[] = [
    database
      .deleteFrom("push_refusals")
      .where("subscription_id", "in", sent)
      .where("is_gone", "=", 0),
  ];
  for (const { id, outcome } of answers) {
    if (outcome !== "gone" && outcome !== "refused") continue;
    const refusal = { subscription_id: id, is_gone: Number(outcome === "gone"), refused_at: now };
    queries.push(database.replaceInto("push_refusals").values(refusal));
    if (refusal.is_gone) queries.push(...forgetSubscription(database, id));
  }
  return queries;
}

/** Only the next occurrence is queued. `planAt` is when to come back for the one after. */
export function nextOccurrence(reminder: WordedReminder, timing: Timing, now: number) {
  const next = upcoming(reminder.rule, now, timing).slice(0, 1);
  return { next, planAt: next[0]?.deadline ?? now + DAY / 2 };
}

export function replaceSchedule(database: Database, schedule: Schedule, now: number): Compilable[] {
  const { subscription, reminders, leadMinutes, timeZone, dawn } = schedule;
  const id = subscriptionIdOf(subscription);
  if (reminders.length === 0) return forgetSubscription(database, id);
  const timing = { leadMinutes, timeZone, dawn };
  // An event that the device has announced for one reminder is not pushed for another.
  const told = new Set(
    reminders.flatMap(({ rule, announced }) =>
      announced.map((key) => (isSingle(rule) ? ruleKey(rule) : key)),
    ),
  );

  function store(reminder: WordedReminder): Compilable[] {
    const { next, planAt } = nextOccurrence(reminder, timing, now);
    const untold = next.filter(({ event }) => !told.has(event));
    const queued = enqueue(database, id, reminder, untold);
    if (isSingle(reminder.rule)) return queued;
    const rule = database.replaceInto("push_rules").values({
      subscription_id: id,
      reminder_id: reminder.id,
      reminder: JSON.stringify(reminder),
      plan_at: isWatch(reminder.rule) ? null : planAt,
    });
    return [rule, ...queued];
  }

  const reminderIds = reminders.map((reminder) => reminder.id);
  return [
    database.replaceInto("push_subscriptions").values({
      id,
      subscription: JSON.stringify(subscription),
      timing: JSON.stringify(timing),
      updated_at: now,
    }),
    database.deleteFrom("push_rules").where("subscription_id", "=", id),
    // Sent pushes stay, or they would be sent again. So do claimed ones, while their reminder does.
    database
      .deleteFrom("push_queue")
      .where("subscription_id", "=", id)
      .where("due_at", "is not", null)
      .where((eb) => eb("attempts", "=", 0).or("reminder_id", "not in", reminderIds)),
    ...reminders.flatMap(store),
  ];
}

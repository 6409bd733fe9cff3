/** What each device has asked for, as statements for one transaction. */
import { createHash } from "node:crypto";
import type { InStatement } from "@libsql/client";
import { DAY } from "#engine/shared/time.ts";
import { ruleKey, upcoming } from "#engine/world/reminders/occurrences.ts";
import { isSingle, isWatch, type Timing } from "#engine/world/reminders/reminder.ts";
import type { Schedule, Subscription } from "#net/push-api.ts";
import { enqueue, type WordedReminder } from "./queue.ts";
import type { Outcome } from "./sender.ts";

/** Only the browser knows `auth`, so only it can change its schedule. No account is needed. */
export const subscriptionIdOf = ({ endpoint, keys }: Subscription) =>
  createHash("sha256").update(`${endpoint} ${keys.auth}`).digest("base64url");

const forgetSubscription = (id: string): InStatement[] =>
  [
    "DELETE FROM push_queue WHERE subscription_id = ?",
    "DELETE FROM push_rules WHERE subscription_id = ?",
    "DELETE FROM push_subscriptions WHERE id = ?",
  ].map((sql) => ({ sql, args: [id] }));

/** What a push service made of a push, kept for the device to learn when it next sends its schedule. */
export function noteOutcome(id: string, outcome: Outcome, now: number): InStatement[] {
  if (outcome === "later") return [];
  if (outcome === "sent")
    return [
      { sql: "DELETE FROM push_refusals WHERE subscription_id = ? AND NOT is_gone", args: [id] },
    ];
  const isGone = outcome === "gone";
  return [
    { sql: "INSERT OR REPLACE INTO push_refusals VALUES (?, ?, ?)", args: [id, isGone, now] },
    ...(isGone ? forgetSubscription(id) : []),
  ];
}

/** Only the next occurrence is queued. `planAt` is when to come back for the one after. */
export function nextOccurrence(reminder: WordedReminder, timing: Timing, now: number) {
  const next = upcoming(reminder.rule, now, timing).slice(0, 1);
  return { next, planAt: next[0]?.deadline ?? now + DAY / 2 };
}

export function replaceSchedule(schedule: Schedule, now: number): InStatement[] {
  const { subscription, reminders, leadMinutes, timeZone, dawn } = schedule;
  const id = subscriptionIdOf(subscription);
  if (reminders.length === 0) return forgetSubscription(id);
  const timing = { leadMinutes, timeZone, dawn };
  // What the device has announced for one reminder is no news for another.
  const told = new Set(
    reminders.flatMap(({ rule, announced }) =>
      announced.map((key) => (isSingle(rule) ? ruleKey(rule) : key)),
    ),
  );

  function store(reminder: WordedReminder): InStatement[] {
    const { next, planAt } = nextOccurrence(reminder, timing, now);
    const queued = enqueue(
      id,
      reminder,
      next.filter(({ event }) => !told.has(event)),
    );
    if (isSingle(reminder.rule)) return queued;
    const args = [
      id,
      reminder.id,
      JSON.stringify(reminder),
      isWatch(reminder.rule) ? null : planAt,
    ];
    return [{ sql: "INSERT OR REPLACE INTO push_rules VALUES (?, ?, ?, ?)", args }, ...queued];
  }

  return [
    {
      sql: "INSERT OR REPLACE INTO push_subscriptions VALUES (?, ?, ?, ?)",
      args: [id, JSON.stringify(subscription), JSON.stringify(timing), now],
    },
    { sql: "DELETE FROM push_rules WHERE subscription_id = ?", args: [id] },
    {
      // What has been sent stays, or it would be sent again. So does a claim, while its reminder does.
      sql: `DELETE FROM push_queue WHERE subscription_id = ? AND due_at IS NOT NULL
        AND (attempts = 0 OR reminder_id NOT IN (SELECT value FROM json_each(?)))`,
      args: [id, JSON.stringify(reminders.map((reminder) => reminder.id))],
    },
    ...reminders.flatMap(store),
  ];
}

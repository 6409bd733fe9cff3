/** Each entry takes the database one version up. A released one never changes: add the next. */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    "CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    `CREATE TABLE push_subscriptions (
      id TEXT PRIMARY KEY,
      subscription TEXT NOT NULL,
      timing TEXT NOT NULL,
      updated_at INTEGER NOT NULL
    )`,
    // Those that recur. `plan_at` is when to queue the next night, and null for a watch.
    `CREATE TABLE push_rules (
      subscription_id TEXT NOT NULL,
      reminder_id TEXT NOT NULL,
      reminder TEXT NOT NULL,
      plan_at INTEGER,
      PRIMARY KEY (subscription_id, reminder_id)
    )`,
    "CREATE INDEX push_rules_by_plan ON push_rules (plan_at)",
    // A row outlives its sending, with a null `due_at`, so that it cannot be queued again.
    `CREATE TABLE push_queue (
      subscription_id TEXT NOT NULL,
      reminder_id TEXT NOT NULL,
      occurrence TEXT NOT NULL,
      announcement TEXT NOT NULL,
      due_at INTEGER,
      deadline INTEGER NOT NULL,
      attempts INTEGER NOT NULL DEFAULT 0,
      PRIMARY KEY (subscription_id, reminder_id, occurrence)
    )`,
    "CREATE INDEX push_queue_by_due ON push_queue (due_at) WHERE due_at IS NOT NULL",
    "CREATE INDEX push_queue_by_deadline ON push_queue (deadline)",
  ],
];

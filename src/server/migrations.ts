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
  [
    // `revision` and `bytes` are its records' highest and total.
    `CREATE TABLE accounts (
      id TEXT PRIMARY KEY,
      email TEXT NOT NULL UNIQUE,
      password TEXT NOT NULL,
      created_at INTEGER NOT NULL,
      revision INTEGER NOT NULL DEFAULT 0,
      bytes INTEGER NOT NULL DEFAULT 0
    )`,
    `CREATE TABLE sessions (
      token_hash TEXT PRIMARY KEY,
      account_id TEXT NOT NULL,
      expires_at INTEGER NOT NULL
    )`,
    "CREATE INDEX sessions_by_account ON sessions (account_id)",
    "CREATE INDEX sessions_by_expiry ON sessions (expires_at)",
    `CREATE TABLE resets (
      code_hash TEXT PRIMARY KEY,
      account_id TEXT NOT NULL,
      expires_at INTEGER NOT NULL
    )`,
    `CREATE TABLE attempts (
      address_hash TEXT NOT NULL,
      purpose TEXT NOT NULL,
      count INTEGER NOT NULL,
      expires_at INTEGER NOT NULL,
      PRIMARY KEY (address_hash, purpose)
    )`,
    "CREATE INDEX attempts_by_expiry ON attempts (expires_at)",
    // A deleted record stays, with a null `text`, so that a device hears of it however late.
    `CREATE TABLE records (
      account_id TEXT NOT NULL,
      key TEXT NOT NULL,
      revision INTEGER NOT NULL,
      device TEXT NOT NULL,
      text TEXT,
      bytes INTEGER NOT NULL,
      PRIMARY KEY (account_id, key)
    )`,
    "CREATE INDEX records_by_revision ON records (account_id, revision, bytes)",
    `CREATE TRIGGER record_added AFTER INSERT ON records BEGIN
      UPDATE accounts SET revision = NEW.revision, bytes = bytes + NEW.bytes
      WHERE id = NEW.account_id;
    END`,
    `CREATE TRIGGER record_changed AFTER UPDATE ON records BEGIN
      UPDATE accounts SET revision = NEW.revision, bytes = bytes + NEW.bytes - OLD.bytes
      WHERE id = NEW.account_id;
    END`,
  ],
  [
    // A device gets one push for an event, however many of its reminders name it.
    "ALTER TABLE push_queue ADD COLUMN event TEXT",
    "CREATE UNIQUE INDEX push_queue_by_event ON push_queue (subscription_id, event)",
    // The rows from before have no event, and are known for repeats by what they say.
    `DELETE FROM push_queue WHERE attempts = 0 AND rowid NOT IN (
      SELECT min(rowid) FROM push_queue GROUP BY subscription_id,
        announcement ->> 'title', announcement ->> 'at', announcement ->> 'node'
    )`,
    "UPDATE OR IGNORE push_queue SET event = occurrence WHERE occurrence <> 'once'",
    // Those whose last push the service did not take. One that `is_gone` will never take another.
    `CREATE TABLE push_refusals (
      subscription_id TEXT PRIMARY KEY,
      is_gone INTEGER NOT NULL,
      refused_at INTEGER NOT NULL
    )`,
  ],
];

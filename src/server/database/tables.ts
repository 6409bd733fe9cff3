import type { Generated } from "kysely";

/** The tables as the last migration leaves them. Times are in milliseconds. */
export interface Tables {
  kysely_migration: { name: string };
  /** Only in the files of servers up to 1.19, until their first start. */
  migrations: { version: number };
  secrets: { name: string; value: string };

  push_subscriptions: { id: string; subscription: string; timing: string; updated_at: number };
  /** Reminders that recur. `plan_at` is when to queue the next night, and null for a watch. */
  push_rules: {
    rowid: Generated<number>;
    subscription_id: string;
    reminder_id: string;
    reminder: string;
    plan_at: number | null;
  };
  /** A sent push keeps its row, with a null `due_at`, so that it cannot be queued again. */
  push_queue: {
    rowid: Generated<number>;
    subscription_id: string;
    reminder_id: string;
    occurrence: string;
    event: string | null;
    announcement: string;
    due_at: number | null;
    deadline: number;
    attempts: Generated<number>;
  };
  /** Subscriptions whose last push was refused. With `is_gone` 1, the service has ended it. */
  push_refusals: { subscription_id: string; is_gone: number; refused_at: number };

  /** Triggers on `records` keep `revision` at their highest and `bytes` at their total. */
  accounts: {
    id: string;
    email: string;
    password: string;
    created_at: number;
    revision: Generated<number>;
    bytes: Generated<number>;
  };
  sessions: { token_hash: string; account_id: string; expires_at: number };
  resets: { code_hash: string; account_id: string; expires_at: number };
  attempts: { address_hash: string; purpose: string; count: number; expires_at: number };
  /** A deleted record stays, with a null `text`, so that every device learns of the deletion. */
  records: {
    account_id: string;
    key: string;
    revision: number;
    device: string;
    text: string | null;
    bytes: number;
  };
}

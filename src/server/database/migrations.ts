import { type ColumnDefinitionBuilder as Column, type Compilable, type Kysely, sql } from "kysely";
import type { Tables } from "./tables.ts";

const primary = (column: Column) => column.primaryKey();
const required = (column: Column) => column.notNull();
const counter = (column: Column) => column.notNull().defaultTo(0);

type Schema = Kysely<Tables>["schema"];
const index = (schema: Schema, name: string, table: keyof Tables, ...columns: string[]) =>
  schema.createIndex(name).on(table).columns(columns);

export type Migration = (database: Kysely<Tables>) => Compilable[];

/** Each takes the database one version up. Never change a released one: add the next. */
export const MIGRATIONS: readonly Migration[] = [
  ({ schema }) => [
    schema
      .createTable("secrets")
      .addColumn("name", "text", primary)
      .addColumn("value", "text", required),
    schema
      .createTable("push_subscriptions")
      .addColumn("id", "text", primary)
      .addColumn("subscription", "text", required)
      .addColumn("timing", "text", required)
      .addColumn("updated_at", "integer", required),
    schema
      .createTable("push_rules")
      .addColumn("subscription_id", "text", required)
      .addColumn("reminder_id", "text", required)
      .addColumn("reminder", "text", required)
      .addColumn("plan_at", "integer")
      .addPrimaryKeyConstraint("key", ["subscription_id", "reminder_id"]),
    index(schema, "push_rules_by_plan", "push_rules", "plan_at"),
    schema
      .createTable("push_queue")
      .addColumn("subscription_id", "text", required)
      .addColumn("reminder_id", "text", required)
      .addColumn("occurrence", "text", required)
      .addColumn("announcement", "text", required)
      .addColumn("due_at", "integer")
      .addColumn("deadline", "integer", required)
      .addColumn("attempts", "integer", counter)
      .addPrimaryKeyConstraint("key", ["subscription_id", "reminder_id", "occurrence"]),
    index(schema, "push_queue_by_due", "push_queue", "due_at").where("due_at", "is not", null),
    index(schema, "push_queue_by_deadline", "push_queue", "deadline"),
  ],

  (database) => {
    const { schema } = database;
    // Kysely has no builder for triggers.
    const keepTotals = (name: string, change: string, bytes: string) => ({
      compile: () =>
        sql`create trigger ${sql.id(name)} after ${sql.raw(change)} on records begin
          update accounts set revision = new.revision, bytes = bytes + ${sql.raw(bytes)}
          where id = new.account_id;
        end`.compile(database),
    });
    return [
      schema
        .createTable("accounts")
        .addColumn("id", "text", primary)
        .addColumn("email", "text", (column) => column.notNull().unique())
        .addColumn("password", "text", required)
        .addColumn("created_at", "integer", required)
        .addColumn("revision", "integer", counter)
        .addColumn("bytes", "integer", counter),
      schema
        .createTable("sessions")
        .addColumn("token_hash", "text", primary)
        .addColumn("account_id", "text", required)
        .addColumn("expires_at", "integer", required),
      index(schema, "sessions_by_account", "sessions", "account_id"),
      index(schema, "sessions_by_expiry", "sessions", "expires_at"),
      schema
        .createTable("resets")
        .addColumn("code_hash", "text", primary)
        .addColumn("account_id", "text", required)
        .addColumn("expires_at", "integer", required),
      schema
        .createTable("attempts")
        .addColumn("address_hash", "text", required)
        .addColumn("purpose", "text", required)
        .addColumn("count", "integer", required)
        .addColumn("expires_at", "integer", required)
        .addPrimaryKeyConstraint("key", ["address_hash", "purpose"]),
      index(schema, "attempts_by_expiry", "attempts", "expires_at"),
      schema
        .createTable("records")
        .addColumn("account_id", "text", required)
        .addColumn("key", "text", required)
        .addColumn("revision", "integer", required)
        .addColumn("device", "text", required)
        .addColumn("text", "text")
        .addColumn("bytes", "integer", required)
        .addPrimaryKeyConstraint("key", ["account_id", "key"]),
      index(schema, "records_by_revision", "records", "account_id", "revision", "bytes"),
      keepTotals("record_added", "insert", "new.bytes"),
      keepTotals("record_changed", "update", "new.bytes - old.bytes"),
    ];
  },

  // A device gets one push for an event, however many of its reminders name it.
  (database) => {
    const { schema } = database;
    // Older rows have no event, so a repeat is recognised by its announcement.
    const firstOfEach = database
      .selectFrom("push_queue")
      .select(({ fn }) => fn.min("rowid").as("first"))
      .groupBy("subscription_id")
      .groupBy(["title", "at", "node"].map((field) => sql`announcement ->> ${field}`));
    return [
      schema.alterTable("push_queue").addColumn("event", "text"),
      index(schema, "push_queue_by_event", "push_queue", "subscription_id", "event").unique(),
      database
        .deleteFrom("push_queue")
        .where("attempts", "=", 0)
        .where("rowid", "not in", firstOfEach),
      database
        .updateTable("push_queue")
        .set("event", ({ ref }) => ref("occurrence"))
        .where("occurrence", "<>", "once")
        .where(
          "rowid",
          "in",
          firstOfEach.clearGroupBy().groupBy(["subscription_id", "occurrence"]),
        ),
      schema
        .createTable("push_refusals")
        .addColumn("subscription_id", "text", primary)
        .addColumn("is_gone", "integer", required)
        .addColumn("refused_at", "integer", required),
    ];
  },
];

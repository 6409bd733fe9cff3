/** Keeps each account's records. It never looks inside one: devices do the merging. */
import { Hono } from "hono";
import { type Compilable, type InferResult, sql } from "kysely";
import {
  BATCH_BYTES,
  BATCH_RECORDS,
  type Change,
  type SyncReply,
  type SyncRequest,
  SyncRequestSchema,
} from "#engine/sync/protocol.ts";
import type { Database } from "../database/database.ts";
import type { Config } from "../shared/config.ts";
import { rateLimit, readBody, refuse } from "../shared/requests.ts";
import { authenticate } from "./sessions.ts";

/** What a row costs beyond its key and text. A deleted record keeps its row. */
const ROW_BYTES = 100;

/** A placeholder parameter, which is filled in for each change after the query is compiled. */
const each = <Value>(pick: (change: Change) => Value) => sql<Value>`${{ pick }}`;

/** Stores each change whose record is still at its `base`, if it fits the quota or shrinks. */
function takeChanges(
  database: Database,
  account: string,
  { device, changes }: SyncRequest,
  quota: number,
): Compilable[] {
  const key = each(({ key }) => key);
  const base = each(({ base }) => base);
  const text = each(({ text }) => text);
  const bytes = each(({ key, text }) => ROW_BYTES + Buffer.byteLength(key + (text ?? "")));
  const total = sql<number>`accounts.bytes - coalesce(old.bytes, 0) + ${bytes}`;
  const allowed = database
    .selectFrom("accounts")
    .leftJoin("records as old", (join) => join.onRef("account_id", "=", "id").on("key", "=", key))
    .where("id", "=", account)
    .where((eb) => eb("old.revision", "is", null).or("old.revision", "=", base))
    .where((eb) => eb("old.bytes", ">=", bytes).or(total, "<=", quota));
  const row = { revision: sql<number>`accounts.revision + 1`, device, text, bytes };
  // Built once: building it for each change makes a large sync 50% slower.
  const query = database
    .insertIfFound(allowed, "records", { account_id: account, key, ...row })
    .onConflict((conflict) => conflict.doUpdateSet({ ...row, revision: sql`excluded.revision` }))
    .compile();
  const picks = query.parameters.map((value) => Object(value).pick ?? (() => value));
  return changes.map((change) => ({
    compile: () => ({ ...query, parameters: picks.map((pick) => pick(change)) }),
  }));
}

/** The records after `cursor` that fit one reply. Their sizes are read from the index first. */
function recordsAfter(database: Database, account: string, cursor: number) {
  const records = database
    .selectFrom("records")
    .where("account_id", "=", account)
    .orderBy("revision");
  const sized = records
    .select(["revision", sql<number>`sum(bytes) over (order by revision) - bytes`.as("before")])
    .where("revision", ">", cursor)
    .limit(BATCH_RECORDS);
  const fitting = database
    .selectFrom(sized.as("sized"))
    .select("revision")
    .where("before", "<", BATCH_BYTES);
  return records.select(["key", "revision", "text", "device"]).where("revision", "in", fitting);
}

/** One transaction, which is on disk before the reply that acknowledges it. */
export async function exchangeRecords(
  database: Database,
  account: string,
  request: SyncRequest,
  quotaBytes: number,
): Promise<SyncReply> {
  const totals = database
    .selectFrom("accounts")
    .select(["revision", "bytes"])
    .where("id", "=", account);
  const before = await totals.executeTakeFirst();
  if (before && request.cursor > before.revision)
    refuse(409, "The server's data is older than the device's. Sync again from the start.");
  const writes = takeChanges(database, account, request, quotaBytes);
  const next = recordsAfter(database, account, request.cursor);
  const results = await database.batch([...writes, next, totals]);
  type Replies = [InferResult<typeof next>, InferResult<typeof totals>];
  const [records, [total]] = results.slice(-2) as Replies;
  if (!total) refuse(401, "The account has been deleted.");
  return {
    format: 1,
    records: records.map(({ device, ...row }) => ({ ...row, isOwn: device === request.device })),
    latest: total.revision,
    usedBytes: total.bytes,
    quotaBytes,
  };
}

export function syncRoutes(database: Database, config: Config) {
  const limit = rateLimit(config.SYNCS_PER_MINUTE, config.TRUSTED_PROXIES);
  return new Hono().post("/sync", limit, async (context) => {
    const { id } = await authenticate(context, database);
    const request = await readBody(context, SyncRequestSchema);
    return context.json(await exchangeRecords(database, id, request, config.QUOTA_KB * 1000));
  });
}

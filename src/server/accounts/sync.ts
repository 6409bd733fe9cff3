/** Keeps each account's records. It never looks inside one: devices do the merging. */
import { Hono } from "hono";
import {
  BATCH_BYTES,
  BATCH_RECORDS,
  type SyncReply,
  type SyncRequest,
  SyncRequestSchema,
} from "#engine/sync/protocol.ts";
import type { Config } from "../config.ts";
import type { Database } from "../database.ts";
import { rateLimit, readBody, refuse } from "../requests.ts";
import { authenticate } from "./sessions.ts";

/** What a row costs beyond its key and text. A deleted record keeps its row. */
const ROW_BYTES = 100;

/** A trigger moves the account's `revision` and `bytes` along. What shrinks always fits. */
const TAKE_CHANGE = `
  INSERT INTO records
  SELECT id, :key, accounts.revision + 1, :device, :text, :bytes
  FROM accounts LEFT JOIN records old ON account_id = id AND key = :key
  WHERE id = :account
    AND coalesce(old.revision, :base) = :base
    AND (:bytes <= old.bytes OR accounts.bytes - coalesce(old.bytes, 0) + :bytes <= :quota)
  ON CONFLICT DO UPDATE SET
    revision = excluded.revision, device = excluded.device, text = excluded.text,
    bytes = excluded.bytes`;

const NEXT_RECORDS = `
  SELECT key, revision, text, device = :device AS own FROM records
  WHERE account_id = :account AND revision IN (
    SELECT revision FROM (
      SELECT revision, sum(bytes) OVER (ORDER BY revision) - bytes AS before
      FROM records WHERE account_id = :account AND revision > :cursor
      ORDER BY revision LIMIT ${BATCH_RECORDS}
    ) WHERE before < ${BATCH_BYTES}
  ) ORDER BY revision`;

/** One transaction, which is on disk before the reply that acknowledges it. */
export async function exchangeRecords(
  database: Database,
  account: string,
  { device, cursor, changes }: SyncRequest,
  quotaBytes: number,
): Promise<SyncReply> {
  const totals = { sql: "SELECT revision, bytes FROM accounts WHERE id = ?", args: [account] };
  if (cursor > Number((await database.execute(totals)).rows[0]?.revision))
    refuse(409, "The server's data is older than the device's. Sync again from the start.");
  const writes = changes.map(({ key, base, text }) => {
    const bytes = ROW_BYTES + Buffer.byteLength(key + (text ?? ""));
    return {
      sql: TAKE_CHANGE,
      args: { account, device, key, base, text, bytes, quota: quotaBytes },
    };
  });
  const results = await database.batch(
    [...writes, { sql: NEXT_RECORDS, args: { account, device, cursor } }, totals],
    writes.length > 0 ? "write" : "read",
  );
  const [records, [total]] = results.slice(-2).map(({ rows }) => rows);
  if (!total) refuse(401, "The account has been deleted.");
  return {
    format: 1,
    records: records.map(({ key, revision, text, own }) => ({
      key: String(key),
      revision: Number(revision),
      text: text === null ? null : String(text),
      isOwn: Boolean(own),
    })),
    latest: Number(total.revision),
    usedBytes: Number(total.bytes),
    quotaBytes,
  };
}

export const syncRoutes = (database: Database, config: Config) =>
  new Hono().post(
    "/sync",
    rateLimit({ ...config, writesPerMinute: config.syncsPerMinute }),
    async (context) => {
      const { id } = await authenticate(context, database);
      const request = await readBody(context, SyncRequestSchema);
      return context.json(await exchangeRecords(database, id, request, config.quotaBytes));
    },
  );
